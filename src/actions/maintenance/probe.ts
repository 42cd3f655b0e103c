import { pause } from "../../input/events";
import { area, errorAt, type SheetCells } from "../../sheets/core/cells";
import { FUNCTION_PREFIX } from "../../sheets/core/function-names";
import { entriesOf } from "../../workbook/snapshot";
import type { Workbook } from "../../workbook/workbook";
import { type AddInCall, addInCallsOn } from "./add-in-calls";

export type FunctionState = "working" | "unregistered" | "unknown";

const PAUSE_MS = 500;

/** Skips nested calls, since an enclosing IFERROR could hide their errors. */
const firstBareCall = (sheet: SheetCells): AddInCall | undefined =>
  addInCallsOn(sheet).find(({ formula }) => formula.startsWith(`=${FUNCTION_PREFIX}`));

function stateOf(sheet: SheetCells): FunctionState {
  const call = firstBareCall(sheet);
  if (!call || errorAt(sheet, call) === "busy") return "unknown";
  return call.isStuck ? "unregistered" : "working";
}

/**
 * The pane can load while Excel leaves the functions unregistered, and only a calculated cell tells. It is "unknown" if no
 * sheet calls a function, or the call is still pending after `patienceMs`.
 */
export async function probeFunctions(workbook: Workbook, patienceMs: number = 15_000): Promise<FunctionState> {
  const entries = entriesOf(await workbook.outline());
  const entry = entries.findLast(({ kind }) => kind === "character") ?? entries.find(({ kind }) => kind === "package");
  const [sheet] = entry ? await workbook.read([entry.name]) : [];
  const call = sheet && firstBareCall(sheet);
  if (!call) return "unknown";
  let state = stateOf(sheet);
  for (let waited = 0; state === "unknown" && waited < patienceMs; waited += PAUSE_MS) {
    await pause(PAUSE_MS);
    const [again] = await workbook.read([{ sheet: sheet.name, areas: [area(call.row, call.column)] }]);
    state = again ? stateOf(again) : state;
  }
  return state;
}
