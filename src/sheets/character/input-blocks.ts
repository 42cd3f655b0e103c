import { type InputFormat, inputSpansIn, type RowSpan, straysIn } from "../../formats/grid/input-area";
import { CARD_FIELDS, ITEM_FIELDS } from "../../formats/tables/gear-fields";
import { SKILL_HEADINGS } from "../../formats/tables/skill-columns";
import { isEmpty } from "../../input/cells";
import { InputError, within } from "../../input/errors";
import { type Area, area, indices, isFormula, type Position, type SheetCells, typedAt, valuesIn } from "../core/cells";
import { ref } from "../core/references";
import { type Inputs, listIn, rawIn, spanning, statRowsIn } from "./inputs";

// Since layout 2 the cards, skills, gear and details lie one under another, in the rectangle that bt_Kay covers.

/** A field that is typed at the top of the sheet, and the cell among the details that repeats it. */
export interface LinkedField {
  key: string;
  typed: Position;
  repeated?: Position;
}

export interface InputBlocks extends Pick<Inputs, "stats" | "skills" | "cards" | "gear" | "details" | "strays"> {
  /** What a name such as bt_Kay covers. */
  all: Area;
  lists: Omit<Inputs["lists"], "history">;
  linked: LinkedField[];
}

/** An empty purse means the starting sum, so its link must not turn it into 0. */
export const linkExpression = ({ key, typed }: LinkedField): string =>
  key === "purse" ? `IF(${ref(typed)}="","",${ref(typed)})` : ref(typed);

/** The cell whose value counts. If the link has been typed over, that is the link's cell, since formulas read it. */
function homeOf(sheet: SheetCells, field: LinkedField): Position {
  const input = field.repeated ? typedAt(sheet, field.repeated) : "";
  const isIntact = input === "" || (isFormula(input) && input.formula === `=${linkExpression(field)}`);
  return isIntact || !field.repeated ? field.typed : field.repeated;
}

/** `top` is the rectangle's first row, and `typedAbove` gives the fields that are typed above it. */
export function inputBlocksIn(
  sheet: SheetCells,
  format: InputFormat,
  top: Area,
  typedAbove: Readonly<Record<string, Position>>,
): InputBlocks {
  // The rows of a long history that were not read have no cells, and cost nothing here.
  const grid = indices(top.row, sheet.values.length - top.row).flatMap((row) =>
    sheet.values[row]?.length ? valuesIn(sheet, { ...top, row, rows: 1 }) : [[]],
  );
  const spans = within(sheet.name, () => inputSpansIn(grid, format));
  const block = ({ first, last }: RowSpan): Area => area(top.row + first, top.column, last - first + 1, top.columns);
  const stats = { ...block(spans.stats), columns: 2 };
  const { cells, openRows } = statRowsIn(sheet, { ...stats, rows: stats.rows - 1 }, format.sections);
  const linked = Object.entries(typedAbove).map(([key, typed]) => ({ key, typed, repeated: cells.get(key) }));
  // If the thin row under the cards has been deleted, the last row before the skills is a card.
  const cardsEnd = spans.cards.last + (grid[spans.cards.last]?.every(isEmpty) ? 0 : 1);
  const lists = {
    cards: listIn(sheet, block({ ...spans.cards, last: cardsEnd }), CARD_FIELDS),
    skills: listIn(sheet, block(spans.skills), SKILL_HEADINGS),
    gear: listIn(sheet, block(spans.gear), ITEM_FIELDS),
    openRows,
  };
  const skills = spanning(block(spans.skills), lists.skills);
  const all = { ...top, rows: spans.stats.last + 1 };
  return {
    all,
    stats,
    skills: { ...skills, columns: Math.max(skills.columns, Math.min(top.columns, format.skillColumns)) },
    cards: block(spans.cards),
    gear: block(spans.gear),
    lists,
    linked,
    details: new Map([...cells, ...linked.map((field) => [field.key, homeOf(sheet, field)] as const)]),
    strays: (rowName) => straysIn(rawIn(sheet, all), spans, format, (row) => rowName(top.row + row)),
  };
}

/** The name is typed above the marker, though rows may have been inserted between them. */
export function titleAbove({ name, typed }: SheetCells, { row, column }: Position): Position {
  if (row === 0)
    throw new InputError(`The sheet "${name}" has lost its first row, which holds the name. Undo the change.`);
  const filled = typed.findLastIndex((inputs, index) => index < row && (inputs[column] ?? "") !== "");
  return { row: filled < 0 ? row - 1 : filled, column };
}
