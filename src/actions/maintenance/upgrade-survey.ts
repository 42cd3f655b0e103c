import { InputError, within } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import { listedUpTo } from "../../input/wording";
import {
  type Area,
  cellName,
  contains,
  filledPositions,
  type Formula,
  isFormula,
  type Position,
  type SheetCells,
  typedAt,
} from "../../sheets/core/cells";
import { type KnownAreas, markerOn, type SheetDescriptor } from "../../sheets/core/descriptor";
import { SHEET_KINDS } from "../../sheets/core/kinds";
import { sheetsReadBy, withoutReferences, withoutTexts } from "../../sheets/core/references";
import { DESCRIPTORS } from "../../sheets/descriptors";
import type { Snapshot } from "../../workbook/snapshot";

/** A sheet of an older layout, read. */
export interface OldSheet {
  cells: SheetCells;
  descriptor: SheetDescriptor;
  content: unknown;
  known: KnownAreas;
}

/** A formula that the add-in did not write, and where it is: a cell such as Notes!B2, or a defined name. */
export interface OwnFormula {
  place: string;
  formula: string;
}

const MOST_NAMED = 12;

const isIn = (areas: readonly Area[], cell: Position): boolean => areas.some((each) => contains(each, cell));

/** Each comes after those that its formulas read. Of a Rules sheet and its copies, the one in use is first. */
export function oldSheetsOf(snapshot: Snapshot): OldSheet[] {
  const { outdated, rulesSheet } = snapshot;
  return SHEET_KINDS.flatMap((kind) => {
    const descriptor: SheetDescriptor = DESCRIPTORS[kind];
    return snapshot
      .sheetsOf(kind)
      .filter(({ name }) => outdated.includes(name))
      .sort((one, other) => Number(other === rulesSheet) - Number(one === rulesSheet))
      .map((cells) =>
        within(`"${cells.name}" cannot be upgraded`, () => {
          const version = markerOn(cells)?.version ?? 0;
          const layout = descriptor.older?.[version];
          if (!layout) throw new InputError(`no release had layout ${version}.`);
          return {
            cells,
            descriptor,
            content: layout.read(cells),
            known: layout.known?.(cells) ?? { inputs: [], results: [], labels: [] },
          };
        }),
      );
  });
}

export function formulasAt(sheet: SheetCells, cells: readonly Position[]): OwnFormula[] {
  return cells.flatMap((cell) => {
    const input = typedAt(sheet, cell);
    return isFormula(input) ? { place: `${sheet.name}!${cellName(cell)}`, formula: input.formula } : [];
  });
}

/** Each formula that the add-in has written is one call or one reference, perhaps made text. `=XLOOKUP(…)+5` is not. */
function couldBeOurs({ formula }: Formula): boolean {
  let depth = 0;
  const outermost = [...withoutTexts(withoutReferences(formula))].filter((character) => {
    if (character === "(") depth++;
    if (character === ")") depth--;
    return depth === 0;
  });
  return /^=@?([\w.]+\))?&?$/.test(outermost.join(""));
}

/** The cells of an old sheet that its new one will not have as they are. */
export function leftBehindOn({ cells, known }: OldSheet): Record<"outside" | "formulas" | "typedOver", Position[]> {
  const found = { outside: [] as Position[], formulas: [] as Position[], typedOver: [] as Position[] };
  for (const cell of filledPositions(cells)) {
    const input = typedAt(cells, cell);
    if (isFormula(input) ? isIn(known.results, cell) && couldBeOurs(input) : isIn(known.inputs, cell)) continue;
    if (isIn(known.inputs, cell)) found.formulas.push(cell);
    else if (isIn(known.labels, cell)) continue;
    else found[isIn(known.results, cell) ? "typedOver" : "outside"].push(cell);
  }
  return found;
}

function naming(what: string, places: readonly string[]): string[] {
  return places.length === 0 ? [] : [`${what}: ${listedUpTo(places, MOST_NAMED)}.`];
}

/** Why the old tab must stay, a sentence each. None if it can go. */
export function reasonsToKeep(sheet: OldSheet, ownFormulas: readonly OwnFormula[]): string[] {
  const { name } = sheet.cells;
  const { outside, formulas, typedOver } = leftBehindOn(sheet);
  const placesWhere = (test: (formula: string) => boolean): string[] =>
    ownFormulas.filter(({ formula }) => test(formula)).map(({ place }) => place);
  const reads = (formula: string): boolean => sheetsReadBy({ formula }).some((read) => sameName(read, name));
  const spellsOut = (formula: string): boolean =>
    /\bINDIRECT\(/i.test(formula) && !reads(formula) && reads(formula.replaceAll('"', " "));
  return [
    ...naming("Typed outside the sheet's blocks, and only on the old tab", outside.map(cellName)),
    ...naming("Typed over a result, which the new tab works out again", typedOver.map(cellName)),
    ...naming("Formulas of yours, of which the new tab has the values", formulas.map(cellName)),
    ...naming("These point into it by address, and will read the old tab, which no longer changes", placesWhere(reads)),
    ...naming("These name it in INDIRECT, and will read the new tab, where cells have moved", placesWhere(spellsOut)),
  ];
}

/** The defined names that the upgrade leaves as they are. */
export function namesLeft({ outline }: Snapshot, repointed: readonly { name: string }[]): OwnFormula[] {
  return outline.names
    .filter(({ name }) => !findByName(repointed, name))
    .map(({ name, formula }) => ({ place: `the name ${name}`, formula }));
}
