import { isFormula } from "../../src/sheets/core/cells";

const FRENCH_ERRORS = { "#NAME?": "#NOM?", "#VALUE!": "#VALEUR!", "#NUM!": "#NOMBRE!", "#BUSY!": "#OCCUPÉ!" };

export class ExcelError extends Error {
  constructor(
    readonly code,
    message,
    readonly location = "",
  ) {
    super(message);
  }
}

export function refuse(code, message, location?) {
  throw new ExcelError(code, message, location);
}

/** What Excel makes of a value written to a cell. */
export function entered(cell) {
  if (typeof cell !== "string") return cell;
  if (cell.length > 32_767 || (cell.startsWith("=") && cell.length > 8192))
    refuse("InvalidArgument", "The cell's contents are too long.");
  if (cell.startsWith("'")) return cell.slice(1);
  if (/^[=+\-@]./s.test(cell)) {
    const literals = cell.match(/"(?:[^"]|"")*"/g) ?? [];
    if (literals.some((literal) => literal.length > 257))
      refuse("InvalidArgument", "Text in a formula is limited to 255 characters.");
    return { formula: cell.startsWith("=") ? cell : `=${cell}` };
  }
  if (/^\d+[/-]\d+$/.test(cell)) return 45_000;
  if (/^(true|false)$/i.test(cell)) return cell.toLowerCase() === "true";
  return cell.trim() !== "" && Number.isFinite(Number(cell)) ? Number(cell) : cell;
}

/** Text set through `formulas` has a lower limit on the desktop. */
export function enteredAsFormula(cell) {
  if (typeof cell === "string" && cell.length > 8200) refuse("InvalidArgument", "The text is too long for a formula.");
  return entered(cell);
}

/** What `valuesAsJson` gives for a cell, as far as the add-in looks. */
export function asJson(value, isError) {
  if (!isError) return { type: "String", basicValue: value };
  return { type: "Error", errorType: ["#BUSY!", FRENCH_ERRORS["#BUSY!"]].includes(value) ? "Busy" : "Value" };
}

/** A sheet as Excel reports it, in the host's present modes. */
export function asExcelShows(cells, { functions, isFrench, spillsSeemTyped }) {
  const pending = { unregistered: "#NAME?", busy: "#BUSY!" }[functions];
  cells.typed.forEach((inputs, row) =>
    inputs.forEach((input, column) => {
      const values = cells.values[row];
      if (pending && input === "") values[column] = "";
      if (pending && isFormula(input) && input.formula.includes("BT.")) {
        values[column] = pending;
        (cells.errors[row] ??= [])[column] = true;
      }
      if (isFrench && cells.errors[row]?.[column]) values[column] = FRENCH_ERRORS[values[column]] ?? values[column];
      if (spillsSeemTyped && input === "") inputs[column] = values[column];
    }),
  );
  return cells;
}
