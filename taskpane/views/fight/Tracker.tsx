import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { canStep, type OpenFight, runFight, stepFight } from "../../../src/actions/fight/fights";
import { outcomeText } from "../../../src/combat/report/summary";
import { type Decision, decisionDue } from "../../../src/combat/state/turn-order";
import { needsPlayer, waitsForGm } from "../../../src/combat/steps/running";
import { COUNTS_PER_SECOND } from "../../../src/rules/action/action-time";
import { Action, Notice, Outcome, scrollIntoSight } from "../../components/feedback";
import { Hint, Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";
import { ActForm } from "./steps/ActForm";
import { AddCombatant } from "./AddCombatant";
import { AdjustForm } from "./AdjustForm";
import { CarryOver } from "./CarryOver";
import { Combatants } from "./Combatants";
import { type DecisionProps, lastStepOf, type TypedDice } from "./steps/DecisionCard";
import { Meanwhile, Workings } from "./RecentEvents";
import { LandForm } from "./steps/LandForm";
import { OrdersForm } from "./OrdersForm";
import { ReactForm } from "./steps/ReactForm";

const FORMS = { react: ReactForm, act: ActForm, land: LandForm };

/** A player's decision, or Run where none is needed. Any step can still be taken by hand. */
function NextStep({ due, ...card }: Omit<DecisionProps, "actor"> & { due?: Decision }): ReactElement {
  const { open, task } = card;
  const { workbook } = usePane();
  const [byHand, setByHand] = useState(false);
  if (due && (byHand || needsPlayer(open.fight, due, open.rules))) {
    const Form = FORMS[due.step];
    return <Form {...card} actor={due.combatant} />;
  }
  return (
    <div className="buttons">
      <Action task={task} work={() => runFight(workbook, open)} primary focused>
        Run
      </Action>
      {due && <Button onClick={() => setByHand(true)}>Decide for {due.combatant.fighter.name}</Button>}
    </div>
  );
}

/** The dice of the step that Back has just undone, so that repeating the step does not roll them again. */
function diceTakenBack({ undone }: OpenFight, due: Decision | undefined): TypedDice {
  const entry = undone.at(-1)?.entry;
  if (!due || entry?.type !== due.step || entry.id !== due.combatant.id) return {};
  const rolls = entry.type === "land" ? entry.rolls : entry.type === "react" ? { reaction: entry.dice || "" } : {};
  return Object.fromEntries(Object.entries(rolls).map(([kind, fell]) => [kind, String(fell)]));
}

export function Tracker({ open }: { open: OpenFight }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { fight } = open;
  const live = !fight.carriedOver;
  const outcome = outcomeText(fight);
  const due = live && !outcome ? decisionDue(fight) : undefined;
  // Typed dice are stored by step, so they survive Back or an adjustment, and are never used for another step.
  const [typedBySteps, setTypedBySteps] = useState(new Map<string, TypedDice>());
  const stepKey = [lastStepOf(open), due?.step, due?.combatant.id].join();
  const typed = typedBySteps.get(stepKey) ?? diceTakenBack(open, due);
  const setTyped = (dice: TypedDice): void => setTypedBySteps(new Map(typedBySteps).set(stepKey, dice));
  const latest = open.done.at(-1);
  const step = (direction: "back" | "forward", label: string): ReactElement => (
    <Action small task={task} disabled={!canStep(open, direction)} work={() => stepFight(workbook, open, direction)}>
      {label}
    </Action>
  );

  return (
    <>
      <div className="spread" ref={scrollIntoSight}>
        <div aria-live="polite">
          <h3 className="fight-count">
            Count {fight.count} <span className="hint">{fight.count / COUNTS_PER_SECOND} s</span>
          </h3>
        </div>
        <div className="buttons">
          {step("back", "Back")}
          {step("forward", "Forward")}
        </div>
      </div>
      <Combatants open={open} due={due?.combatant} />
      <Notice intent="info">{outcome}</Notice>
      {!live && <Hint>{latest?.headline}</Hint>}
      {live && latest && waitsForGm(latest.entry) && (
        <Notice intent="warning">
          {latest.headline} Decide what happens, enter it under Adjust or remove a combatant, and play on.
        </Notice>
      )}
      {/* A new key for each step empties the overrides. */}
      {live && !outcome && (
        <NextStep key={open.length} open={open} due={due} task={task} typed={typed} setTyped={setTyped} />
      )}
      <Outcome task={task} />
      {live && <Meanwhile open={open} />}
      <CarryOver open={open} isDecided={outcome !== undefined && fight.begun} />
      {live && fight.combatants.length > 0 && (
        <>
          <Section title="Standing orders">
            <OrdersForm open={open} />
          </Section>
          <Section title="Adjust or remove a combatant">
            <AdjustForm open={open} />
          </Section>
        </>
      )}
      {live && (
        <Section title="Add a combatant">
          <AddCombatant open={open} />
        </Section>
      )}
      <Section title="How the latest steps were worked out">
        <Workings open={open} />
      </Section>
    </>
  );
}
