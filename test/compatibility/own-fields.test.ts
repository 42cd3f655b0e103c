import { handMoney } from "../../src/actions/campaign/handouts";
import { upgradeWorkbook } from "../../src/actions/upgrade/upgrade";
import { importFiles } from "../../src/formats/import";
import { withUnknownFields } from "../../src/formats/json/unknown-fields";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { below, beside, findLabel, locate } from "../../src/sheets/core/cells";
import { ordinary } from "../support/characters";
import { releasedTable } from "../support/table";

test("a user's own field is kept, although the format has since taken its name", () => {
  const file = ordinary({ purse: "12 gp", history: "Born at sea", equipment: [{ name: "Nails", quantity: "a few" }] });
  const { character, warnings } = importFiles([{ name: "pat.json", text: JSON.stringify(file) }], DEFAULT_RULES);
  expect(character).toMatchObject({
    "x-purse": "12 gp",
    "x-history": "Born at sea",
    equipment: [{ "x-quantity": "a few" }],
  });
  expect(warnings).toContain('"purse" is not in the form that the add-in uses. It is kept as "x-purse".');
});

test("such a field on an upgraded sheet does not replace what the sheet holds", () => {
  expect(withUnknownFields({ purse: 30 }, [[["purse"], 12]])).toEqual({ purse: 30, "x-purse": 12 });
});

test("a purse in words leaves an old sheet working, survives the upgrade, and is not paid over", async () => {
  const table = await releasedTable(1);
  const row = below(locate(await table.cells("Pat"), "Packages, advantages, adjustments"), 5);
  table.type("Pat", row, "Purse");
  table.type("Pat", beside(row), "12 gp");
  async function expectKept() {
    const pat = await table.character("Pat");
    expect([pat.figure("HTK"), pat.status]).toEqual([30, expect.stringContaining('Purse is "12 gp"')]);
    expect(findLabel(pat.sheet, "12 gp")).toBeDefined();
  }
  await expectKept();
  await upgradeWorkbook(table.workbook);
  await expectKept();
  await expect(handMoney(table.workbook, undefined, ["Pat"], 5)).rejects.toThrow("Type it as a number first");
  await expectKept();
});
