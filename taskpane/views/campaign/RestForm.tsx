import type { ReactElement } from "react";
import { restParty } from "../../../src/actions/character/health";
import { readWord } from "../../../src/input/cells";
import { AMOUNT, COUNT, HOURS } from "../../../src/input/limits";
import { freshDie } from "../../../src/rules/core/dice";
import { exact, roundDown } from "../../../src/rules/core/rounding";
import { REST_KINDS } from "../../../src/rules/health/endurance";
import { HOURS_A_DAY, MEAL_SIZES } from "../../../src/rules/health/sleep";
import type { Member } from "../../../src/sheets/roster/member";
import { Action, Outcome } from "../../components/feedback";
import { Choice, Form, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { emptyFields, useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";

const DAYS = { min: 0, max: roundDown(HOURS.max / HOURS_A_DAY) };

export function RestForm({ chosen }: { chosen: readonly Member[] }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, number, set } = useFields({
    Activity: "sleep",
    Hours: "8",
    "Meal size": "normal",
    ...emptyFields("Days", "Meals", "Healing points", "Extra Health saves"),
  });
  const mealSize = readWord(values["Meal size"], "Meal size", MEAL_SIZES);

  async function rest(): Promise<string> {
    const lines = await restParty(
      workbook,
      chosen.map(({ sheet }) => sheet),
      {
        kind: readWord(values.Activity, "Activity", REST_KINDS),
        hours: exact(number("Days", DAYS) * HOURS_A_DAY + number("Hours", HOURS)),
        meals: Array.from({ length: number("Meals", COUNT) }, () => mealSize),
        healingPoints: number("Healing points", AMOUNT),
        healthSaves: number("Extra Health saves", COUNT),
      },
      freshDie(),
    );
    // These were rolled for one rest, so they must not be applied again.
    set("Healing points", "");
    set("Extra Health saves", "");
    return lines.join("\n");
  }

  return (
    <Form>
      <div className="rest-span">
        <Choice {...bind("Activity")} options={REST_KINDS} />
        <TextField {...bind("Days")} placeholder="0" />
        <TextField {...bind("Hours")} placeholder="0" />
      </div>
      <Columns>
        <TextField {...bind("Meals")} placeholder="0" />
        <Choice {...bind("Meal size")} options={MEAL_SIZES} />
        <TextField {...bind("Healing points")} placeholder="0" />
        <TextField {...bind("Extra Health saves")} placeholder="0" />
      </Columns>
      <Hint>
        Each character gets all of this. The Health saves that time brings are rolled for you. Combat Medicine gives 2d6
        and twice its rank in healing points.
      </Hint>
      <div>
        <Action task={task} work={rest} primary>
          Let time pass
        </Action>
      </div>
      <Outcome task={task} />
    </Form>
  );
}
