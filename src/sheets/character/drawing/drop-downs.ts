import { SPEED_STATS } from "../../../character/model/character";
import { TRAIT_EXAMPLES } from "../../../character/model/traits";
import { DETAIL_FIELDS, type Field } from "../../../formats/tables/detail-fields";
import { CARD_FIELDS, ITEM_FIELDS } from "../../../formats/tables/gear-fields";
import { type Area, area, formula, type Formula } from "../../core/cells";
import type { SheetContext } from "../../core/descriptor";
import type { SheetPlan } from "../../core/plan";
import { ref } from "../../core/references";
import type { Table } from "../../core/table";
import { listedNames } from "../../rules/links";
import { type CharacterLayout, TICK } from "../layout";

const OPEN_ROW_LABELS = [
  ...TRAIT_EXAMPLES.filter((name) => !name.includes("G:")),
  "Advantage: Name",
  "MDF adjust",
  "SYS save skill",
];
const HELPER_COLUMNS = 5;

const columnOf = ({ rows, columns }: Table, key: string): Area =>
  area(rows[0] ?? 0, columns.get(key) ?? 0, rows.length);

/** A list's own entries. The range takes in its end marker, so that a row inserted above that is offered too. */
function entriesIn(list: Table, key: string): Formula {
  const column = columnOf(list, key);
  return formula(ref({ ...column, rows: column.rows + 1 }));
}

export function addDropDowns(
  plan: SheetPlan,
  { lists, details, usedColumn }: CharacterLayout,
  context: SheetContext,
): void {
  const { cards, skills, gear, openRows } = lists;
  const ownSkills = entriesIn(skills, "Skill");
  function choicesOf(list: Table, fields: readonly Field[]): void {
    for (const { key, choices } of fields) if (choices) plan.list(columnOf(list, key), choices);
  }

  plan.list(columnOf(cards, "skill"), ownSkills);
  plan.list(columnOf(cards, "weapon"), entriesIn(gear, "name"));
  plan.list(columnOf(cards, "situation"), listedNames(context, "situations"));
  choicesOf(cards, CARD_FIELDS);
  plan.list(columnOf(skills, "Skill"), listedNames(context, "skills"));
  plan.list(
    columnOf(skills, "Factor"),
    context.rules.factors.map(({ code }) => code),
  );
  plan.list({ ...columnOf(skills, "General"), columns: HELPER_COLUMNS }, ownSkills);
  plan.list(columnOf(skills, "Speed"), SPEED_STATS);
  plan.list({ ...columnOf(skills, "Skill"), column: usedColumn }, [TICK]);
  plan.list(columnOf(gear, "name"), listedNames(context, "equipment"));
  choicesOf(gear, ITEM_FIELDS);
  plan.list(columnOf(openRows, "label"), OPEN_ROW_LABELS);
  for (const { key, choices } of DETAIL_FIELDS) {
    const cell = details.get(key);
    if (choices && cell) plan.list(area(cell.row, cell.column), choices);
  }
}
