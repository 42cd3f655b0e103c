import vm from "node:vm";
import { ExcelError } from "./excel-cells";
import { ExcelModel } from "./excel-model";
import { officeJsScript } from "./office-js";

const INSTANTIATE = 1;
const LOAD = 2;
const METHOD = 3;
const SET = 4;
const TRACE = 5;
const EVENTS = { edit: 10, calculation: 16 };
const PATHS = { root: 1, method: 3, property: 4, indexer: 5, reference: 6 };
const PAYLOAD_LIMIT = 5_000_000;
const BOOKKEEPING = ["_KeepReference", "_RemoveReference"];

const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

async function loaded(object, select) {
  if (object === null) return null;
  if (object.items)
    return {
      _Items: await Promise.all(
        (await object.items()).map((item) => loaded(item, ["id", ...select.map((name) => name.replace("items/", ""))])),
      ),
    };
  const names = select.filter((name) => name !== "isNullObject").map(capitalised);
  return Object.fromEntries(
    await Promise.all(
      names.map(async (name) => [name, typeof object[name] === "function" ? await object[name]() : object[name]]),
    ),
  );
}

/** Whether a batch changes the workbook, and whether in nothing but its looks. */
function natureOf(actions, paths) {
  const calls = actions.filter(({ ActionType, Name }) => [METHOD, SET].includes(ActionType) && !Name.startsWith("_"));
  const changesData =
    calls.some(({ Name }) => ["Formulas", "Values", "Delete", "Position", "Visibility"].includes(Name)) ||
    calls.some(
      ({ Name, ObjectPathId }) =>
        ["Name", "Formula"].includes(Name) &&
        paths[ObjectPathId].Name !== "Font" &&
        paths[ObjectPathId].Name !== "Rule",
    ) ||
    Object.values<{ Name; ParentObjectPathId }>(paths).some(
      ({ Name, ParentObjectPathId }) =>
        Name === "Insert" || (Name === "Add" && paths[ParentObjectPathId].Name !== "ConditionalFormats"),
    );
  return { writes: changesData, isLooks: calls.length > 0 && !changesData };
}

/** Answers the batches of the real Office.js. A failed batch keeps the commands before the failure. */
export class ExcelHost {
  readonly model;
  readonly requestSizes = [];
  /** Only the selection's range is used in a later batch than the one that got it. */
  private selection;
  editingCell = false;
  functions: "working" | "unregistered" | "busy" = "working";
  /** Tab colours and page set-up fail. */
  refusesCosmetics = false;
  /** What `formulas` gives for a spilled cell is undocumented. */
  spillsSeemTyped = false;
  /** Errors are read back in the user's language. */
  isFrench = false;
  refusesEvents = false;
  cellsRead = 0;
  inUndoGroup = false;
  /** Whose the edits now made in the grid are. */
  editor: "Local" | "Remote" = "Local";
  /** Hands an event to the global `excelEvent` of an Office.js. */
  sendEvent: (event) => unknown = () => undefined;
  /** Called before each batch with its number, from 1; it may give an error for the batch to fail with. */
  failure: (sync, batch: { writes; isLooks }) => { code; after? } | undefined = () => undefined;

  constructor(grid) {
    this.model = new ExcelModel(grid, this);
    const due = new Set<string>();
    grid.workbook.onChange((cause, sheet) => {
      const worksheetId = sheet && grid.sheets.getSheetByName(sheet).getSheetId();
      const event = {
        type: EVENTS[cause],
        source: this.editor,
        worksheetId,
        changeType: sheet ? "RangeEdited" : "Unknown",
      };
      const key = JSON.stringify(event);
      if (due.has(key) || !this.model.reportsChanges) return;
      due.add(key);
      setTimeout(() => due.delete(key) && this.sendEvent(event));
    });
  }

  get syncs() {
    return this.requestSizes.length;
  }

  async execute(request) {
    this.requestSizes.push(Buffer.byteLength(request));
    const { Actions, ObjectPaths } = JSON.parse(request);
    const failure = this.editingCell
      ? { code: "InvalidOperationInCellEditMode" }
      : await this.failure(this.syncs, natureOf(Actions, ObjectPaths));
    const failAt = failure ? Math.floor((Actions.length - 1) * (failure["after"] ?? 0)) : -1;
    const objects = new Map();

    const resolve = async (id) => {
      if (!objects.has(id)) {
        const { ObjectPathType: type, ParentObjectPathId: parentId, Name: name, ArgumentInfo: info } = ObjectPaths[id];
        if (type === PATHS.reference) return { object: this.selection };
        const parent = type === PATHS.root ? undefined : (await resolve(parentId)).object;
        const member = type === PATHS.root ? this.model.workbook : parent[type === PATHS.indexer ? "GetItem" : name];
        if (member === undefined) throw new Error(`The test host has no ${name}.`);
        const args = await Promise.all(
          (info?.Arguments ?? []).map(async (argument, index) =>
            info.ReferencedObjectPathIds?.[index] ? (await resolve(argument)).object : argument,
          ),
        );
        const object = type === PATHS.root || type === PATHS.property ? member : await member(...args);
        objects.set(id, { object });
      }
      return objects.get(id);
    };

    const Body: Record<string, unknown> & { Results } = { Results: [] };
    for (const [
      index,
      { Id, ActionType: type, Name: name, ObjectPathId, ArgumentInfo, QueryInfo },
    ] of Actions.entries()) {
      try {
        if (index === failAt) throw new ExcelError(failure.code, "The host failed.");
        if (type === TRACE) Body.Results.push({ ActionId: Id, Value: null });
        if (type === TRACE || BOOKKEEPING.includes(name)) continue;
        const { object } = await resolve(ObjectPathId);
        const member = (type === METHOD || type === SET) && object[type === SET ? `set${name}` : name];
        const isSelection = ObjectPaths[ObjectPathId].Name === "GetUsedRangeOrNullObject";
        if (isSelection) this.selection = object;
        if (type === INSTANTIATE)
          Body.Results.push({ ActionId: Id, Value: object && (isSelection ? { _ReferenceId: "selection" } : {}) });
        else if (type === LOAD) Body.Results.push({ ActionId: Id, Value: await loaded(object, QueryInfo.Select) });
        else if (member) await member(...(ArgumentInfo?.Arguments ?? []));
        else throw new Error(`The test host has no action ${type} named ${name}.`);
      } catch (thrown) {
        if (!(thrown instanceof ExcelError)) throw thrown;
        Body.Error = { Code: thrown.code, Message: thrown.message, Location: thrown.location, ActionIndex: index };
        break;
      }
    }
    await this.model.flush();
    const response = JSON.stringify({ ErrorCode: "", ErrorMessage: "", Headers: {}, Body });
    if (Math.max(request.length, response.length) > PAYLOAD_LIMIT)
      throw new Error("A request or response is over 5 MB.");
    return response;
  }
}

let office;

/** Points the globals Excel, Office and OfficeExtension at `host`. */
export function connectOfficeJs(host) {
  if (!office) {
    office = {
      console,
      setTimeout,
      clearTimeout,
      navigator: { userAgent: "" },
      document: { readyState: "loading", addEventListener() {} },
    };
    vm.runInNewContext(`var window = globalThis, self = globalThis; ${officeJsScript()}`, office);
    Object.assign(globalThis, { Excel: office.Excel, Office: office.Office, OfficeExtension: office.OfficeExtension });
  }
  office.executeBatch = (request) => host.execute(request);
  office.excelApi = undefined;
  host.sendEvent = (event) => office.excelEvent(event);
  // This Office.js ignores `mergeUndoGroup`, so the host is told of a group here.
  office.plainRun ??= office.Excel.run;
  office.Excel.run = (options, batch) => {
    if (!options.mergeUndoGroup) return office.plainRun(options, batch);
    host.inUndoGroup = true;
    return office.plainRun(options, batch).finally(() => (host.inUndoGroup = false));
  };
  return office;
}
