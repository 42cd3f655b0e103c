import { FUNCTIONS_WITH_RULES } from "../../functions/functions-with-rules";
import { addMissingRules, findMissingRules } from "../../src/actions/formulas/missing-rules";
import { KAY } from "../../src/character/library/characters";
import { HOSTS, tableWith } from "../support/table";

const FORMULAS = [
  "=BT.COST(5)",
  "=BT.COST(4)",
  "=BT.COST(5, bt_Rules)",
  '=BT.COST(B1)+bt.cost({5,1},)&"BT.COST(5)"',
  "=BT.COST(2+3)",
  '=BT.GET(bt_Kay,"ISL left")',
  "=BT.THB(14,13)",
  "=BT.SL(100,43)",
];

test.each(HOSTS)("on %s, formulas that ignore a house rule are listed and mended", async (host) => {
  const table = await tableWith([KAY], host);
  FORMULAS.forEach((formula, row) => table.type("Sheet1", { row, column: 0 }, formula));
  table.type("Sheet1", { row: 0, column: 1 }, 5);
  await table.grid.settle();
  expect(await findMissingRules(table.workbook, FUNCTIONS_WITH_RULES)).toEqual([]);

  await table.setBeside("Rules", "Price of rank 5", 5);
  await table.grid.settle();
  const found = await findMissingRules(table.workbook, FUNCTIONS_WITH_RULES);
  expect(found.map(({ sheet, cell, isCertain }) => [sheet, cell, isCertain])).toEqual([
    ["Sheet1", "A1", true],
    ["Sheet1", "A4", true],
    ["Sheet1", "A5", false],
  ]);

  table.type("Sheet1", { row: 4, column: 0 }, "=BT.COST(1+4)");
  await table.grid.settle();
  expect(await addMissingRules(table.workbook, FUNCTIONS_WITH_RULES, found)).toBe(2);
  const { values } = await table.cells("Sheet1");
  expect([0, 3, 4].map((row) => values[row][0])).toEqual([5, "11BT.COST(5)", 6]);
});
