import Papa from "papaparse";
import type { RawGrid } from "../../input/cells";
import { InputError } from "../../input/errors";
import { isSkillHeader } from "../tables/skill-columns";
import { checkGridSize, isStatLabel, withoutEmptyEnd } from "./grids";
import { isSideTableHeader } from "./side-tables";

const DELIMITERS = [",", ";", "\t", "|"];

/** Before parsing, which is what takes the time. */
function checkTextSize(text: string): void {
  const rows = text.length - text.replaceAll("\n", "").length;
  checkGridSize(rows, text.length - text.replace(/[\n,;\t|]+/g, "").length);
}

/** Title rows and decimal commas mislead a guess by counting, so the separator is the one that shows the most labels. */
function delimiterOf(text: string): string {
  const labelsShown = DELIMITERS.map(
    (delimiter) =>
      withoutEmptyEnd(Papa.parse<string[]>(text, { delimiter, preview: 600 }).data).filter(
        (row) => row.length > 1 && (isSkillHeader(row) || isSideTableHeader(row) || row.some(isStatLabel)),
      ).length,
  );
  return DELIMITERS[labelsShown.indexOf(Math.max(...labelsShown))] ?? ",";
}

export function parseDelimited(given: string): RawGrid {
  const text = given.replace(/\r\n?/g, "\n");
  checkTextSize(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: delimiterOf(text.trimStart()) });
  const unclosed = errors.find(({ type }) => type === "Quotes");
  if (unclosed) throw new InputError(`Row ${(unclosed.row ?? 0) + 1} has a quotation mark that is not closed.`);
  // A space after the separator hides the quotes from the parser.
  return withoutEmptyEnd(data).map((row) => row.map((cell) => cell.replace(/^\s+"(.*)"\s*$/s, "$1")));
}
