import { type ReactElement, useState } from "react";
import { openFight } from "../../../src/actions/fight/fights";
import { Notice } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Section } from "../../components/layout";
import { useChosenSheet, useLoaded, useSheets } from "../../hooks/useLoaded";
import "./fight.css";
import { NewFight } from "./setup/NewFight";
import { Tracker } from "./Tracker";
import type { Picked } from "./setup/useEntrants";

export function FightView(): ReactElement {
  const sheets = useSheets();
  const [sheet, choose] = useChosenSheet(sheets, "fight");
  const { value: open, error } = useLoaded(sheet, (workbook) => openFight(workbook, sheet ?? ""));
  // The state is held here, so that undoing "Start fight" does not lose the line-up.
  const picked = useState<Picked>(new Map());
  const fights = sheets.of("fight");
  return (
    <>
      <h2 className="unseen">Fight</h2>
      <Notice intent="error">{sheets.error ?? error}</Notice>
      {fights.length > 1 && <Choice bare label="Fight sheet" value={sheet ?? ""} onChange={choose} options={fights} />}
      {open && <Tracker key={open.sheet} open={open} />}
      {sheets.ready && (
        <Section key={`new after ${sheet}`} title="Start an encounter" open={sheet === undefined}>
          <NewFight picked={picked} onStarted={choose} />
        </Section>
      )}
    </>
  );
}
