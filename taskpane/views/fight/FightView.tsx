import type { ReactElement } from "react";
import { readText } from "../../../src/input/cells";
import { openFight, startFight } from "../../../src/workbook/fights";
import { useEntrants } from "../../components/Entrants";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice, TextField } from "../../components/fields";
import { Hint, Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useChosenSheet, useLoaded, useSheets } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";
import { Tracker } from "./Tracker";

function NewFight({ characters }: { characters: readonly string[] }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [entrantsForm, readEntrants] = useEntrants(characters);
  const { values, bind } = useFields({ "Name of the fight": "Fight" });
  const start = async (): Promise<void> =>
    void (await startFight(workbook, readText(values["Name of the fight"], "The name") || "Fight", readEntrants()));
  return (
    <>
      <TextField {...bind("Name of the fight")} />
      {entrantsForm}
      <Hint>Wounds carry over to a sheet only when its character is in the fight once.</Hint>
      <div>
        <Action task={task} work={start} primary>
          Start fight
        </Action>
      </div>
      <Outcome task={task} />
    </>
  );
}

export function FightView(): ReactElement {
  const sheets = useSheets();
  const [sheet, choose] = useChosenSheet(sheets, "fight");
  const { value: open, error } = useLoaded(sheet, (workbook) => openFight(workbook, sheet ?? ""));
  const [fights, characters] = [sheets.of("fight"), sheets.of("character")];
  return (
    <>
      <h2 className={open && "unseen"}>Fight</h2>
      <Notice intent="error">{sheets.error ?? error}</Notice>
      {fights.length > 1 && <Choice label="Fight sheet" value={sheet ?? ""} onChange={choose} options={fights} />}
      {open && <Tracker key={open.sheet} open={open} characters={characters} />}
      {sheets.ready && (
        <Section key={`new after ${sheet}`} title="Start an encounter" open={sheet === undefined}>
          <NewFight characters={characters} />
        </Section>
      )}
    </>
  );
}
