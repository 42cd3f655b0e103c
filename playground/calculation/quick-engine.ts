import { ICommandService, type Injector, ObjectMatrix, type Workbook } from "@univerjs/core";
import {
  AstTreeBuilder,
  FormulaDataModel,
  IDefinedNamesService,
  IDependencyManagerService,
  IFormulaCurrentConfigService,
  type IFormulaData,
  IFormulaDependencyGenerator,
  type IOtherFormulaData,
} from "@univerjs/engine-formula";
import { pause } from "../../src/input/events";
import { sheetsChangedBy } from "../univer/mutations";
import { type Changed, FormulaIndex } from "./formula-index";
import { definedNameKey, sheetKey } from "./formula-reads";
import { SpillOrder } from "./spill-order";

// Univer's engine walks every formula in the workbook twice for each edit. These patches to its private parts make it
// walk only the formulas that the edit affects. They depend on the pinned version, and a test compares the results with
// those of the unpatched engine.

interface Generator {
  generate(...args: unknown[]): Promise<unknown>;
  _generateTreeList(cells: IFormulaData, formats: IOtherFormulaData, unitData: unknown): Promise<unknown>;
  _getRangeListByNode(node: unknown): Promise<unknown>;
}

interface ParsedFormulas {
  _asts: { limit: number; delete(key: string): void };
  _lexerTrees: { clear(): void };
}

const parsedFormulasOf = (injector: Injector): ParsedFormulas =>
  (injector.get(AstTreeBuilder) as unknown as { cacheService: ParsedFormulas }).cacheService;

/** Univer caches 5,000 parsed formulas. A larger workbook would be parsed again at each calculation. */
const PARSED_FORMULAS_KEPT = 100_000;
const LONGEST_HOLD_MS = 30;

function keepIndexCurrent(injector: Injector, index: FormulaIndex): void {
  const commands = injector.get(ICommandService);
  const forget: Parameters<ICommandService["onCommandExecuted"]>[0] = (command, options) => {
    if (!options?.applyFormulaCalculationResult) for (const sheetId of sheetsChangedBy(command)) index.forget(sheetId);
  };
  // Before as well as after, since Univer's own listeners ask for the formulas ahead of this one.
  commands.beforeCommandExecuted(forget);
  commands.onCommandExecuted(forget);
}

function changedIn(
  config: IFormulaCurrentConfigService,
  index: FormulaIndex,
  unitId: string,
  isLaterPass: boolean,
): Changed {
  const dirty = config.getDirtyData();
  const cells = dirty.dirtyRanges.map(({ sheetId, range }) => ({ key: index.keyOf(sheetId), range }));
  if (isLaterPass) return { regions: cells, formats: {} };
  const renamed = Object.entries(dirty.dirtyNameMap[unitId] ?? {});
  const wholeSheets = [...renamed.map(([id]) => id), ...Object.keys(dirty.clearDependencyTreeCache[unitId] ?? {})];
  return {
    regions: [
      ...cells,
      ...wholeSheets.map((sheetId) => ({ key: index.keyOf(sheetId) })),
      ...renamed.map(([, name]) => ({ key: sheetKey(name) })),
      ...Object.keys(dirty.dirtyDefinedNameMap[unitId] ?? {}).map((name) => ({ key: definedNameKey(name) })),
    ],
    formats: dirty.dirtyUnitOtherFormulaMap[unitId] ?? {},
  };
}

function forgetParsed({ _asts, _lexerTrees }: ParsedFormulas, formulas: IFormulaData, unitId: string): void {
  _lexerTrees.clear();
  for (const [sheetId, cells] of Object.entries(formulas[unitId] ?? {}))
    new ObjectMatrix(cells ?? {}).forValue((row, column, cell) => {
      _asts.delete([unitId, sheetId, column, row, cell?.f].join(":"));
    });
}

function walkOnlyWhatIsReached(injector: Injector, generator: Generator, index: FormulaIndex, unitId: string): void {
  const config = injector.get(IFormulaCurrentConfigService);
  const order = new SpillOrder(injector, unitId);
  const walk = generator._generateTreeList.bind(generator);
  generator._generateTreeList = (cells, formats, unitData) => {
    const { isLaterPass } = order;
    injector.get(IDependencyManagerService).reset();
    if (config.isForceCalculate() && !isLaterPass) return walk(cells, formats, unitData);
    const names = Object.values(injector.get(IDefinedNamesService).getDefinedNameMap(unitId) ?? {});
    const changed = changedIn(config, index, unitId, isLaterPass);
    const reached = index.reachedBy(changed, names, formats, (...cell) => order.spillOf(...cell));
    // A sheet added while this calculation paused is unknown to it, and starts a calculation of its own.
    for (const onSheets of reached.map((formulas) => formulas[unitId] ?? {}))
      for (const sheetId of Object.keys(onSheets))
        if (!config.getUnitData()[unitId]?.[sheetId]) delete onSheets[sheetId];
    // A formula parsed before its name existed would stay at #NAME?.
    if (config.getDirtyDefinedNameMap()[unitId] && !isLaterPass)
      forgetParsed(parsedFormulasOf(injector), reached[0], unitId);
    return walk(...reached, unitData);
  };
}

/** Univer pauses between formulas while calculating, but not while parsing them. */
function pauseWhileParsing(generator: Generator): void {
  const readRanges = generator._getRangeListByNode.bind(generator);
  const generate = generator.generate.bind(generator);
  let resumed = 0;
  generator.generate = (...args) => {
    resumed = performance.now();
    return generate(...args);
  };
  generator._getRangeListByNode = async (node) => {
    const ranges = await readRanges(node);
    if (performance.now() - resumed > LONGEST_HOLD_MS) {
      await pause();
      resumed = performance.now();
    }
    return ranges;
  };
}

/**
 * The parser looks up every word as a name, and a lookup with a sheet is a linear search. So try the fast one first.
 */
function ruleOutNamesQuickly(names: IDefinedNamesService): void {
  const find = names.getValueByName.bind(names);
  names.getValueByName = (unitId, name, sheetId) => find(unitId, name) && find(unitId, name, sheetId);
}

export function speedUpEngine(injector: Injector, workbook: Workbook): void {
  const model = injector.get(FormulaDataModel);
  const index = new FormulaIndex(model, workbook);
  keepIndexCurrent(injector, index);
  model.getFormulaData = () => index.all();
  model.getHiddenRowsFiltered = () => index.hiddenRows();
  ruleOutNamesQuickly(injector.get(IDefinedNamesService));

  const generator = injector.get(IFormulaDependencyGenerator) as unknown as Generator;
  walkOnlyWhatIsReached(injector, generator, index, workbook.getUnitId());
  pauseWhileParsing(generator);
  parsedFormulasOf(injector)._asts.limit = PARSED_FORMULAS_KEPT;
}
