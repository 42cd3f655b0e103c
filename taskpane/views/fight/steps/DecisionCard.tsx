import { type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import { type OpenFight, playDecision } from "../../../../src/actions/fight/fights";
import { type FightEvent } from "../../../../src/combat/events/events";
import { headlineOf } from "../../../../src/combat/report/narration";
import type { Combatant } from "../../../../src/combat/state/fight";
import {
  readTypedDice,
  type Referee,
  ROLL_NAMES,
  type Roller,
  rollerOf,
  type RollKind,
  type Rolls,
} from "../../../../src/rules/rolling/referee";
import { narrated, type NarratedEvent } from "../../../../src/combat/steps/running";
import { attempt, InputError } from "../../../../src/input/errors";
import { SEED } from "../../../../src/input/limits";
import { diceText, seededDie } from "../../../../src/rules/core/dice";
import { Action, Notice } from "../../../components/feedback";
import { Form, TextField } from "../../../components/fields";
import { Columns, Hint, Section } from "../../../components/layout";
import { usePane } from "../../../hooks/context";
import type { Task, Work } from "../../../hooks/useTask";

export interface DecisionProps {
  open: OpenFight;
  actor: Combatant;
  task: Task;
  typed: TypedDice;
  setTyped: (typed: TypedDice) => void;
}

type Decide = (referee: Referee) => FightEvent;
export type TypedDice = Partial<Record<RollKind, string>>;

interface DecisionCardProps extends Omit<DecisionProps, "actor"> {
  title: string;
  button: string;
  decide: Decide;
  /** A second button, on the R key, that makes the decision and rolls it too. */
  repeat?: { label: string; decide: Decide };
  children?: ReactNode;
  /** Fields that most decisions leave alone. */
  more?: ReactNode;
  unfolded?: boolean;
}

interface Preview {
  result: NarratedEvent<FightEvent> | InputError;
  /** The rolls that the decision needs, each with the pane's own result. */
  boxes: { kind: RollKind; label: string; fell?: number }[];
}

const ROLL_KINDS = Object.keys(ROLL_NAMES) as RollKind[];

/** The log number of the last decided step. Adjustments and new orders do not change it. */
export const lastStepOf = ({ done }: OpenFight): number =>
  done.findLast(({ entry }) => ["react", "act", "land"].includes(entry.type))?.number ?? 0;

/** Seeds the dice from the fight and its last step, so that a reload, an undo or an adjustment does not reroll them. */
function seedOf(open: OpenFight): number {
  const range = SEED.max - ROLL_KINDS.length;
  const own = [...open.fight.stamp].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % range, 0);
  return (own + lastStepOf(open) * ROLL_KINDS.length) % range;
}

function previewOf(decide: Decide, open: OpenFight, typed: TypedDice): Preview {
  const seed = seedOf(open);
  const boxes: Preview["boxes"] = [];
  const given: Rolls = {};
  const roller =
    (used: Rolls): Roller =>
    (kind, dice) => {
      const thrown = kind === "damage" ? ` (${diceText({ ...dice, bonus: 0 })})` : "";
      const box: Preview["boxes"][number] = { kind, label: ROLL_NAMES[kind] + thrown };
      // A second roll that was typed after its 01 needs no box of its own.
      if (dice.count > 0 && given[kind] === undefined) {
        boxes.push(box);
        Object.assign(given, readTypedDice(typed[kind], kind));
      }
      // Each kind of roll has its own die, so that typing one result does not change the others.
      const die = seededDie(seed + ROLL_KINDS.indexOf(kind));
      const total = rollerOf(given, die, used)(kind, dice);
      box.fell = used[kind];
      return total;
    };
  return { result: attempt(() => narrated(decide, open.rules, roller)), boxes };
}

/** Shows a decision's working as its fields change. Nothing is stored until its button is pressed. */
export function DecisionCard(props: DecisionCardProps): ReactElement {
  const { open, task, typed, setTyped, title, button, decide, repeat, children, more, unfolded } = props;
  const { workbook } = usePane();
  const { result, boxes } = previewOf(decide, open, typed);

  const recording =
    (chosen: Decide): Work =>
    async () => {
      const decision = previewOf(chosen, open, typed).result;
      if (decision instanceof InputError) throw decision;
      await playDecision(workbook, open, { ...decision, working: [...decision.working, ...decision.warnings] });
    };

  function onKeyDown({ key, target, ctrlKey, metaKey, altKey, repeat: held }: KeyboardEvent): void {
    const isPlain = !ctrlKey && !metaKey && !altKey && !held;
    if (repeat && key.toLowerCase() === "r" && isPlain && target instanceof HTMLButtonElement)
      task.run(recording(repeat.decide));
  }

  return (
    <div onKeyDown={onKeyDown}>
      <Form card>
        <h3>{title}</h3>
        {children}
        {boxes.length > 0 && (
          <Columns>
            {boxes.map(({ kind, label, fell }) => (
              <TextField
                key={kind}
                label={label}
                value={typed[kind] ?? ""}
                placeholder={`rolled ${fell ?? ""}`}
                onChange={(text) => setTyped({ ...typed, [kind]: text })}
              />
            ))}
          </Columns>
        )}
        {result instanceof InputError ? (
          <Notice intent="error">{result.message}</Notice>
        ) : (
          <>
            <div aria-live="polite">
              <p>{headlineOf(open.fight, result.event)}</p>
              <Hint>{result.working.join(" ")}</Hint>
            </div>
            <Notice intent="warning">{result.warnings.join(" ")}</Notice>
          </>
        )}
        <div className="buttons">
          <Action task={task} work={recording(decide)} primary focused disabled={result instanceof InputError}>
            {button}
          </Action>
          {repeat && (
            <Action task={task} work={recording(repeat.decide)} disabled={result instanceof InputError}>
              {repeat.label}
            </Action>
          )}
        </div>
        {more && (
          <Section title="Options and overrides" open={unfolded}>
            {more}
          </Section>
        )}
      </Form>
    </div>
  );
}
