import type { ReactElement } from "react";
import { area, valueAt } from "../../src/sheets/core/cells";
import { kindOfSheet } from "../../src/workbook/snapshot";
import type { Outline } from "../../src/workbook/workbook";
import { useActiveCell } from "../hooks/context";
import { useGlossary } from "../hooks/useGlossary";
import { useLoaded } from "../hooks/useLoaded";

/** Explains the selected heading or label. It sits below the view, so that no button moves when it appears. */
export function SelectedTerm({ outline }: { outline: Outline }): ReactElement {
  const glossary = useGlossary();
  const cell = useActiveCell();
  const kind = kindOfSheet(outline, cell?.sheet);
  const { value: label } = useLoaded(kind && JSON.stringify(cell), async (workbook) => {
    if (!cell) return undefined;
    const [read] = await workbook.read([{ sheet: cell.sheet, areas: [area(cell.row, cell.column)] }]);
    return read && valueAt(read, cell);
  });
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
