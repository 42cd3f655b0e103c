import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { encounterOf, startFight } from "../../../../src/actions/fight/encounters";
import { readText } from "../../../../src/input/cells";
import { Action, Notice, Outcome } from "../../../components/feedback";
import { Choice, Form, TextField } from "../../../components/fields";
import { Hint, Section } from "../../../components/layout";
import { usePane } from "../../../hooks/context";
import { useFields } from "../../../hooks/useFields";
import { useLoaded } from "../../../hooks/useLoaded";
import { useTask } from "../../../hooks/useTask";
import { EncounterOdds } from "./EncounterOdds";
import { OrderFields } from "../OrderFields";
import { useEntering } from "../useEntering";
import { type Entrants, type PickedState, useEntrants } from "./useEntrants";

function OpeningOrders({ entrants: { lineup, change } }: { entrants: Entrants }): ReactElement {
  const [picked, pick] = useState("");
  const entrant = lineup.find(({ key }) => key === picked) ?? lineup.at(-1);
  const { value, error } = useLoaded(entrant && `the attacks of ${entrant.key}`, (workbook) =>
    encounterOf(workbook, entrant ? [{ ...entrant.source, side: entrant.side, copies: 1 }] : []),
  );
  if (!entrant) return <Hint>Nobody is in the fight yet.</Hint>;
  return (
    <>
      <Choice
        label="Orders of"
        value={entrant.key}
        onChange={pick}
        options={lineup.map(({ key, name }) => [key, name])}
      />
      {value && (
        <OrderFields
          those={value.fighters.map((fighter) => ({ ...entrant, fighter }))}
          onChange={({ orders, ...others }) =>
            change(entrant.key, { ...others, orders: { ...entrant.orders, ...orders } })
          }
          rules={value.rules}
        />
      )}
      <Checkbox
        label="Lies in ambush, with that attack pre-set"
        checked={entrant.ambush ?? false}
        onChange={() => change(entrant.key, { ambush: !entrant.ambush })}
      />
      <Notice intent="error">{error}</Notice>
    </>
  );
}

export function NewFight({
  picked,
  onStarted,
}: {
  picked: PickedState;
  onStarted: (sheet: string) => void;
}): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const entrants = useEntrants(picked);
  const { values, bind } = useFields({ "Name of the fight": "Fight" });

  async function start(): Promise<void> {
    const title = readText(values["Name of the fight"], "The name") || "Fight";
    onStarted(await startFight(workbook, title, entrants.read()));
  }
  const entering = useEntering({ task, entrants: entrants.read, enter: start });

  return (
    <>
      <Form>
        <TextField {...bind("Name of the fight")} />
        {entrants.form}
        <Hint>The number is how many enter. Wounds carry over to a sheet only when its character enters alone.</Hint>
        <div>
          <Action task={task} work={entering.work} primary>
            Start fight
          </Action>
        </div>
      </Form>
      {entering.question}
      <Outcome task={task} />
      <EncounterOdds entrants={entrants} />
      <Section title="Orders, range and ambush">
        <OpeningOrders entrants={entrants} />
      </Section>
    </>
  );
}
