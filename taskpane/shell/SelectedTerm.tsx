import type { ReactElement } from "react";
import type { CellValue } from "../../src/input/cells";
import { area, valueAt } from "../../src/sheets/core/cells";
import type { SheetKind } from "../../src/sheets/core/kinds";
import { kindOfSheet, takeSnapshot } from "../../src/workbook/snapshot";
import type { Outline } from "../../src/workbook/workbook";
import { useActiveCell } from "../hooks/context";
import { useGlossary } from "../hooks/useGlossary";
import { useLoaded } from "../hooks/useLoaded";
import type { ActiveCell } from "./watcher";

/** The Character view has read a character's whole sheet already, so moving about on one asks the host for nothing. */
function useSelectedValue(cell: ActiveCell | undefined, kind: SheetKind | undefined): CellValue | undefined {
  const isCharacter = kind === "character";
  const { value: read } = useLoaded(kind && JSON.stringify(isCharacter ? cell?.sheet : cell), async (workbook) => {
    if (!cell) return undefined;
    const { sheet, row, column } = cell;
    if (isCharacter) return (await takeSnapshot(workbook, { sheets: [sheet] })).sheet(sheet, kind);
    return (await workbook.read([{ sheet, areas: [area(row, column)] }]))[0];
  });
  return read && cell && valueAt(read, cell);
}

/** Explains the selected heading or label. It sits below the view, so that no button moves when it appears. */
export function SelectedTerm({ outline }: { outline: Outline }): ReactElement {
  const glossary = useGlossary();
  const cell = useActiveCell();
  const kind = kindOfSheet(outline, cell?.sheet);
  const label = useSelectedValue(cell, kind);
  const entry = typeof label === "string" ? glossary?.entryFor(label, kind) : undefined;
  return (
    <aside className="selected-term" aria-label="Meaning of the selected heading" aria-live="polite">
      {glossary && entry && (
        <>
          <div className="spread">
            <strong>{glossary.titleOf(entry)}</strong>
            <span className="hint">{entry.spellings.length > 0 && glossary.chapterOf(entry)}</span>
          </div>
          {entry.meaning}
        </>
      )}
    </aside>
  );
}
