import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { canStep, type OpenFight, runFight, stepFight } from "../../../src/actions/fight/fights";
import { outcomeText } from "../../../src/combat/report/summary";
import { type Decision, decisionDue } from "../../../src/combat/state/turn-order";
import { needsPlayer } from "../../../src/combat/steps/running";
import { COUNTS_PER_SECOND } from "../../../src/rules/action/action-time";
import { Action, Notice, Outcome, scrollIntoSight } from "../../components/feedback";
import { Hint, Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { type Task, useTask } from "../../hooks/useTask";
import { ActForm } from "./ActForm";
import { AddCombatant } from "./AddCombatant";
import { AdjustForm } from "./AdjustForm";
import { CarryOver } from "./CarryOver";
import { Combatants } from "./Combatants";
import { Meanwhile, Workings } from "./Happenings";
import { LandForm } from "./LandForm";
import { OrdersForm } from "./OrdersForm";
import { ReactForm } from "./ReactForm";

const FORMS = { react: ReactForm, act: ActForm, land: LandForm };

/** A player's decision, or Run where none is needed. Any step can still be taken by hand. */
function NextStep({ open, due, task }: { open: OpenFight; due?: Decision; task: Task }): ReactElement {
  const { workbook } = usePane();
  const [byHand, setByHand] = useState(false);
  if (due && (byHand || needsPlayer(open.fight, due, open.rules))) {
    const Form = FORMS[due.step];
    return <Form open={open} actor={due.combatant} task={task} />;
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

export function Tracker({ open }: { open: OpenFight }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { fight } = open;
  const live = !fight.carriedOver;
  const outcome = outcomeText(fight);
  const due = live && !outcome ? decisionDue(fight) : undefined;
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
      {!live && <Hint>This fight is finished, and carried over to the sheets.</Hint>}
      {/* A new key for each step empties the dice boxes, so that no typed die is used twice. */}
      {live && !outcome && <NextStep key={open.length} open={open} due={due} task={task} />}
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
      <Section title="The working of the latest entries">
        <Workings open={open} />
      </Section>
    </>
  );
}
