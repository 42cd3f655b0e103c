import { STANDARD_SKILLS } from "./standard-skills";
import { EACH_QUARTER, forEachTable, type StandardRow, type TableName, type TableRows } from "./tables";

const from = (source: StandardRow["source"], rows: StandardRow["cells"][]): StandardRow[] =>
  rows.map((cells) => ({ cells, source }));

/**
 * What a new workbook starts with. Every weight and price is a house default.
 * These rows are frozen: workbooks store only how they differ from them (see rules-text.ts).
 */
export const STANDARD_TABLES: Record<TableName, readonly StandardRow[]> = {
  Weapons: [
    ...from("archive", [
      ["Fist", "2d4-1", 4, 0, 15, "melee", "crushing", "", ""],
      ["Club", "2d4+2", 6, 1.5, 10, "melee", "crushing", 3, 1],
      ["Two-handed club", "2d6+2", 12, 3, 15, "melee", "crushing", 7, 2],
      ["Staff", "2d6+4", 10, 5, 5, "melee", "crushing", 4, 1],
      ["Sword", "2d6+4", 10, 3, -5, "melee", "slicing", 3, 20],
      ["Two-handed sword", "2d8+7", 20, 6, -20, "melee", "slicing", 7, 45],
      ["Katana", "2d8+3", 10, 3.5, 0, "melee", "slicing", 3, 60],
      ["Wakizashi", "2d8+1", 6, 2, -5, "melee", "slicing", 2, 35],
      ["Bastard sword", "2d8+6", 10, 3.5, -15, "melee", "chopping", 5, 35],
      ["Shield bash", "1d6+1", 3, 0, 0, "melee", "crushing", "", ""],
      ["Dagger", "2d4+2", 5, "", 10, "melee", "piercing", 1, 4],
      ["Stiletto", "2d4+2", 7, "", 5, "melee", "piercing", 0.5, 5],
      ["Thrown dagger", "2d4+2", 4, "", -10, "thrown", "piercing", 0.5, 3],
      ["Kick", "2d6-1", 6, 1, 0, "melee", "crushing", "", ""],
    ]),
    ...from("house default", [
      ["Knife", "2d4", 5, 0.5, 5, "melee", "piercing", 1, 2],
      ["Spear", "2d6+2", 10, 6, 0, "melee", "piercing", 5, 4],
      ["Axe", "2d6+5", 12, 2.5, -10, "melee", "chopping", 4, 8],
      ["Mace", "2d6+3", 10, 2, 0, "melee", "crushing", 4, 8],
      ["Thrown spear", "2d6+2", 10, 6, -10, "thrown", "piercing", 4, 3],
      ["Bow", "2d6+1", 12, "", -10, "missile", "piercing", 2, 15],
      ["Crossbow", "2d8+2", 30, "", 5, "missile", "piercing", 7, 30],
      ["Sling", "2d4+1", 12, "", -15, "missile", "crushing", 0.5, 1],
      ["Pistol", "3d6", 4, 0.5, 0, "missile", "", 2, 400],
      ["Rifle", "4d6", 8, 3.5, 0, "missile", "", 8, 700],
    ]),
  ],
  Armour: from("house default", [
    ["Padded jacket", 1, 6, 5],
    ["Leather jerkin", 2, 10, 10],
    ["Studded leather", 3, 16, 25],
    ["Mail shirt", 4, 22, 75],
    ["Plate armour", 7, 50, 400],
    ["Helmet", 1, 4, 10],
    ["Flight suit", 2, 8, 300],
    ["Ballistic vest", 4, 6, 500],
  ]),
  Gear: from("house default", [
    ["Arrow", 0.1, 0.1],
    ["Backpack", 2, 2],
    ["Bedroll", 5, 1],
    ["Book", 3, 20],
    ["Crossbow bolt", 0.15, 0.2],
    ["Day's rations", 1, 0.5],
    ["Healer's kit", 3, 10],
    ["Lantern", 2, 5],
    ["Lock picks", 0.5, 15],
    ["Lute", 3, 25],
    ["Rope", 10, 1],
    ["Shield", 8, 8],
    ["Tent", 20, 10],
    ["Tinderbox", 0.5, 1],
    ["Torch", 1, 0.1],
    ["Waterskin", 4, 1],
  ]),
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
