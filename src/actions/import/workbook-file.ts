import type { CellObject, WorkBook, WorkSheet } from "@e965/xlsx";
import { checkGridSize } from "../../formats/grid/grids";
import type { CellValue } from "../../input/cells";
import { InputError, within } from "../../input/errors";
import type { CellInput, Position, SheetCells } from "../../sheets/core/cells";
import { CORNER } from "../../sheets/core/kinds";
import { typedFormula } from "../../sheets/core/stored-formulas";
import { type FoundCell, sheetFrom } from "../../workbook/found-cells";
import { entriesOf, Snapshot } from "../../workbook/snapshot";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
const startsWith = (bytes: Uint8Array, signature: number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

/** An .xlsx file is a zip archive, and an .xls a compound file. */
export const isWorkbookFile = (bytes: Uint8Array): boolean =>
  startsWith(bytes, ZIP) || startsWith(bytes, COMPOUND_FILE);

const ERROR_TEXTS: Record<number, string> = { 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!" };

/** Some programs save a formula without its result. */
const lacksResult = ({ t, f, v }: CellObject): boolean => f !== undefined && (t === "z" || v === undefined);

function valueOf(cell: CellObject): CellValue {
  if (lacksResult(cell)) return typedFormula(cell.f ?? "");
  if (cell.t === "e") return ERROR_TEXTS[Number(cell.v)] ?? "#N/A";
  return cell.t === "z" ? "" : ((cell.v as CellValue | undefined) ?? "");
}

function typedOf(cell: CellObject): CellInput {
  if (cell.f !== undefined) return { formula: typedFormula(cell.f) };
  // F is the range of the array formula that spilled into the cell.
  return cell.F ? "" : valueOf(cell);
}

const isFilled = (cell: CellObject): boolean => cell.t !== "z" || cell.f !== undefined;

function cellsOf(name: string, sheet: WorkSheet, positionOf: (address: string) => Position): SheetCells {
  const found = Object.entries<CellObject>(sheet).flatMap(([address, cell]): FoundCell | [] => {
    if (address.startsWith("!") || !isFilled(cell)) return [];
    const format = typeof cell.z === "string" ? cell.z : undefined;
    const isError = cell.t === "e" || lacksResult(cell);
    return { ...positionOf(address), value: valueOf(cell), input: typedOf(cell), isError, format };
  });
  const extent = (axis: keyof Position): number => found.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0);
  const filledRows = new Set(found.map(({ row }) => row)).size;
  within(`The sheet "${name}"`, () => checkGridSize(extent("row"), filledRows * extent("column")));
  return sheetFrom(name, found, false);
}

/** The library prints a line about each record that it does not know, and has no option to stop. */
function quietly(read: () => WorkBook): WorkBook {
  const { error } = console;
  console.error = () => undefined;
  try {
    return read();
  } catch {
    throw new InputError("It is not a workbook, or it is damaged or has a password. Save it again as .xlsx.");
  } finally {
    console.error = error;
  }
}

/** Every sheet of an .xlsx or .xls file, by its stored values. Nothing is calculated. */
export async function readWorkbookFile(bytes: Uint8Array): Promise<Snapshot> {
  const [{ read, utils }, { checkedParts, DAMAGED }] = await Promise.all([
    import("@e965/xlsx"),
    import("../../formats/zip-parts"),
  ]);
  const isZip = startsWith(bytes, ZIP);
  if (isZip) await checkedParts(bytes);
  const file = quietly(() =>
    read(bytes, { type: "array", sheetStubs: true, cellNF: true, cellText: false, cellHTML: false }),
  );
  // No checksum covers a part's name, and the library passes over a sheet that it cannot find.
  if (isZip && file.SheetNames.some((name) => !file.Sheets[name])) throw new InputError(DAMAGED);
  function positionOf(address: string): Position {
    const { r, c } = utils.decode_cell(address);
    return { row: r, column: c };
  }
  const sheets = file.SheetNames.map((name) => cellsOf(name, file.Sheets[name] ?? {}, positionOf));
  const outline = {
    sheets: sheets.map(({ name, values }) => ({
      name,
      corner: values.slice(0, CORNER.rows).map((cells) => cells.slice(0, CORNER.columns)),
      isProtected: false,
      rows: values.length,
      columns: values.reduce((most, { length }) => Math.max(most, length), 0),
    })),
    names: (file.Workbook?.Names ?? []).map(({ Name, Ref }) => ({ name: Name, formula: `=${Ref}` })),
    activeSheet: file.SheetNames[0] ?? "",
  };
  return new Snapshot(outline, entriesOf(outline), sheets);
}
