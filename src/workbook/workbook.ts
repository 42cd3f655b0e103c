import type { CellValue } from "../input/cells";
import { InputError } from "../input/errors";
import { LIMITS } from "../input/limits";
import type { Area, Position, SheetCells } from "../sheets/core/cells";
import type { Change } from "../sheets/core/changes";

export interface OutlinedSheet {
  name: string;
  /** The top left of the sheet, where its marker is. */
  corner: CellValue[][];
  isProtected: boolean;
  isHidden?: boolean;
  /** From A1 to the last used cell. */
  rows: number;
  columns: number;
}

export interface Outline {
  /** In the order of their tabs. */
  sheets: OutlinedSheet[];
  names: { name: string; formula: string }[];
  activeSheet: string;
}

export interface ReadRequest {
  sheet: string;
  /** Only these are read. Their cells keep their positions, and all others seem empty. */
  areas?: readonly Area[];
  /** Also read the number formats. */
  formats?: boolean;
  /** Tell spilled values from typed ones. In Excel that takes a second request. */
  spills?: boolean;
}

export interface Tabs {
  names: string[];
  active: string;
}

/** An "edit" is the user's own, by hand or through the pane. */
export type ChangeCause = "edit" | "co-author" | "calculation";
/** With no `sheet`, any sheet may have changed. */
export type ChangeListener = (cause: ChangeCause, sheet?: string) => void;

/** All that the add-in needs of a spreadsheet. Excel and the playground each implement it. */
export interface Workbook {
  /** Skips reading the sheets in `unchanged`, and returns them as they are. */
  outline(unchanged?: readonly OutlinedSheet[]): Promise<Outline>;
  /** Far cheaper than the outline. */
  tabs(): Promise<Tabs>;
  /** A plain sheet name reads the whole sheet. */
  read(sheets: readonly (string | ReadRequest)[]): Promise<SheetCells[]>;
  /** Applies the changes in order. After a failure, the earlier ones may have been applied. */
  write(changes: readonly Change[]): Promise<void>;
  /** Makes the writes of `writing` one step of the host's own undo, where it can. */
  asOneStep(writing: () => Promise<void>): Promise<void>;
  /** Waits for calculation to end. In Excel a custom function may still be pending, and its cell then shows #BUSY!. */
  calculated(): Promise<void>;
  activeCell(): Promise<Position & { sheet: string }>;
  selectedCells(): Promise<CellValue[][]>;
  /** Returns a function that unsubscribes. */
  onSelectionChange(listener: () => void): () => void;
  /** Fires after anyone's edit, a calculation, or a change to the tabs. Returns a function that unsubscribes. */
  onChange(listener: ChangeListener): () => void;
  /** Reports formatting that the host refused. Returns a function that unsubscribes. */
  onWarning?(listener: (warning: string) => void): () => void;
}

export const requestOf = (wanted: string | ReadRequest): ReadRequest =>
  typeof wanted === "string" ? { sheet: wanted } : wanted;

/** The host refused because someone else has just made a sheet of that name. */
export class SheetNameTaken extends Error {}

/** An action would write to a workbook that has sheets of an older layout. */
export class NeedsUpgrade extends InputError {
  constructor(readonly sheets: readonly string[]) {
    const which = sheets.length === 1 ? `"${sheets[0]}" has` : `${sheets.length} sheets have`;
    super(`${which} the layout of an earlier release. Upgrade the workbook, and try again. Nothing was changed.`);
  }
}

export function checkSelectionSize(cells: number): void {
  if (cells > LIMITS.importCells)
    throw new InputError(
      `The selection has ${cells} cells; the limit is ${LIMITS.importCells}. Select just the stats and skills.`,
    );
}
