import { isEmpty } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { listed, listedUpTo } from "../../input/wording";
import {
  checkSettled,
  cellName,
  filledPositions,
  findLabel,
  formulasOn,
  isFormula,
  type Position,
  type SheetCells,
  typedAt,
  valueAt,
} from "../../sheets/core/cells";
import { markerOn, type SheetDescriptor } from "../../sheets/core/descriptor";
import { isOldTab } from "../../sheets/core/kinds";
import { inputsAmong } from "../../sheets/core/tracing";
import { DESCRIPTORS } from "../../sheets/descriptors";
import { DIGEST_LABEL } from "../../sheets/fight/digest";
import { isLinkFormula } from "../../sheets/listing/linked-rows";
import { packageNamesOn } from "../../sheets/package/read";
import { RULE_KINDS } from "../../sheets/rules/descriptor";
import type { Snapshot } from "../../workbook/snapshot";
import { Draft } from "../../workbook/transaction/draft";
import { namedButUnmarked } from "../maintenance/lost-markers";

/** The cells of a sheet that an exported file would not preserve. */
interface LeftOut {
  /** Cells typed outside the input blocks. */
  outside: Position[];
  /** Input cells that hold the user's own formulas. Only their results are exported. */
  formulas: Position[];
}

/** Testing a cell reads the whole sheet again, and the message names only the first few cells anyway. */
const MOST_TESTED = 60;

/**
 * The cells that a sheet rebuilt from the same content would lack. Cells are matched by text, since rows may have
 * moved.
 */
function surplusOn(sheet: SheetCells, replanned: SheetCells, computed: readonly Position[]): Position[] {
  const ours = new Set(computed.map(cellName));
  const isAlike = (cell: Position): boolean =>
    typedAt(sheet, cell) === typedAt(replanned, cell) ||
    (isFormula(typedAt(sheet, cell)) && isFormula(typedAt(replanned, cell)));
  // A formula's text changes when rows are inserted, so all formulas count as the same text.
  const textOf = (cells: SheetCells, cell: Position): string =>
    isFormula(typedAt(cells, cell)) ? "=" : String(valueAt(cells, cell));
  const moved = filledPositions(sheet).filter((cell) => !isAlike(cell));
  const counts = new Map<string, number>();
  const count = (text: string, by: number): unknown => counts.set(text, (counts.get(text) ?? 0) + by);
  for (const cell of moved) count(textOf(sheet, cell), 1);
  for (const cell of filledPositions(replanned)) if (!isAlike(cell)) count(textOf(replanned, cell), -1);
  return moved.filter((cell) =>
    isFormula(typedAt(sheet, cell))
      ? !ours.has(cellName(cell)) && !isLinkFormula(sheet, cell)
      : (counts.get(textOf(sheet, cell)) ?? 0) > 0,
  );
}

/** Cells outside the blocks are found by rebuilding the sheet, which is possible only for the current layout. */
function leftOutOf(sheet: SheetCells, snapshot: Snapshot): LeftOut {
  const marker = markerOn(sheet);
  if (!marker) return { outside: [], formulas: [] };
  const descriptor: SheetDescriptor = DESCRIPTORS[marker.kind];
  const formulas =
    inputsAmong(
      descriptor,
      sheet,
      formulasOn(sheet).filter((cell) => !isLinkFormula(sheet, cell)),
    ) ?? [];
  if (snapshot.outdated.includes(sheet.name)) return { outside: [], formulas };

  const context = new Draft(snapshot);
  const replanned = descriptor.plan(sheet.name, descriptor.read(sheet), context).cells;
  const surplus = surplusOn(sheet, replanned, descriptor.computed?.(sheet, context).formulas ?? []);
  // A fight's board and digest are plain values that we wrote, though a rebuilt sheet may word them differently.
  const digest = findLabel(sheet, DIGEST_LABEL);
  const isDrawn = (cell: Position): boolean =>
    marker.kind === "fight" &&
    (!isEmpty(typedAt(replanned, cell)) || (cell.row === digest?.row && cell.column > digest.column));
  const isUnread = (cell: Position): boolean => inputsAmong(descriptor, sheet, [cell])?.length === 0;
  return { outside: surplus.slice(0, MOST_TESTED).filter((cell) => !isDrawn(cell) && isUnread(cell)), formulas };
}

const some = (names: readonly string[]): string => listedUpTo(names, 8);

/** A sentence for each thing on the sheet that a file cannot hold. It throws if an input is still calculating. */
export function leftOutOfSheet(sheet: SheetCells, snapshot: Snapshot): string[] {
  const found = attempt(() => leftOutOf(sheet, snapshot));
  // A sheet too broken to be read is reported by whoever reads it.
  if (found instanceof InputError) return [];
  const { outside, formulas } = found;
  checkSettled(sheet, formulas);
  const { name, heldAs } = markerOn(sheet)?.kind === "package" ? packageNamesOn(sheet) : { name: "", heldAs: "" };
  return [
    ...(name === heldAs
      ? []
      : [
          `The renaming of package "${heldAs}" to "${name}". Its characters still use the old name, so rename it for them first, under Packages.`,
        ]),
    ...(outside.length > 0
      ? [`On "${sheet.name}", what is typed outside the blocks, in ${some(outside.map(cellName))}.`]
      : []),
    ...(formulas.length > 0
      ? [`On "${sheet.name}", your formulas in ${some(formulas.map(cellName))}. Their results are kept.`]
      : []),
  ];
}

/** The snapshot must have all of our sheets. */
export function leftOutOfCampaign(snapshot: Snapshot): string[] {
  const { outline, entries, ruleSheets } = snapshot;
  const copies = [
    ...RULE_KINDS.flatMap((kind) => snapshot.namesOf(kind).filter((name) => name !== ruleSheets[kind]?.name)),
    ...snapshot.namesOf("roster").slice(1),
    ...snapshot.namesOf("party").slice(1),
  ];
  const unmarked = namedButUnmarked(outline);
  const own = outline.sheets.filter(
    ({ name, rows, columns, corner }, index) =>
      !entries[index]?.kind &&
      !isOldTab(corner) &&
      !unmarked.includes(name) &&
      (rows * columns > 1 || !corner.flat().every(isEmpty)),
  );
  const names = outline.names.map(({ name }) => name).filter((name) => !/^(bt_|_)/i.test(name));
  const quoted = (name: string): string => `"${name}"`;
  return [
    ...unmarked.map(
      (name) => `All of "${name}", whose marker under its title was typed over. Check workbook mends that.`,
    ),
    ...(own.length > 0 ? [`Sheets of your own: ${listed(own.map(({ name }) => quoted(name)))}.`] : []),
    ...(copies.length > 0
      ? [`Copies of a sheet of rules, the Roster or the Party sheet: ${listed(copies.map(quoted))}.`]
      : []),
    ...(snapshot.outdated.length > 0
      ? ["Anything typed outside the blocks of the sheets from an earlier release."]
      : []),
    ...(names.length > 0 ? [`Names that you defined: ${some(names)}.`] : []),
    ...snapshot.loaded.filter(({ name }) => !copies.includes(name)).flatMap((sheet) => leftOutOfSheet(sheet, snapshot)),
  ];
}
