import { upgradeWorkbook } from "../../src/actions/upgrade/upgrade";
import { beside, locate } from "../../src/sheets/core/cells";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { releasedTable } from "../support/table";

test("the upgrade splits the Rules sheet, keeps a GM's rows, and lists the load that an empty weight gains", async () => {
  const table = await releasedTable(2);
  const rules = await table.cells("Rules");
  const spare = locate(rules, "End of the weapons");
  ["Whip", "1d6", 7].forEach((value, column) => table.type("Rules", { row: spare.row - 1, column }, value));
  table.type("Rules", beside(locate(rules, "X-Bow", { columns: 1 })), "DXF");
  table.type("Pat", (await table.character("Pat")).itemCell("Torch", "Weight (lb)"), "");
  const load = async () => (await table.formulaResult('=BT.GET(bt_Pat,"Load")'))[0][0];
  expect(await load()).toBe(0);

  const { changed } = await upgradeWorkbook(table.workbook);
  expect(await load()).toBe(3 * 1);
  expect(changed).toContainEqual(expect.stringMatching(/^Pat, .*was 0, now 3$/));
  const tabs = table.sheetNames();
  expect(tabs.slice(tabs.indexOf("Rules")).slice(0, 3)).toEqual(["Rules", "Skill list", "Equipment"]);
  const { ruleBook, rules: now } = await takeSnapshot(table.workbook);
  expect([ruleBook.tables.Weapons[0][0], now.skills.find("Crossbow").factor]).toEqual(["Whip", "DXF"]);
  expect((await table.cells("Rules")).values[2][0]).toBe("");
});
