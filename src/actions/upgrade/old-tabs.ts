import { InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import {
  cellName,
  checkSettled,
  findLabel,
  formulasOn,
  type Placed,
  resultPositions,
  valueAt,
} from "../../sheets/core/cells";
import { markerOn } from "../../sheets/core/descriptor";
import { isOldTab, markerText, OLD_TAB_MARKER } from "../../sheets/core/kinds";
import { sheetsReadBy, withoutReferences } from "../../sheets/core/references";
import { SAFE_TEXT_LENGTH } from "../../sheets/core/stored-json";
import { inBatches } from "../../workbook/transaction/batches";
import { transact } from "../../workbook/transaction/draft";
import type { Outline, Workbook } from "../../workbook/workbook";
import type { Rebuilt } from "./rebuild";

const FORMULAS_TITLE = "Formulas that were on this tab:";

/** Any old formula might be the user's own, so those that the new sheets lack are listed as text on the old tab. */
function formulasAsText({ old, planned }: Rebuilt): Placed[] {
  const shapes = new Set(planned.flatMap(formulasOn).map(({ formula }) => withoutReferences(formula)));
  const lines = formulasOn(old)
    .filter(({ formula }) => !shapes.has(withoutReferences(formula)))
    .map((cell) => `${cellName(cell)} ${cell.formula}`);
  const texts = inBatches(lines, ({ length }) => length + 1, SAFE_TEXT_LENGTH).map((batch) => batch.join("\n"));
  const row = old.values.length;
  return lines.length === 0 ? [] : [FORMULAS_TITLE, ...texts].map((input, column) => ({ row, column, input }));
}

/** The edits that leave an old tab with values only, and without its marker. */
export function retiredCells(rebuilt: Rebuilt): Placed[] {
  const { old } = rebuilt;
  const results = resultPositions(old);
  checkSettled(old, results);
  const marker = markerOn(old);
  const markerCell = marker && findLabel(old, markerText(marker.kind, marker.version));
  return [
    ...results.map((cell) => ({ ...cell, input: valueAt(old, cell) })),
    ...(markerCell ? [{ ...markerCell, input: OLD_TAB_MARKER }] : []),
    ...formulasAsText(rebuilt),
  ];
}

export const oldTabsIn = ({ sheets }: Outline): string[] =>
  sheets.filter(({ corner }) => isOldTab(corner)).map(({ name }) => name);

export interface OldTabsDeleted {
  deleted: string[];
  /** Tabs that were not deleted, because the formula or name at `readBy` still reads them. */
  kept: { tab: string; readBy: string }[];
}

/** Deletes the tabs that upgrades have kept. It cannot be undone. */
export function deleteOldTabs(workbook: Workbook): Promise<OldTabsDeleted> {
  return transact(workbook, { all: true }, (draft, { outline, loaded }) => {
    const tabs = oldTabsIn(outline);
    if (tabs.length === 0) throw new InputError("There are no old tabs to delete.");
    const formulas = [
      ...loaded
        .filter(({ name }) => !tabs.includes(name))
        .flatMap((sheet) => formulasOn(sheet).map((cell) => ({ ...cell, place: `${sheet.name}!${cellName(cell)}` }))),
      ...outline.names.map(({ name, formula }) => ({ formula, place: `the name ${name}` })),
    ];
    const readers = formulas.flatMap(({ formula, place }) =>
      sheetsReadBy({ formula }).map((read) => ({ read, place })),
    );
    const kept = tabs.flatMap((tab) => {
      const reader = readers.find(({ read }) => sameName(read, tab));
      return reader ? { tab, readBy: reader.place } : [];
    });
    const deleted = tabs.filter((tab) => !kept.some((stays) => stays.tab === tab));
    draft.describe("deleting the old tabs");
    draft.add(deleted.map((sheet) => ({ type: "delete sheet", sheet })));
    return { deleted, kept };
  });
}
