import { ICommandService, type Injector, type IWorkbookData, type Univer } from "@univerjs/core";
import { FUniver } from "@univerjs/core/facade";
import { speedUpEngine } from "./calculation/quick-engine";
import { behaveLikeExcel } from "./univer/like-excel";
import { restoreSpills, withResults } from "./univer/results";
import { keepTabNamesReadable, withReadableTabNames } from "./univer/tab-names";
import { type Grid, UniverWorkbook } from "./univer/workbook";

export interface OpenGrid extends Grid {
  /** See `withResults`. */
  contents: () => IWorkbookData;
  /** Waits for calculation to end, and gives the time, by performance.now(), of its last step. */
  settle: () => Promise<number>;
  injector: Injector;
}

export interface Opening {
  /** The stored results are complete and this release's, so nothing need be calculated. */
  trustsResults?: boolean;
  /** Skips our engine patches, for tests that compare the two. */
  plainEngine?: boolean;
  onShow?: ConstructorParameters<typeof UniverWorkbook>[3];
}

// Univer starts a calculation, and a follow-up for what has spilled, 10 ms after the command that calls for it.
const QUIET_MS = 40;

function watchCalculation(univer: Univer, api: FUniver): OpenGrid["settle"] {
  let lastStep = performance.now();
  let calculating = false;
  univer
    .__getInjector()
    .get(ICommandService)
    .onCommandExecuted(() => (lastStep = performance.now()));
  api.getFormula().calculationStart(() => (calculating = true));
  api.getFormula().calculationEnd(() => (calculating = false));
  return async () => {
    for (let seen = -1; calculating || seen !== lastStep;) {
      seen = lastStep;
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    }
    return lastStep;
  };
}

/** Univer must have been told to calculate nothing on opening. */
export function openWorkbook(univer: Univer, data: Partial<IWorkbookData>, opening: Opening): OpenGrid {
  const injector = univer.__getInjector();
  const api = FUniver.newAPI(univer);
  const sheets = api.createWorkbook(withReadableTabNames(data));
  const settle = watchCalculation(univer, api);
  behaveLikeExcel(injector);
  keepTabNamesReadable(injector, sheets);
  restoreSpills(injector, sheets.getWorkbook());
  if (!opening.plainEngine) speedUpEngine(injector, sheets.getWorkbook());
  if (!opening.trustsResults) api.getFormula().executeCalculation();
  return {
    api,
    sheets,
    workbook: new UniverWorkbook(injector, api, sheets, opening.onShow, settle),
    contents: () => withResults(injector, sheets.getWorkbook()),
    settle,
    injector,
  };
}
