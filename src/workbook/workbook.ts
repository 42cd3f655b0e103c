import type { CellValue } from "../input/cells";
import { InputError } from "../input/errors";
import { LIMITS } from "../input/limits";
import type { Position, SheetCells } from "../sheets/cells";
import type { Change } from "../sheets/changes";

export interface Outline {
  /** `corner` is the top left of the sheet, where its marker is. */
  sheets: { name: string; corner: CellValue[][]; isProtected: boolean }[];
  names: { name: string; formula: string }[];
  activeSheet: string;
}

/** All that the add-in needs of a spreadsheet. Excel and the playground each implement it. */
export interface Workbook {
  outline(): Promise<Outline>;
  read(sheets: readonly string[]): Promise<SheetCells[]>;
  /** In order. After a failure, the changes before it may have been kept. */
  write(changes: readonly Change[]): Promise<void>;
  activeCell(): Promise<Position & { sheet: string }>;
  selectedCells(): Promise<CellValue[][]>;
  /** Gives a function that stops the listening. */
  onSelectionChange(listener: () => void): () => void;
}

/** The host refused because someone else has just made a sheet of that name. */
export class SheetNameTaken extends Error {}

export function checkSelectionSize(cells: number): void {
  if (cells > LIMITS.importCells)
    throw new InputError(
      `The selection has ${cells} cells; the limit is ${LIMITS.importCells}. Select just the stats and skills.`,
    );
}
