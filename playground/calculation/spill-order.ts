import { type Injector, type IRange, type IUnitRange, ObjectMatrix, Rectangle } from "@univerjs/core";
import {
  ErrorType,
  type FormulaDependencyTree,
  ICalculateFormulaService,
  IFormulaCurrentConfigService,
  IFormulaDependencyGenerator,
  IFormulaRuntimeService,
} from "@univerjs/engine-formula";
import { trackReplacedSpills } from "./spill-reading";

// Univer orders formulas as if each filled one cell, then makes one more pass for whatever spilled. A chain of spills
// is then right only by luck. Here a formula is calculated before everything that reads its spill, and passes repeat
// until no spill grows.

interface Calculator {
  _apply(isLaterPass?: boolean): Promise<unknown>;
  _executeStep(): Promise<boolean | undefined>;
}

interface TreeMaker {
  _createFDtree(
    unitId: string,
    sheetId: string,
    row: number,
    column: number,
    ...rest: unknown[]
  ): FormulaDependencyTree;
}

interface RuntimeParts {
  getCalculationCache(): { references: { clear(): void }; invertedIndex: { clear(): void } } | undefined;
  _checkIfArrayFormulaRangeHasData(
    unitId: string,
    sheetId: string,
    row: number,
    column: number,
    range: IRange,
  ): boolean;
  _isInOtherArrayFormulaRange(...cell: unknown[]): boolean;
}

type Runtime = IFormulaRuntimeService & RuntimeParts;

const MOST_PASSES = 20;

/** A spill's range without its first cell, whose formula must not be calculated again. */
function spilledPartOf(range: IRange): IRange[] {
  const { startRow, startColumn, endRow, endColumn } = range;
  return [
    { startRow, endRow: startRow, startColumn: startColumn + 1, endColumn },
    { ...range, startRow: startRow + 1 },
  ].filter((part) => part.startRow <= endRow && part.startColumn <= endColumn);
}

export class SpillOrder {
  /** False during a calculation's first pass. */
  isLaterPass = false;
  private readonly learnt = new Map<string, IRange>();
  private noteResult?: ReturnType<typeof trackReplacedSpills>;
  private readonly config: IFormulaCurrentConfigService;
  private readonly runtime: Runtime;

  constructor(
    injector: Injector,
    private readonly unitId: string,
  ) {
    this.config = injector.get(IFormulaCurrentConfigService);
    this.runtime = injector.get(IFormulaRuntimeService) as Runtime;
    this.orderBySpills(injector.get(IFormulaDependencyGenerator) as unknown as TreeMaker);
    this.forgetEarlierPasses();
    this.lookForOverlapsOnce();
    const calculator = injector.get(ICalculateFormulaService) as unknown as Calculator;
    calculator._executeStep = () => this.calculate(calculator);
  }

  /** The cells that a formula is known to fill, if it spills. */
  spillOf(sheetId: string, row: number, column: number): IRange | undefined {
    const { config, unitId } = this;
    const learnt = this.learnt.get(`${sheetId} ${row} ${column}`);
    // After rows or columns have moved, a stored range may belong to a different formula.
    if (learnt || config.getClearDependencyTreeCache()[unitId]?.[sheetId]) return learnt;
    const stored = config.getArrayFormulaRange()[unitId]?.[sheetId]?.[row]?.[column];
    return stored && config.getUnitData()[unitId]?.[sheetId]?.cellData.getValue(row, column)?.v !== ErrorType.SPILL
      ? stored
      : undefined;
  }

  private async calculate(calculator: Calculator): Promise<boolean | undefined> {
    this.learnt.clear();
    this.noteResult = trackReplacedSpills(this.config.getArrayFormulaRange(), this.unitId);
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      this.isLaterPass = pass > 0;
      if (!(await calculator._apply(this.isLaterPass))) return undefined;
      const unforeseen = this.learnSpills();
      if (unforeseen.length === 0) break;
      const cache = this.runtime.getCalculationCache();
      cache?.references.clear();
      cache?.invertedIndex.clear();
      this.config.loadDirtyRangesAndExcludedCell(unforeseen, {});
    }
    return true;
  }

  /** Records the last pass's spills, and returns the ranges that were not known when the pass was ordered. */
  private learnSpills(): IUnitRange[] {
    const { runtime, unitId } = this;
    const unforeseen: IUnitRange[] = [];
    for (const [sheetId, ranges] of Object.entries(runtime.getUnitArrayFormula()[unitId] ?? {})) {
      new ObjectMatrix(ranges ?? {}).forValue((row, column, range) => {
        const known = this.spillOf(sheetId, row, column);
        const isBlocked = runtime.getUnitData()[unitId]?.[sheetId]?.getValue(row, column)?.v === ErrorType.SPILL;
        if (isBlocked || (known && Rectangle.contains(known, range))) return;
        this.learnt.set(`${sheetId} ${row} ${column}`, Rectangle.union(known ?? range, range));
        unforeseen.push(...spilledPartOf(range).map((part) => ({ unitId, sheetId, range: part })));
      });
    }
    return unforeseen;
  }

  private orderBySpills(generator: TreeMaker): void {
    const create = generator._createFDtree.bind(generator);
    generator._createFDtree = (unitId, sheetId, row, column, ...rest) => {
      const tree = create(unitId, sheetId, row, column, ...rest);
      const range = this.spillOf(sheetId, row, column);
      if (range) tree.toRTreeItem = () => [{ unitId, sheetId, range }];
      return tree;
    };
  }

  /** Clears a formula's earlier spill, or a smaller spill in a later pass would leave stale cells behind. */
  private forgetEarlierPasses(): void {
    const { runtime, unitId } = this;
    const setResult = runtime.setRuntimeData.bind(runtime);
    runtime.setRuntimeData = (result) => {
      const { currentSubUnitId: sheetId, currentRow, currentColumn } = runtime;
      const ranges = runtime.getUnitArrayFormula()[unitId]?.[sheetId]?.[currentRow];
      const earlier = ranges?.[currentColumn];
      if (earlier) {
        const cells = runtime.getRuntimeArrayFormulaCellData()[unitId]?.[sheetId];
        for (let row = earlier.startRow; row <= earlier.endRow; row++)
          for (let column = earlier.startColumn; column <= earlier.endColumn; column++)
            cells?.realDeleteValue(row, column);
        delete ranges[currentColumn];
      }
      setResult(result);
      this.noteResult?.(sheetId, currentRow, currentColumn);
    };
  }

  /**
   * Univer searches all of a sheet's spills for each cell of each spill. This checks once per spill for any overlap
   * first.
   */
  private lookForOverlapsOnce(): void {
    const { runtime, config } = this;
    const isBlocked = runtime._checkIfArrayFormulaRangeHasData.bind(runtime);
    const isInAnother = runtime._isInOtherArrayFormulaRange.bind(runtime);
    let meetsAnother = true;
    runtime._isInOtherArrayFormulaRange = (...cell) => meetsAnother && isInAnother(...cell);
    runtime._checkIfArrayFormulaRangeHasData = (unitId, sheetId, row, column, range) => {
      meetsAnother = false;
      new ObjectMatrix(config.getArrayFormulaRange()[unitId]?.[sheetId] ?? {}).forValue(
        (otherRow, otherColumn, other) => {
          meetsAnother ||= (otherRow !== row || otherColumn !== column) && Rectangle.intersects(other, range);
        },
      );
      return isBlocked(unitId, sheetId, row, column, range);
    };
  }
}
