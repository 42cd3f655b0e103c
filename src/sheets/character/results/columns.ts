import { type CellValue, readWord } from "../../../input/cells";

/** The results for one row of a list, by their columns' names. */
export type Results<Column extends string> = Partial<Record<Column, CellValue>>;

/** A header and the rows, in the columns that a formula has `asked` for, or else in the `usual` ones. */
export function inColumns<Column extends string>(
  rows: readonly (Results<Column> | "header")[],
  asked: readonly string[],
  usual: readonly Column[],
  known: readonly Column[] = usual,
): CellValue[][] {
  const columns = asked.length > 0 ? asked.map((name) => readWord(name, "A name in columns", known)) : usual;
  return rows.map((row) => columns.map((column) => (row === "header" ? column : (row[column] ?? ""))));
}
