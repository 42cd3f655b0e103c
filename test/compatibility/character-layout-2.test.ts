import { readXlsx } from "../../playground/xlsx/read";
import { inputsOf, readCharacterSheet } from "../../src/sheets/character/read";
import { area, beside, locate, valueAt, valuesIn, withPlaced } from "../../src/sheets/core/cells";
import { BT } from "../support/bt";
import { fixture } from "../support/fixtures";
import { openTable } from "../support/table";

/** Pat's sheet as the second release saved it. */
let sheet;
beforeAll(async () => {
  const { data } = await readXlsx(new Uint8Array(fixture("campaign.xlsx", 2)));
  sheet = await openTable("playground", { trustsResults: true }, data).cells("Pat");
});

test("a layout 2 sheet gets its results in the columns and rows that it counts on", () => {
  const { all, stats, skills, gear, cards } = inputsOf(sheet);
  const rules = [[valueAt(sheet, beside(all, 3))]];
  const workings = BT.SHEET(valuesIn(sheet, all));
  expect(workings[0].slice(0, 10).join()).toBe("Key,Value,Name,Remark,Damage,Cost,ACT,Penalty,Pierce,Primary");
  expect([workings[0].length, workings.at(-1)[0]]).toEqual([24, "Main damage"]);
  expect(BT.SKILLROWS(valuesIn(sheet, stats), valuesIn(sheet, skills), rules)[0].join()).toBe(
    "Notes,DAM,SPD,INIT,ACT,CSN,Points,Next,Rank,Chance",
  );
  expect(BT.GEARROWS(valuesIn(sheet, gear), rules)).toEqual([
    ["Notes", "", "", "", "Damage", "WSD", "Diff.", "Use", "Armour", "Pounds"],
    ["", "", "", "", "", "", "", "", "", 3],
  ]);
  expect(valuesIn(sheet, area(cards.row, 0, 1, 2))).toEqual([["Damage", "Cost"]]);
  expect(BT.GET(valuesIn(sheet, all), "HTK left")).toBe(15);
});

test("its ticks are parted at semicolons, except inside the name of one of its skills", () => {
  const { skills } = inputsOf(sheet).lists;
  const { row, column } = locate(sheet, "Ticked for experience");
  const edited = withPlaced(sheet, [
    { row: skills.rows[1], column: skills.columns.get("Skill"), input: "Lore; old" },
    { row: row + 1, column, input: "Sword; Lore; old;Stealth" },
  ]);
  expect(readCharacterSheet(edited).character.ticked).toEqual(["Sword", "Lore; old", "Stealth"]);
});
