import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { decisionDue, nextCount, outcomeOf } from "../../../src/combat/turn-order";
import { COUNTS_PER_SECOND } from "../../../src/rules/action-time";
import { appendEvent, carryOver, type OpenFight, stepFight } from "../../../src/workbook/fights";
import { Action, Confirm, Notice, Outcome } from "../../components/feedback";
import { Hint, Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";
import { ActForm } from "./ActForm";
import { AddCombatant, AdjustForm } from "./AdjustForm";
import { LandForm } from "./LandForm";
import { ReactForm } from "./ReactForm";
import { Timeline } from "./Timeline";

const FORMS = { react: ReactForm, act: ActForm, land: LandForm };
const RECENT_ENTRIES = 4;

export function Tracker({ open, characters }: { open: OpenFight; characters: readonly string[] }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [finishing, setFinishing] = useState(false);
  const { fight, done, undone } = open;
  const live = !fight.carriedOver;
  const due = decisionDue(fight);
  const outcome = outcomeOf(fight, due);
  const next = nextCount(fight);
  const Form = due && FORMS[due.step];

  return (
    <>
      <div className="spread">
        <div aria-live="polite">
          <h3 style={{ fontSize: 20 }}>Count {fight.count}</h3>
          <Hint>
            {fight.count / COUNTS_PER_SECOND} s
            {live && due && !outcome && ` · ${due.step === "land" ? "action" : "reaction"} phase`}
          </Hint>
        </div>
        <div className="buttons">
          <Action
            small
            task={task}
            disabled={!live || done.length === 0}
            work={() => stepFight(workbook, open, "back")}
          >
            Back
          </Action>
          <Action
            small
            task={task}
            disabled={!live || undone.length === 0}
            work={() => stepFight(workbook, open, "forward")}
          >
            Forward
          </Action>
        </div>
      </div>
      {outcome && (
        <Notice intent="info">
          {outcome.winner === undefined ? "Nobody is left standing." : `The fight is won by: ${outcome.winner}.`}
        </Notice>
      )}
      {!live && <Hint>This fight is finished, and carried over to the sheets.</Hint>}
      {live && !outcome && Form && <Form key={open.length} open={open} actor={due.combatant} task={task} />}
      {live && !outcome && !due && Number.isFinite(next) && (
        <Action
          task={task}
          primary
          focused
          work={() => appendEvent(workbook, open, { type: "advance", to: next }, [`Count ${next}.`])}
        >
          Go to count {next}
        </Action>
      )}
      <Outcome task={task} />
      <Timeline open={open} />
      {live && !finishing && (
        <Button appearance={outcome ? "primary" : "secondary"} onClick={() => setFinishing(true)}>
          Finish and carry over
        </Button>
      )}
      {finishing && (
        <Confirm
          question="Carry wounds and fatigue to the sheets?"
          yes="Carry over"
          task={task}
          work={async () => (await carryOver(workbook, open)).join("\n")}
          onClose={() => setFinishing(false)}
        >
          <Hint>This happens once, and closes the fight.</Hint>
        </Confirm>
      )}
      <Section title="Latest in the log">
        {done
          .slice(-RECENT_ENTRIES)
          .toReversed()
          .map(({ number, lines: [headline, ...working] }) => (
            <div key={number}>
              {headline}
              {working.map((line, index) => (
                <Hint key={index}>{line}</Hint>
              ))}
            </div>
          ))}
      </Section>
      {live && fight.combatants.length > 0 && (
        <Section title="Adjust or remove a combatant">
          <AdjustForm open={open} />
        </Section>
      )}
      {live && (
        <Section title="Add a combatant">
          <AddCombatant open={open} characters={characters} />
        </Section>
      )}
    </>
  );
}
