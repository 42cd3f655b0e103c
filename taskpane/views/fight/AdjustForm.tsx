import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { SIDES } from "../../../src/actions/fight/encounters";
import { appendEvent, type OpenFight } from "../../../src/actions/fight/fights";
import { LOSS_NAMES } from "../../../src/combat/report/narration";
import type { Combatant } from "../../../src/combat/state/fight";
import { decideAdjustment } from "../../../src/combat/steps/adjusting";
import { AMOUNT } from "../../../src/input/limits";
import { sameName } from "../../../src/input/names";
import { plain } from "../../../src/input/wording";
import { shockNamed } from "../../../src/rules/health/condition";
import { EACH_QUARTER } from "../../../src/rules/house/tables";
import { Action, Confirm, Outcome } from "../../components/feedback";
import { CheckList, Choice, Form, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { emptyFields, useFields } from "../../hooks/useFields";
import { type Task, useTask } from "../../hooks/useTask";
import { SHOCK_OPTIONS } from "./options";

const LOSSES = Object.keys(LOSS_NAMES) as (keyof typeof LOSS_NAMES)[];

/** Excludes wounds, fatigue and shock, which the tracker applies by itself. */
const isTactical = (situation: string): boolean => !sameName(situation, EACH_QUARTER) && !shockNamed(situation);

function Adjustments({ open, combatant, task }: { open: OpenFight; combatant: Combatant; task: Task }): ReactElement {
  const { workbook } = usePane();
  const { id, fighter } = combatant;
  const { values, bind, optionalNumber } = useFields({
    Side: combatant.side,
    ...emptyFields("Shock", ...Object.values(LOSS_NAMES)),
  });
  const [situations, setSituations] = useState([...combatant.situations]);
  const [presets, setPresets] = useState([...combatant.presets]);
  const [interrupt, setInterrupt] = useState(false);
  const [removing, setRemoving] = useState(false);

  function adjust(): Promise<void> {
    const losses = Object.fromEntries(LOSSES.map((key) => [key, optionalNumber(LOSS_NAMES[key], AMOUNT)]));
    const wanted = {
      ...losses,
      shock: optionalNumber("Shock", AMOUNT),
      side: values.Side,
      situations,
      presets,
      interrupt,
    };
    return appendEvent(workbook, open, decideAdjustment(combatant, wanted));
  }

  return (
    <>
      <Form>
        <Columns>
          {LOSSES.map((key) => (
            <TextField key={key} {...bind(LOSS_NAMES[key])} placeholder={plain(combatant[key])} />
          ))}
          <Choice {...bind("Shock")} options={[["", "as it is"], ...SHOCK_OPTIONS]} />
          <Choice {...bind("Side")} options={[...new Set([...SIDES, combatant.side])]} />
        </Columns>
        <CheckList
          legend="Situations"
          options={[...new Set([...open.rules.situations.names.filter(isTactical), ...combatant.situations])]}
          checked={situations}
          onChange={setSituations}
        />
        <CheckList
          legend="Pre-sets held"
          options={fighter.actions.map(({ name }) => name)}
          checked={presets}
          onChange={setPresets}
        />
        <Checkbox label="Break off the present action" checked={interrupt} onChange={() => setInterrupt(!interrupt)} />
        <div className="buttons">
          <Action task={task} work={adjust} primary>
            Adjust
          </Action>
          <Button onClick={() => setRemoving(true)}>Remove</Button>
        </div>
      </Form>
      {removing && (
        <Confirm
          question={`Take ${fighter.name} out of the fight?`}
          yes="Take out"
          task={task}
          work={() => appendEvent(workbook, open, { type: "leave", id })}
          onClose={() => setRemoving(false)}
        >
          <Hint>
            {combatant.carries
              ? "Their wounds still carry over, and they return with them if added again."
              : "Nothing of theirs carries over to a sheet. Back brings them in again."}
          </Hint>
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
