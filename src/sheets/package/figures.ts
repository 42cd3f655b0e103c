import { beside, findLabel, indices, type SheetCells, valueAt } from "../core/cells";
import type { FigureCell } from "../core/descriptor";
import { tableArea } from "../core/table";
import { SUMMARY_ROWS } from "./layout";
import { anyLayoutOf } from "./read";

// Every layout so far has had these labels.
const LABELLED_RESULTS = ["Cost in skill points", "Points by factor"];
const SUMMARY = "Totals, and points by factor";

/** The results on a package sheet of any layout. */
export function packageFigures(sheet: SheetCells): FigureCell[] {
  const { details, skills, skillResults } = anyLayoutOf(sheet);
  const { column, columns } = tableArea(skills);
  const summary = findLabel(sheet, SUMMARY, { row: details.name.row });
  return [
    ...LABELLED_RESULTS.flatMap((label): FigureCell[] => {
      const found = findLabel(sheet, label, { row: details.name.row });
      return found ? [[label, beside(found)]] : [];
    }),
    ...indices(1, SUMMARY_ROWS).flatMap((line) =>
      ["Name", "Value"].flatMap((part, offset): FigureCell[] =>
        summary ? [[`${part} of total ${line}`, { row: summary.row + line, column: summary.column + offset }]] : [],
      ),
    ),
    ...skills.rows.flatMap((row) => {
      const skill = valueAt(sheet, { row, column });
      return (skill === "" ? [] : skillResults).map((result, offset): FigureCell => [
        `${result} of ${skill}`,
        { row, column: column + columns + 1 + offset },
      ]);
    }),
  ];
}
