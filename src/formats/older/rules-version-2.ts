import { withListedFigures } from "../../character/evaluate/equipment";
import type { Character } from "../../character/model/character";
import type { CellValue } from "../../input/cells";
import { listedUpTo } from "../../input/wording";
import type { HouseRules } from "../../rules/house/house-rules";
import { withSkillsOnce } from "../../rules/house/joined-text";
import { STANDARD_RULE_BOOK } from "../../rules/house/rule-book";
import { columnsOf, forEachTable, keyIn, type TableName, type TableRows } from "../../rules/house/tables";

/** The columns that each table had. Today's tables start with the same ones. */
export const VERSION_2_HEADERS = {
  Weapons: ["Weapon", "Damage", "WSD", "Length (ft)", "Difficulty", "Use", "Wound"],
  Spells: ["Spell", "Cast with", "Difficulty", "WSD", "MEN", "MEN a point", "Damage", "Harms", "Effect"],
  Situations: ["Situation", "Own chance", "To be hit"],
  Ranges: ["Range", "Chance", "Damage", "Times short range"],
  Skills: ["Skill", "Factor", "Does", "Attacks with", "Helps save"],
} as const;

const isOld = (table: TableName): table is keyof typeof VERSION_2_HEADERS => table in VERSION_2_HEADERS;

// Version 2 had no such word for the Does column.
const withFlorentine = (row: CellValue[]): CellValue[] =>
  row[0] === "S:Florentine" && row[2] === "" ? row.with(2, "activated support") : row;

/** Keeps a GM's edits, additions and deletions, and gains the columns and tables that have come since. */
export function fromVersion2(old: Partial<TableRows>): TableRows {
  return forEachTable((table) => {
    const rows = old[table];
    if (!rows || !isOld(table)) return rows ?? STANDARD_RULE_BOOK.tables[table];
    const standard = new Map(STANDARD_RULE_BOOK.tables[table].map((row) => [keyIn(table, row), row]));
    const width = VERSION_2_HEADERS[table].length;
    return (table === "Skills" ? withSkillsOnce(rows).map(withFlorentine) : rows).map((row) => {
      const later = standard.get(keyIn(table, row));
      return columnsOf(table).map((_, column) => row[column] ?? (column < width ? "" : (later?.[column] ?? "")));
    });
  });
}

/** An empty weight or absorption used to count as 0. Names the items that now take one from the Equipment sheet. */
export function newlyListedGear(characters: readonly Character[], rules: HouseRules): string[] {
  const items = characters.flatMap(({ name, equipment = [] }) =>
    equipment.flatMap((item) => {
      const { weight, absorption } = withListedFigures(item, rules);
      return weight === item.weight && absorption === item.absorption ? [] : `${name}'s ${item.name}`;
    }),
  );
  if (items.length === 0) return [];
  return [
    `An empty weight or absorption now follows the Equipment sheet, unless you type 0: ${listedUpTo(items, 12)}.`,
  ];
}
