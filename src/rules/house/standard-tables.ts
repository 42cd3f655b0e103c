import type { CellValue } from "../../input/cells";
import type { Source } from "./setting-kinds";
import { STANDARD_SKILLS } from "./standard-skills";
import { EACH_QUARTER, forEachTable, type TableName, type TableRows } from "./tables";

export interface StandardRow {
  cells: [name: string, ...rest: CellValue[]];
  source: Source | "archive, house dice";
}

const from = (source: StandardRow["source"], rows: StandardRow["cells"][]): StandardRow[] =>
  rows.map((cells) => ({ cells, source }));

/** What a new Rules sheet starts with. After that the sheet is the authority. */
export const STANDARD_TABLES: Record<TableName, readonly StandardRow[]> = {
  Weapons: [
    ...from("archive", [
      ["Fist", "2d4-1", 4, 0, 15, "melee", "crushing"],
      ["Club", "2d4+2", 6, 1.5, 10, "melee", "crushing"],
      ["Two-handed club", "2d6+2", 12, 3, 15, "melee", "crushing"],
      ["Staff", "2d6+4", 10, 5, 5, "melee", "crushing"],
      ["Sword", "2d6+4", 10, 3, -5, "melee", "slicing"],
      ["Two-handed sword", "2d8+7", 20, 6, -20, "melee", "slicing"],
      ["Katana", "2d8+3", 10, 3.5, 0, "melee", "slicing"],
      ["Wakizashi", "2d8+1", 6, 2, -5, "melee", "slicing"],
      ["Bastard sword", "2d8+6", 10, 3.5, -15, "melee", "chopping"],
      ["Shield bash", "1d6+1", 3, 0, 0, "melee", "crushing"],
      ["Dagger", "2d4+2", 5, "", 10, "melee", "piercing"],
      ["Stiletto", "2d4+2", 7, "", 5, "melee", "piercing"],
      ["Thrown dagger", "2d4+2", 4, "", -10, "thrown", "piercing"],
      ["Kick", "2d6-1", 6, 1, 0, "melee", "crushing"],
    ]),
    ...from("house default", [
      ["Knife", "2d4", 5, 0.5, 5, "melee", "piercing"],
      ["Spear", "2d6+2", 10, 6, 0, "melee", "piercing"],
      ["Axe", "2d6+5", 12, 2.5, -10, "melee", "chopping"],
      ["Mace", "2d6+3", 10, 2, 0, "melee", "crushing"],
      ["Thrown spear", "2d6+2", 10, 6, -10, "thrown", "piercing"],
      ["Bow", "2d6+1", 12, "", -10, "missile", "piercing"],
      ["Crossbow", "2d8+2", 30, "", 5, "missile", "piercing"],
      ["Sling", "2d4+1", 12, "", -15, "missile", "crushing"],
      ["Pistol", "3d6", 4, 0.5, 0, "missile", ""],
      ["Rifle", "4d6", 8, 3.5, 0, "missile", ""],
    ]),
  ],
  Armour: [],
  Gear: [],
  Spells: [
    ...from("archive, house dice", [
      ["PSI Attack", "", -5, 8, 4, 0.5, "2d6", "POW", "A blow to the mind"],
      ["Matter Blast", "", -20, 48, 6, 1, "4d6", "HTK", "A blow to the body"],
    ]),
    ...from("archive", [
      ["Summon Sunlight", "", -30, 20, 20, "", "", "", ""],
      ["Teleport", "", -50, 20, 20, "", "", "", ""],
    ]),
    ...from("house default", [["Power Blast", "", 0, 8, 4, 0.5, "2d6", "POW", "Raw power, thrown at a mind"]]),
  ],
  Situations: from("archive", [
    [EACH_QUARTER, -10, 10],
    ["Surprised", -30, 40],
    ["Dazed", -15, 15],
    ["Stunned", -30, 30],
    ["Double stunned", -60, 60],
    ["Higher ground", 10, -10],
    ["Mounted", -20, 20],
    ["Swimming", -40, -20],
    ["Crawling", -20, 20],
    ["Flanked", -20, 20],
    ["Attacked from the rear", -40, 40],
    ["Florentine", -40, 0],
    ["Off hand", -20, 0],
    ["Berserk", 10, 30],
    ["Called shot: high, middle or low", -20, 0],
    ["Called shot: arm or leg", -45, 0],
    ["Called shot: head", -60, 0],
    ["Called shot: small target", -90, 0],
    ["Called shot: exact location", -120, 0],
    ["Invisible opponent", 0, -100],
    ["Each level of hold", -20, 20],
    ["Falling or unstable", -40, 0],
    ["Helpless or immobile", 0, 80],
    ["Each ally in the same fight", 10, 0],
    ["Each 10% of cover", 0, -10],
  ]),
  Ranges: from("archive", [
    ["Point blank", 40, 8, 0.25],
    ["Short", 0, 0, 1],
    ["Medium", -20, -2, 2],
    ["Long", -40, -4, 20],
    ["Extra long", -160, -8, 40],
  ]),
  Skills: STANDARD_SKILLS,
};

export const STANDARD_ROWS: TableRows = forEachTable((table) => STANDARD_TABLES[table].map(({ cells }) => cells));
