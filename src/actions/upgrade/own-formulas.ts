import { findByName, sameName } from "../../input/names";
import { listedUpTo } from "../../input/wording";
import { cellName, formulasOn, type Placed, type SheetCells } from "../../sheets/core/cells";
import type { SheetDescriptor } from "../../sheets/core/descriptor";
import {
  areaOfAddress,
  replaceReferences,
  sheetPrefix,
  sheetsReadBy,
  shiftedAddress,
} from "../../sheets/core/references";
import { DESCRIPTORS } from "../../sheets/descriptors";
import type { Draft } from "../../workbook/transaction/draft";
import { MovedCells } from "./moved-cells";
import type { Rebuilt } from "./rebuild";

// When an old tab is renamed, the host makes every formula follow it. Here they are pointed at the new sheets instead.

const MOST_NAMED = 12;

/** The add-in's own formulas that read a rebuilt sheet, as they should be now, on a sheet that is not rebuilt. */
function renewedOn(sheet: SheetCells, draft: Draft): Placed[] {
  const { entries, outdated } = draft.snapshot;
  const kind = findByName(entries, sheet.name)?.kind;
  const descriptor: SheetDescriptor | undefined = kind && DESCRIPTORS[kind];
  const readsOld = ({ formula }: { formula: string }): boolean =>
    sheetsReadBy({ formula }).some((read) => outdated.includes(read));
  const stale = new Set(formulasOn(sheet).filter(readsOld).map(cellName));
  const computed = stale.size > 0 ? descriptor?.computed?.(sheet, draft) : undefined;
  return computed?.formulas.filter((cell) => stale.has(cellName(cell))) ?? [];
}

/**
 * Makes users' formulas and names read the cells of the new sheets, and carries over those in input cells. Gives a
 * sentence for each kind that could not be.
 */
export function draftOwnFormulas(draft: Draft, rebuilt: readonly Rebuilt[]): string[] {
  const { loaded, entries, outdated, outline } = draft.snapshot;
  const moves = rebuilt.map((sheet) => ({ name: sheet.old.name, moved: new MovedCells(draft, sheet) }));
  const readOldTab = new Set<string>();
  const nameTabAsText: string[] = [];

  /** `home` is the old sheet that the formula is on. Undefined if it reads no old sheet. */
  function repointed(formula: string, place: string, home?: string, isLocked?: boolean): string | undefined {
    const inText = /\bINDIRECT\(/i.test(formula) ? sheetsReadBy({ formula: formula.replaceAll('"', " ") }) : [];
    if (inText.some((read) => findByName(moves, read))) nameTabAsText.push(place);
    let readsOld = false;
    const result = replaceReferences(formula, (address, sheet) => {
      const moved = findByName(moves, sheet ?? home ?? "")?.moved;
      if (!moved) return undefined;
      readsOld = true;
      const range = isLocked ? undefined : areaOfAddress(address);
      const to = range && moved.range(range, !/\d/.test(address));
      if (!range || !to) {
        readOldTab.add(place);
        return sheetPrefix(moved.rebuilt.oldTab) + address;
      }
      const prefix = sheet === undefined && to.sheet.name === home ? "" : sheetPrefix(to.sheet.name);
      return prefix + shiftedAddress(address, to.row - range.row, to.column - range.column);
    });
    return readsOld && !isLocked ? result : undefined;
  }

  for (const sheet of loaded.filter(({ name }) => !outdated.includes(name))) {
    const ours = renewedOn(sheet, draft);
    const renewed = new Set(ours.map(cellName));
    const isLocked = findByName(entries, sheet.name)?.isProtected;
    const theirs = formulasOn(sheet).flatMap(({ formula: was, ...cell }) => {
      const formula =
        !renewed.has(cellName(cell)) && repointed(was, `${sheet.name}!${cellName(cell)}`, undefined, isLocked);
      return formula ? { ...cell, input: { formula } } : [];
    });
    draft.edit(sheet.name, [...ours, ...theirs]);
  }
  for (const { name, moved } of moves) {
    for (const sheet of moved.rebuilt.planned) {
      const carried = moved.inputFormulas
        .filter(({ to }) => to.sheet === sheet)
        .map(({ formula, to }) => ({
          row: to.row,
          column: to.column,
          input: { formula: repointed(formula, `${sheet.name}!${cellName(to)}`, name) ?? formula },
        }));
      draft.edit(sheet.name, carried);
    }
  }
  for (const { name, formula: was } of outline.names) {
    const isOurs = draft.changes.some((change) => "name" in change && sameName(change.name, name));
    const formula = !isOurs && repointed(was, `the name ${name}`);
    if (formula) draft.add([{ type: "repoint name", name, target: { formula } }]);
  }

  const naming = (places: readonly string[], what: string): string[] =>
    places.length === 0 ? [] : [`${what}: ${listedUpTo(places, MOST_NAMED)}.`];
  return [
    ...naming(
      [...readOldTab],
      "These keep reading an old tab, which no longer changes, so point them at the new sheet",
    ),
    ...naming(nameTabAsText, "These name a tab in INDIRECT, and its cells have moved"),
  ];
}
