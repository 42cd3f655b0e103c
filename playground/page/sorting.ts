import { IConfirmService, type Injector, type IRange, type Worksheet } from "@univerjs/core";
import { expandToContinuousRange } from "@univerjs/sheets";
import type { FWorkbook } from "@univerjs/sheets/facade";
import { SheetsSortService } from "@univerjs/sheets-sort";

const EVERY_WAY = { up: true, down: true, left: true, right: true };

const QUESTION = {
  id: "sort-whole-rows",
  title: { title: "Sort whole rows?" },
  children: {
    title: "There is more beside your selection. Sorting only the selection would part each row from the rest of it.",
  },
  confirmText: "Sort whole rows",
  cancelText: "Cancel",
};

/** Like Excel, treats a bold first row as a header. The end label of one of our lists is not sorted either. */
function withoutHeaderAndEnd(range: IRange, sheet: Worksheet): IRange {
  const { startRow, endRow, startColumn, endColumn } = range;
  const hasHeader = [startColumn, endColumn].every((column) => sheet.getComposedCellStyle(startRow, column).bl);
  const isEnd = String(sheet.getCell(endRow, startColumn)?.v).startsWith("End of the ");
  return { ...range, startRow: startRow + Number(hasHeader), endRow: endRow - Number(isEnd) };
}

/** Univer sorts just what is selected, header and all. Excel asks first, and keeps the header. */
export function sortLikeExcel(injector: Injector, workbook: FWorkbook): void {
  const service = injector.get(SheetsSortService);
  const sort = service.applySort.bind(service);
  service.applySort = async (option, ...target) => {
    const sheet = workbook.getActiveSheet().getSheet();
    const { range, hasTitle } = option;
    const block = expandToContinuousRange(range, EVERY_WAY, sheet);
    // Only a custom sort sets `hasTitle`, and it has already asked the user.
    const isPart =
      hasTitle === undefined && (block.startColumn < range.startColumn || block.endColumn > range.endColumn);
    if (isPart && !(await injector.get(IConfirmService).confirm(QUESTION))) return;
    sort(hasTitle ? option : { ...option, range: withoutHeaderAndEnd(isPart ? block : range, sheet) }, ...target);
  };
}
