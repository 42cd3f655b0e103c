import { withoutSkills } from "../../character/model/ticks";
import { DETAIL_FIELDS } from "../../formats/tables/detail-fields";
import { STAT_FIELDS } from "../../formats/tables/stats-block";
import { type CellValue, isEmpty } from "../../input/cells";
import { InputError } from "../../input/errors";
import { skillKey } from "../../rules/house/skill-key";
import { beside, indices, type Position, type SheetCells, valueAt } from "../core/cells";
import { jsonCells } from "../core/stored-json";
import type { CharacterContent } from "./content";
import { LIST_NAMES, type ListName } from "./inputs";
import { type CharacterLayout, isTick, TICK } from "./layout";

export interface PlacedValue extends Position {
  input: CellValue;
}

const LIST_TITLES: Record<ListName, string> = {
  cards: "action cards",
  skills: "skill list",
  gear: "gear",
  openRows: "details",
  history: "history",
};

/** Moves a detail whose row has been deleted to the open rows, under its label. */
export function withDisplacedDetailsMoved(content: CharacterContent, { details }: CharacterLayout): CharacterContent {
  const displaced = [...STAT_FIELDS, ...DETAIL_FIELDS].flatMap(({ key, label }) => {
    const value = content.details[key];
    return value === undefined || details.has(key) ? [] : { label, value };
  });
  return { ...content, openRows: [...content.openRows, ...displaced] };
}

const skillNamesIn = ({ skills }: CharacterContent): string[] => skills.map((row) => String(row.Skill ?? ""));

/** Changes only the ticks that differ, so that a player's own mark is kept. */
function placedTicks(
  content: CharacterContent,
  { lists, usedColumn }: CharacterLayout,
  sheet: SheetCells,
): PlacedValue[] {
  const ticked = new Set(content.ticked.map(skillKey));
  const names = skillNamesIn(content);
  return lists.skills.rows.flatMap((row, index) => {
    const cell = { row, column: usedColumn };
    const isWanted = ticked.has(skillKey(names[index] ?? ""));
    return isWanted === isTick(valueAt(sheet, cell)) ? [] : { ...cell, input: isWanted ? TICK : "" };
  });
}

/** Also clears any cells left over from a longer value. */
function placedJson(sheet: SheetCells, at: Position, value: object = {}): PlacedValue[] {
  const cells = Object.keys(value).length > 0 ? jsonCells(value) : [];
  const before = [...(sheet.values[at.row]?.slice(at.column) ?? []), ""].findIndex(isEmpty);
  return indices(0, Math.max(cells.length + 1, before)).map((offset) => ({
    ...beside(at, offset),
    input: cells[offset] ?? "",
  }));
}

/** What belongs in every input cell, the empty ones included. The lists must be long enough. */
export function placedContent(content: CharacterContent, layout: CharacterLayout, sheet: SheetCells): PlacedValue[] {
  const { details, lists, notes, hidden } = layout;
  const listed = LIST_NAMES.flatMap((name) => {
    const { rows, columns } = lists[name];
    const lost = content[name].flatMap(Object.keys).find((key) => !columns.has(key));
    if (lost)
      throw new InputError(`The ${LIST_TITLES[name]} has lost its heading for "${lost}". Type it back as it was.`);
    return rows.flatMap((row, index) =>
      [...columns].map(([key, column]) => ({ row, column, input: content[name][index]?.[key] ?? "" })),
    );
  });
  return [
    ...[...details].map(([key, cell]) => ({ ...cell, input: content.details[key] ?? "" })),
    ...listed,
    ...placedTicks(content, layout, sheet),
    { ...notes, input: content.notes },
    { ...hidden.carriedFights, input: content.carriedFights },
    ...placedJson(sheet, hidden.unknownFields, content.unknownFields),
    ...placedJson(sheet, hidden.records, content.records),
    ...placedJson(sheet, hidden.ticksWithoutRow, withoutSkills(content.ticked, skillNamesIn(content))),
  ];
}
