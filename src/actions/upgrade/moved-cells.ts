import { attempt, InputError } from "../../input/errors";
import {
  type Area,
  area,
  cellName,
  filledPositions,
  formulasOn,
  type Position,
  positionsIn,
  type SheetCells,
  typedAt,
  valueAt,
} from "../../sheets/core/cells";
import { withoutReferences } from "../../sheets/core/references";
import { tracerFor, withTracers } from "../../sheets/core/tracing";
import { isLinkFormula } from "../../sheets/listing/linked-rows";
import type { Draft } from "../../workbook/transaction/draft";
import { type Rebuilt, tryRebuild } from "./rebuild";

// Finds where an upgrade moves each cell. An input is found by rebuilding the sheet with a unique tracer text in that
// cell. A result is found by its label or by the shape of its formula.

/** A cell of a new sheet. */
export interface Target extends Position {
  sheet: SheetCells;
}

function byShape(sheets: readonly SheetCells[]): Map<string, Target[]> {
  const shapes = new Map<string, Target[]>();
  for (const sheet of sheets) {
    for (const { formula, ...cell } of formulasOn(sheet)) {
      const shape = withoutReferences(formula);
      if (!shapes.has(shape)) shapes.set(shape, []);
      shapes.get(shape)?.push({ ...cell, sheet });
    }
  }
  return shapes;
}

/** Where the cells of one old sheet are on the sheets that replace it. */
export class MovedCells {
  /** The user's own formulas in input cells. The new sheet was planned with their values. */
  readonly inputFormulas: { formula: string; from: Position; to: Target }[];
  private known?: Map<string, Target | undefined>;

  constructor(
    private readonly draft: Draft,
    readonly rebuilt: Rebuilt,
  ) {
    const formulas = formulasOn(rebuilt.old).filter((cell) => !isLinkFormula(rebuilt.old, cell));
    const targets = this.trace(formulas);
    this.inputFormulas = formulas.flatMap(({ formula, ...from }, index) => {
      const to = targets[index];
      return to ? { formula, from, to } : [];
    });
  }

  private trace(cells: readonly Position[]): (Target | undefined)[] {
    if (cells.length === 0) return [];
    const { descriptor, old, planned } = this.rebuilt;
    const trial = attempt(() => tryRebuild(this.draft, descriptor, withTracers(old, cells)));
    if (trial instanceof InputError) return [];
    const landed = new Map(
      planned.flatMap((sheet, index) => {
        const tried = trial[index] ?? sheet;
        return filledPositions(tried).map((cell) => [valueAt(tried, cell), { ...cell, sheet }] as const);
      }),
    );
    return cells.map((cell) => {
      const target = landed.get(tracerFor(cell));
      // The tracer may have changed where its row is placed, so the real value must be there too.
      return target && typedAt(target.sheet, target) === valueAt(old, cell) ? target : undefined;
    });
  }

  /** Formulas that differ only in their references are paired in order, and each takes its spill along. */
  private results(): [string, Target][] {
    const { descriptor, old, planned } = this.rebuilt;
    const main = planned.at(-1);
    const spills = (main && descriptor.computed?.(main, this.draft).spills) ?? [];
    const now = byShape(planned);
    return [...byShape([old])].flatMap(([shape, cells]) => {
      const alike = now.get(shape) ?? [];
      return cells.flatMap((from, index) => {
        // Any lookup of one figure by its name is as good as another.
        const to = alike.length === cells.length ? alike[index] : shape.startsWith('=XLOOKUP("') && alike[0];
        if (!to) return [];
        const spill = spills.find(({ row, column }) => to.sheet === main && row === to.row && column === to.column);
        return positionsIn(area(0, 0, spill?.rows, spill?.columns)).map(({ row, column }): [string, Target] => [
          cellName({ row: from.row + row, column: from.column + column }),
          { ...to, row: to.row + row, column: to.column + column },
        ]);
      });
    });
  }

  private figures(): [string, Target][] {
    const { descriptor, old, planned } = this.rebuilt;
    const sheet = planned.at(-1);
    if (!sheet || !descriptor.figures) return [];
    const now = new Map(descriptor.figures(sheet));
    return descriptor.figures(old).flatMap(([label, from]): [string, Target][] => {
      const to = now.get(label);
      return to ? [[cellName(from), { ...to, sheet }]] : [];
    });
  }

  private get found(): Map<string, Target | undefined> {
    return (this.known ??= new Map([
      ...this.results(),
      ...this.figures(),
      ...this.inputFormulas.map(({ from, to }) => [cellName(from), to] as const),
    ]));
  }

  private cell(from: Position): Target | undefined {
    if (!this.found.has(cellName(from))) this.found.set(cellName(from), this.trace([from])[0]);
    return this.found.get(cellName(from));
  }

  /** Where the first cell of `range` is now, if all of the range has moved as one. */
  range(range: Area, isWholeColumns: boolean): Target | undefined {
    const { old, planned } = this.rebuilt;
    const height = Math.max(...[old, ...planned].map(({ values }) => values.length));
    const cells = positionsIn({ ...range, rows: Math.min(range.rows, height) });
    const anchor =
      cells.find((cell) => this.found.get(cellName(cell))) ??
      cells.findLast((cell) => valueAt(old, cell) !== "") ??
      range;
    const moved = this.cell(anchor);
    if (!moved) return undefined;
    const shifted = ({ row, column }: Position): Position => ({
      row: row + moved.row - anchor.row,
      column: column + moved.column - anchor.column,
    });
    const isThere = (cell: Position): boolean => {
      const known = this.found.get(cellName(cell));
      return known
        ? known.sheet === moved.sheet && cellName(known) === cellName(shifted(cell))
        : typedAt(moved.sheet, shifted(cell)) === valueAt(old, cell);
    };
    // A whole column takes in titles and headers, which may have been reworded.
    const compared = isWholeColumns ? cells.filter(({ row }) => row >= anchor.row) : cells;
    const first = { ...shifted(range), ...(isWholeColumns && { row: 0 }), sheet: moved.sheet };
    return first.row >= 0 && first.column >= 0 && compared.every(isThere) ? first : undefined;
  }
}
