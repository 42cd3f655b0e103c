import type { FWorkbook } from "@univerjs/sheets/facade";
import { valueOf } from "../univer/cells";
import { MESSAGE_KEY } from "../univer/functions";

const OTHER_ERRORS = new Map([
  ["#SPILL!", "The results have no room. Clear whatever is typed in their way."],
  ["#NAME?", "A function or name is not known. Check its spelling."],
  ["#REF!", "The formula reads cells that were deleted."],
  ["#DIV/0!", "The formula divides by zero."],
  ["#NUM!", "The formula has a number that it cannot use."],
  ["#VALUE!", "A cell that this one reads is in error, or holds the wrong kind of value."],
  ["#N/A", "Something that this cell looks up is missing or in error."],
]);

/** What Excel would show on hovering over the selected cell; "" unless it is in error. */
export function selectedErrorMessage(sheets: FWorkbook): string {
  const range = sheets.getActiveSheet().getActiveCell();
  const cell = range?.getCellData();
  const general = OTHER_ERRORS.get(String(valueOf(cell)));
  return general ? `${range?.getA1Notation()} ${valueOf(cell)} ${cell?.custom?.[MESSAGE_KEY] ?? general}` : "";
}
