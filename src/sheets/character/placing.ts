import { DETAIL_FIELDS } from "../../formats/tables/detail-fields";
import { STAT_FIELDS } from "../../formats/tables/stats-block";
import type { CellValue } from "../../input/cells";
import { InputError } from "../../input/errors";
import { placedRow, type Position } from "../core/cells";
import { jsonCells } from "../core/stored-json";
import type { CharacterContent } from "./content";
import { LIST_NAMES, type ListName } from "./inputs";
import type { CharacterLayout } from "./layout";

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

/** A detail whose row has been deleted goes among the open rows, under its label. */
export function withDetailsHoused(content: CharacterContent, { details }: CharacterLayout): CharacterContent {
  const homeless = [...STAT_FIELDS, ...DETAIL_FIELDS].flatMap(({ key, label }) => {
    const value = content.details[key];
    return value === undefined || details.has(key) ? [] : { label, value };
  });
  return { ...content, openRows: [...content.openRows, ...homeless] };
}

/** What belongs in every input cell, the empty ones included. The lists must be long enough. */
export function placedContent(content: CharacterContent, layout: CharacterLayout): PlacedValue[] {
  const { details, lists, texts } = layout;
  const listed = LIST_NAMES.flatMap((name) => {
    const { rows, columns } = lists[name];
    const lost = content[name].flatMap(Object.keys).find((key) => !columns.has(key));
    if (lost)
      throw new InputError(`The ${LIST_TITLES[name]} has lost its heading for "${lost}". Type it back as it was.`);
    return rows.flatMap((row, index) =>
      [...columns].map(([key, column]) => ({ row, column, input: content[name][index]?.[key] ?? "" })),
    );
  });
  const stored = content.unknownFields.length > 0 ? jsonCells(content.unknownFields) : [];
  return [
    ...[...details].map(([key, cell]) => ({ ...cell, input: content.details[key] ?? "" })),
    ...listed,
    ...(["notes", "ticked", "carriedFights"] as const).flatMap((key) => {
      const cell = texts[key];
      return cell ? { ...cell, input: content[key] } : [];
    }),
    ...(placedRow(layout.unknownFields, [...stored, ""]) as PlacedValue[]),
  ];
}
