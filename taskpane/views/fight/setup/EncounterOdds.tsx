import { Button } from "@fluentui/react-components";
import { type ReactElement, useRef, useState } from "react";
import { encounterOf, SIDES } from "../../../../src/actions/fight/encounters";
import { evenFight, type EvenFight } from "../../../../src/combat/simulation/even-fight";
import { downText, simulate, type Simulation, type Tally } from "../../../../src/combat/simulation/simulation";
import { InputError } from "../../../../src/input/errors";
import { RUNS, SEED } from "../../../../src/input/limits";
import type { Progress } from "../../../../src/workbook/transaction/commit";
import { Action, Notice, Outcome, scrollIntoSight } from "../../../components/feedback";
import { Choice, TextField } from "../../../components/fields";
import { Columns, Hint, Section } from "../../../components/layout";
import { usePane } from "../../../hooks/context";
import { useFields } from "../../../hooks/useFields";
import { useResult } from "../../../hooks/useResult";
import { useTask } from "../../../hooks/useTask";
import { EvenFightResults, OddsResults } from "./OddsResults";
import type { Entrants } from "./useEntrants";

/** Enough runs to estimate each win rate within about 3 percentage points. */
const MOST_RUNS_A_TRIAL = 1000;

export function EncounterOdds({ entrants: { lineup, read } }: { entrants: Entrants }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, number } = useFields({ Fights: "5000", "Seed for the dice": "1" });
  const [picked, pick] = useState("");
  const foes = lineup.filter(({ side }) => side !== SIDES[0]);
  const varied = foes.find(({ key }) => key === picked) ?? foes.at(-1);
  const [result, setResult] = useResult<{ tally?: Tally; even?: EvenFight; down: string }>([
    lineup,
    values,
    varied?.key,
  ]);
  const cancelled = useRef(false);

  function begin(most: number, onProgress: Progress): Omit<Simulation, "sides" | "rules"> {
    const runs = Math.min(most, number("Fights", RUNS));
    cancelled.current = false;
    setResult(undefined);
    return {
      runs,
      seed: number("Seed for the dice", SEED),
      onProgress: (done) => onProgress(done, runs),
      isCancelled: () => cancelled.current,
    };
  }

  async function odds(onProgress: Progress): Promise<string | void> {
    const settings = begin(RUNS.max, onProgress);
    const encounter = await encounterOf(workbook, read());
    setResult({ tally: await simulate({ ...encounter, ...settings }), down: downText(encounter.sides) });
    if (cancelled.current) return "Stopped early. These are the fights so far.";
  }

  async function howMany(onProgress: Progress): Promise<string | void> {
    const settings = begin(MOST_RUNS_A_TRIAL, onProgress);
    const index = lineup.findIndex((entrant) => entrant === varied);
    const others = read().map((entrant, place) => (place === index ? { ...entrant, copies: 0 } : entrant));
    const encounter = await encounterOf(workbook, others);
    const fighter = encounter.fighters[index];
    if (!varied || !fighter) throw new InputError("Add a foe first.");
    setResult({
      even: await evenFight({ ...encounter, ...settings }, varied.side, fighter),
      down: downText(encounter.sides),
    });
    if (cancelled.current) return "Stopped early.";
  }

  return (
    <>
      <h3>Odds</h3>
      {foes.length > 1 && (
        <Choice
          label="How many of"
          value={varied?.key ?? ""}
          onChange={pick}
          options={foes.map(({ key, name }) => [key, name])}
        />
      )}
      <div className="buttons">
        <Action task={task} work={odds}>
          Simulate
        </Action>
        <Action task={task} work={howMany}>
          How many are even?
        </Action>
        {task.busy && <Button onClick={() => (cancelled.current = true)}>Cancel</Button>}
      </div>
      <Outcome task={task} />
      {result && (
        <div className="stack" ref={scrollIntoSight}>
          <Notice intent="warning">{result.down}</Notice>
          {result.tally && result.tally.runs > 0 && <OddsResults tally={result.tally} />}
          {result.even && <EvenFightResults name={varied?.name ?? ""} even={result.even} />}
        </div>
      )}
      <Hint>Everyone follows their orders, as hurt and tired as their sheets say.</Hint>
      <Section title="Runs and seed">
        <Columns>
          <TextField {...bind("Fights")} />
          <TextField {...bind("Seed for the dice")} />
        </Columns>
      </Section>
    </>
  );
}
