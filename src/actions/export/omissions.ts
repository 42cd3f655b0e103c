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

/** The cells of a sheet that its content, and so a file, does not hold as they are. */
interface LeftOut {
  /** Typed where nothing reads them. */
  outside: Position[];
  /** Inputs that are the user's own formulas. The content has their results. */
  formulas: Position[];
}

/** Each test reads the whole sheet again, and a message names only the first few. */
const MOST_TESTED = 60;

/** What is on the sheet beyond what planning its content again would put there, wherever rows have moved to. */
function surplusOn(sheet: SheetCells, replanned: SheetCells, computed: readonly Position[]): Position[] {
  const ours = new Set(computed.map(cellName));
  const isAlike = (cell: Position): boolean =>
    typedAt(sheet, cell) === typedAt(replanned, cell) ||
    (isFormula(typedAt(sheet, cell)) && isFormula(typedAt(replanned, cell)));
  // Formulas differ with each row inserted, so they are told apart only from values.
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

/** Only the current layout can be planned again, so only on that is anything found outside the blocks. */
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

  const around = new Draft(snapshot);
  const replanned = descriptor.plan(sheet.name, descriptor.read(sheet), around).cells;
  const surplus = surplusOn(sheet, replanned, descriptor.computed?.(sheet, around).formulas ?? []);
  // A fight's board and digest are drawn in plain values, which follow the day that they were drawn.
  const digest = findLabel(sheet, DIGEST_LABEL);
  const isDrawn = (cell: Position): boolean =>
    marker.kind === "fight" &&
    (!isEmpty(typedAt(replanned, cell)) || (cell.row === digest?.row && cell.column > digest.column));
  const isUnread = (cell: Position): boolean => inputsAmong(descriptor, sheet, [cell])?.length === 0;
  return { outside: surplus.slice(0, MOST_TESTED).filter((cell) => !isDrawn(cell) && isUnread(cell)), formulas };
}

const some = (names: readonly string[]): string => listedUpTo(names, 8);

/** What of one sheet a file cannot hold, a sentence each. An input that is still calculating is an error. */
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
      : [`That "${name}" was called "${heldAs}". Pass the new name on to its holders first, under Packages.`]),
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
