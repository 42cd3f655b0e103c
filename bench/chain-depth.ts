import { characterFormulas } from "../src/sheets/character/formulas";
import { type Area, area, isFormula, type SheetCells } from "../src/sheets/core/cells";

// What a character sheet's formulas cost, read from their text.

const columnIndex = (letters: string): number =>
  [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** The areas that a piece of formula reads. It must hold no quoted text. */
export function areasIn(text: string): Area[] {
  return [...text.matchAll(/\$?\b([A-Z]{1,2})\$?(\d+)(?::\$?([A-Z]{1,2})\$?(\d+))?/g)].map(
    ([, left = "", top, right = left, bottom = top]) =>
      area(
        Number(top) - 1,
        columnIndex(left),
        Number(bottom) - Number(top) + 1,
        columnIndex(right) - columnIndex(left) + 1,
      ),
  );
}

/** The text between the brackets of each BT call. */
export function callsIn(text: string): string[] {
  return [...text.matchAll(/BT\.\w+\(/g)].map(({ index, 0: opening }) => {
    const start = index + opening.length;
    let end = start;
    for (let open = 1; open > 0; end++) open += Number(text[end] === "(") - Number(text[end] === ")");
    return text.slice(start, end - 1);
  });
}

/** Each formula without its quoted text, and the area that it fills. */
export function formulasOn(sheet: SheetCells): { text: string; fills: Area }[] {
  const { formulas, spills } = characterFormulas(sheet);
  return formulas.map(({ row, column, input }) => ({
    // ROW asks where a cell is, and does not wait for its value.
    text: isFormula(input) ? input.formula.replace(/"[^"]*"|ROW\([^)]*\)/g, "") : "",
    fills: spills.find((spill) => spill.row === row && spill.column === column) ?? area(row, column),
  }));
}

const overlap = (first: Area, second: Area): boolean =>
  first.row < second.row + second.rows &&
  second.row < first.row + first.rows &&
  first.column < second.column + second.columns &&
  second.column < first.column + first.columns;

/** The most custom functions that stand between an input and any cell of a character sheet. */
export function chainDepthOf(sheet: SheetCells): number {
  const formulas = formulasOn(sheet);
  const depths = new Map<string, number>();
  function depthOf(text: string): number {
    const known = depths.get(text);
    if (known !== undefined) return known;
    const sources = areasIn(text);
    const read = formulas.filter(({ fills }) => sources.some((source) => overlap(source, fills)));
    const depth = Math.max(
      0,
      ...read.map((cell) => depthOf(cell.text)),
      ...callsIn(text).map((call) => 1 + depthOf(call)),
    );
    depths.set(text, depth);
    return depth;
  }
  return Math.max(...formulas.map(({ text }) => depthOf(text)));
}
