import type { CellValue } from "../../input/cells";
import { columnsIn } from "../../input/columns";
import { InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { findSetting } from "./house-rules";
import type { RuleCells } from "./rules-text";
import { STANDARD_ROWS } from "./standard-tables";
import { forEachTable, headersOf, keyIn, type TableName, type TableRows } from "./tables";

// Layout 2 joined the rules with TEXTJOIN, and stored workbooks still do. Each block is its title, its number of
// columns, and its cells. A table's cells run from its headers to its end label.

const CELL_MARK = "¦";

// TEXTJOIN spells TRUE, FALSE and the decimal point in the user's language.
const TRUE_WORDS =
  /^(WAHR|VRAI|VERDADE(I?R)O|VERO|WAAR|SAN[DNT]|TOSI|PRA[WV]DA|IGAZ|ИСТИНА|ІСТИНА|DOĞRU|ΑΛΗΘ[ΕΗ]Σ|CERT|EGIA(ZKOA)?|АҚИҚАТ)$/;
const FALSE_WORDS =
  /^(FALS(CH|O|KT?)?|FAUX|ONWAAR|USANN|EPÄTOSI|FAŁSZ|NEPRAVDA|HAMIS|ЛОЖЬ|ХИБНІСТЬ|YANLIŞ|ΨΕΥΔ[ΕΗ]Σ|GEZURRA|FALTSUA|ЖАЛҒАН)$/;

const withDecimalPoint = (cell: string): string => cell.replace(/^(-?\d+)[,٫](\d+(E[+-]\d+)?)$/, "$1.$2");

function settingInEnglish([key = "", value = ""]: string[]): string[] {
  if (!findSetting(key)?.choices) return [key, withDecimalPoint(value)];
  return [key, value.replace(TRUE_WORDS, "TRUE").replace(FALSE_WORDS, "FALSE")];
}

function rowsOf(block: string): [title: string, rows: string[][]] {
  const [title = "", width, ...cells] = block.split(CELL_MARK);
  const columns = Number(width);
  if (!Number.isInteger(columns) || columns < 1 || cells.length % columns !== 0)
    throw new InputError(`A cell on the Rules sheet holds ${CELL_MARK} or ‖. Take that mark out.`);
  return [
    title,
    Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns)),
  ];
}

/** Releases 1 and 2 listed some skills twice, or under two spellings. A row that the GM edited is the one to keep. */
export function withSkillsOnce(rows: CellValue[][]): CellValue[][] {
  const standard = new Map(STANDARD_ROWS.Skills.map((row) => [keyIn("Skills", row), row]));
  const keys = rows.map((row) => keyIn("Skills", row));
  return rows.flatMap((row, index) => {
    const key = keys[index] ?? "";
    const listed = standard.get(key);
    if (!listed || keys.indexOf(key) === keys.lastIndexOf(key)) return [row];
    const isUntouched = (other: CellValue[]): boolean =>
      listed.every(
        (cell, column) =>
          column === 0 || sameName(String(other[column] ?? ""), String(cell)) || (column > 1 && !other[column]),
      );
    if (!isUntouched(row)) return [row];
    return index === keys.indexOf(key) && rows.every((other, at) => keys[at] !== key || isUntouched(other))
      ? [listed]
      : [];
  });
}

/** The tables as layouts 1 and 2 count them: nothing has a weight, and there is no armour or gear. */
export const withoutEquipment = (tables: TableRows): TableRows => ({
  ...tables,
  Weapons: tables.Weapons.map((row) => row.slice(0, headersOf("Weapons").indexOf("Weight (lb)"))),
  Armour: [],
  Gear: [],
});

/** Undefined if the blocks hold no table. */
export function readJoinedText(blocks: readonly string[]): RuleCells | undefined {
  const found = new Map(blocks.map(rowsOf));
  if (!found.has("Weapons")) return undefined;
  function underHeaders(table: TableName): string[][] {
    const [headers = [], ...rows] = found.get(table) ?? [];
    const columns = columnsIn(headers, headersOf(table));
    const places = headersOf(table).map((header) => columns.get(header) ?? -1);
    return rows.slice(0, -1).map((cells) => places.map((place) => withDecimalPoint(cells[place] ?? "")));
  }
  return {
    settings: (found.get("Settings") ?? []).map(settingInEnglish),
    tables: { ...forEachTable(underHeaders), Skills: withSkillsOnce(underHeaders("Skills")) },
  };
}
