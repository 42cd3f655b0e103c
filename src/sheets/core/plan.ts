import { WARNING_MARK } from "../../input/wording";
import {
  type Area,
  area,
  type CellInput,
  formula,
  type Formula,
  type Placed,
  placedRow,
  type Position,
  type SheetCells,
  withPlaced,
} from "./cells";
import { cellChanges, type HighlightTest, type Change, type Lines, type PageSetup, type Style } from "./changes";
import { markerText, type SheetKind } from "./kinds";
import { COLORS, STYLES } from "./styles";

const SPARE = { rows: 200, columns: 10 };

/** The number format that shows nothing. */
export const HIDDEN_FORMAT = ";;;";

export interface Planned {
  changes: Change[];
  cells: SheetCells;
}

/** Collects the cells, names and formats of a sheet that is being drawn. */
export class SheetPlan {
  private readonly placed: Placed[] = [];
  private readonly names: Change[] = [];
  private readonly formats: Change[] = [];

  constructor(readonly name: string) {}

  place(cells: readonly Placed[]): void {
    for (const cell of cells) if (cell.input !== "") this.placed.push(cell);
  }

  row(row: number, column: number, inputs: readonly CellInput[], style?: Style): void {
    this.place(placedRow({ row, column }, inputs));
    if (style) this.style(area(row, column, 1, inputs.length), style);
  }

  rows(row: number, column: number, rows: readonly (readonly CellInput[])[]): void {
    rows.forEach((inputs, offset) => this.row(row + offset, column, inputs));
  }

  /** A title in A1, and under it the sheet's marker, which its number format hides. */
  heading(kind: SheetKind, title: string, hint: string = "", hintColumn: number = 1): void {
    this.row(0, 0, [title], STYLES.title);
    this.row(1, 0, [markerText(kind)], { numberFormat: HIDDEN_FORMAT });
    this.row(1, hintColumn, [hint], STYLES.caption);
  }

  band(row: number, column: number, columns: number, title: string, style: Style = STYLES.band): void {
    this.row(row, column, [title]);
    this.style(area(row, column, 1, columns), style);
  }

  /** The first `leftAligned` headers are left-aligned, and the rest are centred. */
  headers(row: number, column: number, headers: readonly string[], leftAligned: number = 1): void {
    this.row(row, column, headers, STYLES.header);
    this.style(area(row, column + leftAligned, 1, headers.length - leftAligned), { align: "center" });
  }

  style(styled: Area, style: Style): void {
    if (styled.rows > 0 && styled.columns > 0)
      this.formats.push({ type: "style", sheet: this.name, area: styled, style });
  }

  list(listed: Area, source: readonly string[] | Formula): void {
    if (listed.rows > 0) this.formats.push({ type: "list", sheet: this.name, area: listed, source });
  }

  highlight(lit: Area, when: HighlightTest, color: string = COLORS.warning, fill: string = COLORS.warningTint): void {
    this.formats.push({ type: "highlight", sheet: this.name, area: lit, when, color, fill });
  }

  highlightWarnings(lit: Area): void {
    this.highlight(lit, { is: "starting with", text: WARNING_MARK });
  }

  bar(barred: Area, color: string, least: number = 0, most: number = 1): void {
    this.formats.push({ type: "bar", sheet: this.name, area: barred, color, least, most });
  }

  filter(filtered: Area): void {
    this.formats.push({ type: "filter", sheet: this.name, area: filtered });
  }

  rowHeight(row: number, pixels: number, rows: number = 1): void {
    this.formats.push({ type: "row height", sheet: this.name, row, rows, pixels });
  }

  hideColumns(column: number, columns: number): void {
    this.formats.push({ type: "hide columns", sheet: this.name, column, columns });
  }

  /** A group of rows or columns that can be folded. */
  fold(axis: Lines["axis"], first: number, count: number, startsFolded: boolean = true): void {
    for (const type of startsFolded ? (["group", "fold"] as const) : (["group"] as const))
      if (count > 0) this.formats.push({ type, sheet: this.name, axis, first, count });
  }

  defineName(name: string, reference: string): void {
    this.names.push({ type: "add name", name, target: formula(reference) });
  }

  /** The sheet so far, as it would be read back. Formulas are worked out from this, just as when a sheet is repaired. */
  cells(): SheetCells {
    const { values, typed } = withPlaced({ name: this.name, values: [], typed: [] }, this.placed);
    return {
      name: this.name,
      values: Array.from(values, (row) => Array.from(row ?? [])),
      typed: Array.from(typed, (row) => Array.from(row ?? [])),
    };
  }

  /** The cells and formats alone, for amending a sheet that exists. */
  edits(): Change[] {
    return [...cellChanges(this.name, this.placed), ...this.formats];
  }

  changes(setup: PageSetup): Change[] {
    const corners = this.formats.flatMap((change): Position[] => {
      // Hidden columns may hold only a spill, but the sheet must still be wide enough for it.
      if (change.type === "hide columns") return [{ row: 0, column: change.column + change.columns }];
      if (!("area" in change)) return [];
      return [{ row: change.area.row + change.area.rows, column: change.area.column + change.area.columns }];
    });
    const extent = (axis: keyof Position): number =>
      [...corners, ...this.placed].reduce((most, position) => Math.max(most, position[axis]), 0);
    return [
      {
        type: "add sheet",
        sheet: this.name,
        rows: extent("row") + SPARE.rows,
        columns: extent("column") + SPARE.columns,
      },
      ...this.names,
      ...cellChanges(this.name, this.placed),
      { type: "page", sheet: this.name, setup },
      ...this.formats,
    ];
  }

  finish(setup: PageSetup): Planned {
    return { changes: this.changes(setup), cells: this.cells() };
  }
}

/** What "Check workbook" expects of a sheet. */
export interface Computed {
  formulas: Placed[];
  /** Areas that must stay empty, except for the formula in their first cell. */
  spills: Area[];
}
