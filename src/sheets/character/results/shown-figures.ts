import { DERIVED_FIGURES } from "../../../character/evaluate/derived-figures";
import { ALL_FIGURE_NAMES } from "../../../character/model/figure-names";
import { isEmpty } from "../../../input/cells";
import { freeName } from "../../../input/names";
import { type Position, resultPositions, type SheetCells, valueAt } from "../../core/cells";
import type { FigureCell } from "../../core/descriptor";
import type { Table } from "../../core/table";
import { figureCells } from "../figure-cells";
import type { Inputs } from "../inputs";
import { locateInputs } from "../read";
import { CARD_COLUMNS } from "./cards";
import { GEAR_COLUMNS } from "./gear";
import { SKILL_COLUMNS } from "./skills";

// Finds the figures on a character sheet of any layout, so that an upgrade can compare them.

/** Columns of words are left out, since their wording differs between layouts. */
const LISTS = [
  { list: "cards", what: "card", names: ["skill", "weapon"], current: CARD_COLUMNS, words: ["Damage"] },
  { list: "skills", what: "skill", names: ["Skill"], current: SKILL_COLUMNS, words: ["Also from"] },
  { list: "gear", what: "item", names: ["name"], current: GEAR_COLUMNS, words: ["Use", "Notes"] },
] as const;

const NAMES = new Map([...ALL_FIGURE_NAMES, ...DERIVED_FIGURES.map(({ key, name }) => [key, name] as const)]);
const KEY_BY_LABEL = new Map([...NAMES].flatMap(([key, name]) => [[key, key] as const, [name, key] as const]));
const LABEL_COLUMNS = 4;

/** Older layouts have their results to the left of the inputs. Layout 1 headed a card's cost END. */
function olderColumn(sheet: SheetCells, { headerRow, columns }: Table, header: string): number {
  const headers = sheet.values[headerRow]?.slice(0, Math.min(...columns.values())) ?? [];
  return headers.findIndex((found) => found === header || (header === "Cost" && found === "END"));
}

/** In older layouts a figure is the first result after its name or abbreviation, on the same row. */
function olderFigures(sheet: SheetCells, { stats, lists }: Inputs): { key: string; cell: Position }[] {
  const listed = new Set([...lists.cards.rows, ...lists.skills.rows]);
  const shown = resultPositions(sheet).filter(({ row, column }) => column <= stats.column + 1 && !listed.has(row));
  return shown.flatMap((cell) => {
    const before = sheet.values[cell.row]?.slice(Math.max(0, cell.column - LABEL_COLUMNS), cell.column) ?? [];
    const name = before.findLast((value) => typeof value === "number" || KEY_BY_LABEL.has(String(value).trim()));
    const key = KEY_BY_LABEL.get(String(name).trim());
    return key && typeof valueAt(sheet, cell) === "number" ? { key, cell } : [];
  });
}

export function shownFigures(sheet: SheetCells): FigureCell[] {
  const { inputs, layout } = locateInputs(sheet);
  const inLists = LISTS.flatMap(({ list, what, names, current, words }) => {
    const table = inputs.lists[list];
    const columns = current
      .map((header, index) => ({
        header,
        column: layout ? layout.resultColumn + index : olderColumn(sheet, table, header),
      }))
      .filter(({ header, column }) => column >= 0 && !words.some((word) => word === header));
    const seen: string[] = [];
    return table.rows.flatMap((row) => {
      const typed = names.map((key) => valueAt(sheet, { row, column: table.columns.get(key) ?? -1 }));
      const name = typed.find((cell) => !isEmpty(cell));
      if (name === undefined) return [];
      const label = freeName(seen, (suffix) => `${what} ${name}${suffix}`);
      seen.push(label);
      return columns.map(({ header, column }): FigureCell => [`${header} of the ${label}`, { row, column }]);
    });
  });
  // The top of the sheet repeats some figures, and writes a pool as "30/39". The long list comes first.
  const single = layout ? figureCells(sheet, layout).toReversed() : olderFigures(sheet, inputs);
  return [...inLists, ...single.map(({ key, cell }): FigureCell => [NAMES.get(key) ?? key, cell])];
}
