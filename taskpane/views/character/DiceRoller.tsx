import type { ReactElement } from "react";
import { rollCheck } from "../../../src/actions/character/rolls";
import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import type { WorkedRoll } from "../../../src/character/play/roll-types";
import { workRoll } from "../../../src/character/play/rolls";
import { throwFor, type TypedRoll } from "../../../src/character/play/throwing";
import { attempt, InputError } from "../../../src/input/errors";
import { freshDie } from "../../../src/rules/core/dice";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { readTypedDice, ROLL_NAMES, type RollKind, type Rolls } from "../../../src/rules/rolling/referee";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Form, TextField } from "../../components/fields";
import { Columns } from "../../components/layout";
import { OPPONENTS_DIE, typedRoll, useRollFields } from "../../components/rolling/useRollFields";
import { RollOdds } from "../../components/rolling/RollOdds";
import { usePane } from "../../hooks/context";
import { type DiceBoxes, useDice } from "../../hooks/useDice";
import { useTask } from "../../hooks/useTask";

const OWN_ROLL = "Your d100";

/** The typed dice, and the boxes that they lead to: the miss table after a critical miss, and then its save. */
function diceTyped(worked: WorkedRoll, dice: DiceBoxes, rules: HouseRules, further: RollKind[] = []): TypedRoll {
  const typed = typedRoll(dice, OWN_ROLL, worked.opponent);
  for (const kind of ["miss", "save"] as const) {
    const used: Rolls = {};
    throwFor(worked, typed, () => 50, rules, used);
    const kinds = Object.keys(used) as RollKind[];
    if (!kinds.includes(kind) || kinds.slice(0, kinds.indexOf(kind)).some((earlier) => !(earlier in typed))) break;
    further.push(kind);
    Object.assign(typed, readTypedDice(dice.text(ROLL_NAMES[kind]), kind));
  }
  return typed;
}

export function DiceRoller({ sheet, evaluated }: { sheet: string; evaluated: Evaluated }): ReactElement {
  const { workbook } = usePane();
  const { rules } = evaluated;
  const task = useTask();
  const dice = useDice(task);
  const { fields, request, opponent } = useRollFields([{ sheet, evaluated }], rules, "SYS save");
  const work = (): WorkedRoll => workRoll(evaluated, request(), opponent?.());
  const worked = attempt(work);
  const further: RollKind[] = [];
  // A die that cannot be read is reported when the button is pressed.
  attempt(() => diceTyped(work(), dice, rules, further));
  const roll = async (): Promise<string> =>
    rollCheck(workbook, sheet, request(), diceTyped(work(), dice, rules), freshDie());
  return (
    <Form>
      {fields}
      <Columns>
        <TextField {...dice.bind(OWN_ROLL)} placeholder="Empty: rolled for you" />
        {!(worked instanceof InputError) && worked.opponent?.roll && <TextField {...dice.bind(OPPONENTS_DIE)} />}
        {further.map((kind) => (
          <TextField key={kind} {...dice.bind(ROLL_NAMES[kind])} />
        ))}
        <Action task={task} work={roll} primary>
          Roll and log
        </Action>
      </Columns>
      <Outcome task={task} />
      {worked instanceof InputError ? (
        <Notice intent="warning">{worked.message}</Notice>
      ) : (
        <RollOdds worked={worked} rules={rules} />
      )}
    </Form>
  );
}
