import { ICommandService, type Injector } from "@univerjs/core";
import { copyRangeStyles, type IInsertRowCommandParams, InsertRowByRangeCommand } from "@univerjs/sheets";
import type { FWorkbook } from "@univerjs/sheets/facade";
import { COLORS } from "../../src/sheets/core/styles";

/** A new row looks like the one above it, except under one of our headers, where it looks like the one below. */
export function styleInsertedRows(injector: Injector, workbook: FWorkbook): void {
  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== InsertRowByRangeCommand.id) return;
    const insertion = params as IInsertRowCommandParams;
    const { startRow, endRow } = insertion.range;
    const sheet = workbook.getSheetBySheetId(insertion.subUnitId)?.getSheet();
    if (!sheet || startRow === 0 || sheet.getComposedCellStyle(startRow - 1, 0).bg?.rgb !== COLORS.brand) return;
    insertion.cellValue = copyRangeStyles(sheet, startRow, endRow, 0, sheet.getColumnCount() - 1, true, startRow);
  });
}
