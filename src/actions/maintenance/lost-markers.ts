import { attempt } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import {
  below,
  findLabel,
  isFormula,
  type Placed,
  type Position,
  type SheetCells,
  typedAt,
  valuesIn,
  withPlaced,
} from "../../sheets/core/cells";
import { markerOn, type SheetDescriptor, type SheetContext } from "../../sheets/core/descriptor";
import { RULES_NAME } from "../../sheets/core/function-names";
import { CORNER, markerText, OLD_TAB_MARKER, readMarker } from "../../sheets/core/kinds";
import { isCharacterName } from "../../sheets/core/naming";
import { sheetReadBy } from "../../sheets/core/references";
import { DESCRIPTORS } from "../../sheets/descriptors";
import { PRINT_CAPTION } from "../../sheets/print-copy";
import { entriesOf, Snapshot } from "../../workbook/snapshot";
import { Draft } from "../../workbook/transaction/draft";
import type { Outline } from "../../workbook/workbook";

/** Sheets that one of our defined names points at, but whose marker cell is gone. */
export function namedButUnmarked({ sheets, names }: Outline): string[] {
  const named = names
    .filter(({ name }) => sameName(name, RULES_NAME) || isCharacterName(name))
    .flatMap((name) => sheetReadBy(name) ?? []);
  return sheets
    .filter(({ name, corner }) => !readMarker(corner) && named.some((sheet) => sameName(sheet, name)))
    .map(({ name }) => name);
}

const LEAST_LIKENESS = 0.8;
/** The cell that holds the marker on every new sheet. */
const MARKER_CELL: Position = { row: 1, column: 0 };

export interface LostMarker {
  sheet: SheetCells;
  marker: Placed;
}

/** Tests a guessed kind by rebuilding the sheet as that kind, and seeing whether most labels and formulas match. */
function isOfKind(descriptor: SheetDescriptor, guess: LostMarker, context: SheetContext): boolean {
  const sheet = withPlaced(guess.sheet, [guess.marker]);
  const planned = descriptor.plan(sheet.name, descriptor.read(sheet), context).cells;
  const present = new Set(sheet.typed.flat());
  const texts = [...new Set(planned.typed.flat())].filter((input) => typeof input === "string" && input !== "");
  if (texts.filter((text) => present.has(text)).length < texts.length * LEAST_LIKENESS) return false;
  // A copy of the values has the same labels, and none of the formulas.
  const formulas = descriptor.computed?.(sheet, context).formulas ?? [];
  return formulas.filter((position) => isFormula(typedAt(sheet, position))).length >= formulas.length / 2;
}

/** Under an inserted row, the marker's cell holds the title, which must not be overwritten. */
const hasTitleOnTop = (sheet: SheetCells): boolean => typedAt(sheet, below(MARKER_CELL, -1)) !== "";

const isCopy = (sheet: SheetCells): boolean =>
  [PRINT_CAPTION, OLD_TAB_MARKER].some((label) => findLabel(sheet, label, CORNER));

/** The add-in's sheets among those read that have no marker, each with the marker that belongs on it. */
export function lostMarkersIn(snapshot: Snapshot): LostMarker[] {
  return snapshot.loaded
    .filter((sheet) => !markerOn(sheet) && hasTitleOnTop(sheet) && !isCopy(sheet))
    .flatMap((sheet) => {
      for (const descriptor of Object.values<SheetDescriptor>(DESCRIPTORS)) {
        const guess = { sheet, marker: { ...MARKER_CELL, input: markerText(descriptor.kind) } };
        // Testing a guess adds to the draft, so each guess gets a fresh one.
        if (attempt(() => isOfKind(descriptor, guess, new Draft(snapshot))) === true) return guess;
      }
      return [];
    });
}

/** The snapshot with the lost markers restored, so that the sheets that refer to them can be checked too. */
export function withMarkers({ outline, loaded }: Snapshot, lost: readonly LostMarker[]): Snapshot {
  const mended = lost.map(({ sheet, marker }) => withPlaced(sheet, [marker]));
  const sheets = outline.sheets.map((tab) => {
    const sheet = findByName(mended, tab.name);
    return sheet ? { ...tab, corner: valuesIn(sheet, { row: 0, column: 0, ...CORNER }) } : tab;
  });
  const cells = loaded.map((sheet) => findByName(mended, sheet.name) ?? sheet);
  return new Snapshot({ ...outline, sheets }, entriesOf({ ...outline, sheets }), cells);
}
