import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { Adjustment } from "../../../src/combat/events";
import type { Combatant } from "../../../src/combat/fight";
import { AMOUNT } from "../../../src/input/limits";
import { sameName } from "../../../src/input/names";
import { plain } from "../../../src/input/wording";
import { EACH_QUARTER } from "../../../src/rules/tables";
import { SHOCK_STATES } from "../../../src/rules/wounds";
import { appendEvent, joinFight, type OpenFight } from "../../../src/workbook/fights";
import { COPIES, SIDES } from "../../components/Entrants";
import { Action, Confirm, Outcome } from "../../components/feedback";
import { CheckList, Choice, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { emptyFields, useFields } from "../../hooks/useFields";
import { type Task, useTask } from "../../hooks/useTask";
import { SHOCK_OPTIONS } from "./LandForm";

const LOSSES = [
  ["wounds", "Wounds"],
  ["powWounds", "POW wounds"],
  ["endSpent", "END spent"],
  ["menSpent", "MEN spent"],
] as const;
// The tracker applies these by itself.
const AUTOMATIC = [EACH_QUARTER, ...SHOCK_STATES];

function Adjustments({ open, combatant, task }: { open: OpenFight; combatant: Combatant; task: Task }): ReactElement {
  const { workbook } = usePane();
  const { id, fighter } = combatant;
  const { values, bind, optionalNumber } = useFields({
    Side: combatant.side,
    ...emptyFields("Shock", ...LOSSES.map(([, label]) => label)),
  });
  const [situations, setSituations] = useState([...combatant.situations]);
  const [interrupt, setInterrupt] = useState(false);
  const [removing, setRemoving] = useState(false);

  async function adjust(): Promise<void> {
    const typed = LOSSES.map(([key, label]) => ({ key, label, value: optionalNumber(label, AMOUNT) })).filter(
      ({ value }) => value !== undefined,
    );
    const shock = optionalNumber("Shock", AMOUNT);
    const changes: Adjustment = {
      ...Object.fromEntries(typed.map(({ key, value }) => [key, value])),
      shock,
      side: values.Side,
      situations,
      interrupt,
    };
    const told = [
      ...typed.map(({ label, value }) => `${label} ${value}`),
      shock !== undefined && SHOCK_STATES[shock],
      values.Side !== combatant.side && `now for ${values.Side}`,
      interrupt && "interrupted",
      `situations: ${situations.join(", ") || "none"}`,
    ];
    await appendEvent(workbook, open, { type: "adjust", id, changes }, [
      `The GM adjusts ${fighter.name}: ${told.filter(Boolean).join("; ")}.`,
    ]);
  }

  return (
    <>
      <Columns>
        {LOSSES.map(([key, label]) => (
          <TextField key={key} {...bind(label)} placeholder={plain(combatant[key])} />
        ))}
        <Choice {...bind("Shock")} options={[["", "as it is"], ...SHOCK_OPTIONS]} />
        <Choice {...bind("Side")} options={SIDES} />
      </Columns>
      <CheckList
        legend="Situations"
        options={open.situations
          .map(({ name }) => name)
          .filter((name) => !AUTOMATIC.some((other) => sameName(other, name)))}
        checked={situations}
        onChange={setSituations}
      />
      <Checkbox label="Break off the present action" checked={interrupt} onChange={() => setInterrupt(!interrupt)} />
      <div className="buttons">
        <Action task={task} work={adjust}>
          Adjust
        </Action>
        <Button onClick={() => setRemoving(true)}>Remove</Button>
      </div>
      {removing && (
        <Confirm
          question={`Take ${fighter.name} out of the fight?`}
          yes="Take out"
          task={task}
          work={() => appendEvent(workbook, open, { type: "leave", id }, [`${fighter.name} leaves the fight.`])}
          onClose={() => setRemoving(false)}
        >
          <Hint>Their wounds still carry over, and Back brings them in again.</Hint>
        </Confirm>
      )}
    </>
  );
}

export function AdjustForm({ open }: { open: OpenFight }): ReactElement {
  const task = useTask();
  const { combatants } = open.fight;
  const [chosen, choose] = useState("");
  const combatant = combatants.find(({ id }) => String(id) === chosen) ?? combatants[0];
  return (
    <>
      <Choice
        label="Combatant"
        value={String(combatant?.id)}
        onChange={choose}
        options={combatants.map(({ id, fighter }) => [String(id), fighter.name])}
      />
      {combatant && (
        <Adjustments key={`${combatant.id} at ${open.length}`} open={open} combatant={combatant} task={task} />
      )}
      <Outcome task={task} />
    </>
  );
}

export function AddCombatant({ open, characters }: { open: OpenFight; characters: readonly string[] }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, number } = useFields({ Newcomer: "", "Joins for": "Foes", Copies: "1" });
  const sheet = characters.find((name) => name === values.Newcomer) ?? characters[0] ?? "";
  return (
    <>
      <Choice {...bind("Newcomer")} value={sheet} options={characters} />
      <Columns>
        <Choice {...bind("Joins for")} options={SIDES} />
        <TextField {...bind("Copies")} />
      </Columns>
      <div>
        <Action
          task={task}
          work={() => joinFight(workbook, open, { sheet, side: values["Joins for"], copies: number("Copies", COPIES) })}
        >
          Add to the fight
        </Action>
      </div>
      <Outcome task={task} />
    </>
  );
}
