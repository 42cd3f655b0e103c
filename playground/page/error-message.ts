import { type Injector, IUniverInstanceService, type Workbook, type Worksheet } from "@univerjs/core";
import { FormulaDataModel } from "@univerjs/engine-formula";
import { CellAlertManagerService } from "@univerjs/preset-sheets-core";
import { valueOf } from "../univer/cells";
import { MESSAGE_KEY } from "../univer/functions";

const TIP_WIDTH = 260;
const OTHER_ERRORS = new Map([
  ["#SPILL!", "The results have no room. Clear whatever is typed in their way."],
  ["#NAME?", "A function or name is not known. Check its spelling."],
  ["#REF!", "The formula reads cells that were deleted."],
  ["#DIV/0!", "The formula divides by zero."],
  ["#NUM!", "The formula has a number that it cannot use."],
  ["#VALUE!", "A cell that this one reads is in error, or holds the wrong kind of value."],
  ["#N/A", "Something that this cell looks up is missing or in error."],
]);

/** The error in a cell, and what Excel would say of it. Undefined unless the cell is in error. */
function errorAt(
  injector: Injector,
  sheet: Worksheet,
  row: number,
  column: number,
): { title: string; message: string } | undefined {
  const spilled = injector.get(FormulaDataModel).getArrayFormulaCellData()[sheet.getUnitId()]?.[sheet.getSheetId()];
  const cell = sheet.getCell(row, column);
  const title = String(valueOf(cell));
  const general = OTHER_ERRORS.get(title);
  const own = spilled?.[row]?.[column]?.custom?.[MESSAGE_KEY] ?? cell?.custom?.[MESSAGE_KEY];
  return general ? { title, message: own ?? general } : undefined;
}

/** Univer's tip at a selected error says only what kind it is. This gives it the error's own message. */
export function explainErrorsAtTheirCells(injector: Injector): void {
  const alerts = injector.get(CellAlertManagerService);
  const show = alerts.showAlert.bind(alerts);
  alerts.showAlert = (alert) => {
    const { unitId, subUnitId, row, col } = alert.location;
    const sheet = injector.get(IUniverInstanceService).getUnit<Workbook>(unitId)?.getSheetBySheetId(subUnitId);
    // The tip for a circular reference has a button, and is left as it is.
    const error = sheet && !alert.action && errorAt(injector, sheet, row, col);
    show(error ? { ...alert, ...error, width: TIP_WIDTH } : alert);
  };
}
