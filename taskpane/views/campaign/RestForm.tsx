import { type ReactElement, useState } from "react";
import { readWord } from "../../../src/input/cells";
import { AMOUNT, COUNT, HOURS } from "../../../src/input/limits";
import { REST_KINDS } from "../../../src/rules/endurance";
import { MEAL_SIZES, MEALS_A_DAY } from "../../../src/rules/sleep";
import { restParty } from "../../../src/workbook/play";
import { Action, Outcome } from "../../components/feedback";
import { CheckList, Choice, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";

export function RestForm({ characters }: { characters: readonly string[] }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, number } = useFields({
    Activity: "sleep",
    Hours: "8",
    Meals: "0",
    "Meal size": "normal",
    "Healing points": "0",
    "Health saves made": "0",
  });
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const resting = characters.filter((name) => !leftOut.includes(name));

  async function rest(): Promise<string> {
    const lines = await restParty(workbook, resting, {
      kind: readWord(values.Activity, "Activity", REST_KINDS),
      hours: number("Hours", HOURS),
      meals: Array.from({ length: number("Meals", { min: 0, max: MEALS_A_DAY, whole: true }) }, () =>
        readWord(values["Meal size"], "Meal size", MEAL_SIZES),
      ),
      healingPoints: number("Healing points", AMOUNT),
      healthSaves: number("Health saves made", COUNT),
    });
    return lines.join("\n");
  }

  return (
    <>
      <CheckList
        legend="Who rests"
        options={characters}
        checked={resting}
        onChange={(checked) => setLeftOut(characters.filter((name) => !checked.includes(name)))}
      />
      <Columns>
        <Choice {...bind("Activity")} options={REST_KINDS} />
        <TextField {...bind("Hours")} />
        <TextField {...bind("Meals")} />
        <Choice {...bind("Meal size")} options={MEAL_SIZES} />
        <TextField {...bind("Healing points")} />
        <TextField {...bind("Health saves made")} />
      </Columns>
      <Hint>Each character gets all of this. Combat Medicine gives 2d6 and twice its rank in healing points.</Hint>
      <div>
        <Action task={task} work={rest} primary>
          Apply rest
        </Action>
      </div>
      <Outcome task={task} />
    </>
  );
}
