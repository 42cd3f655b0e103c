import { beside, locate, valueAt } from "../../src/sheets/core/cells";
import { doubleClickAndUndo, expectAccessible, openExcelPane, useSite } from "../support/browser";
import { ordinary } from "../support/characters";
import { tableWith } from "../support/table";

const site = useSite();

test("restoring rules says what would stop counting, is done once, and can be undone", async () => {
  const table = await tableWith([ordinary()], "Excel");
  await table.setBeside("Rules", "House factor 1", "PSF");
  await table.setBeside("Equipment", "Club", "9d6");

  (await table.character("Pat")).addSkill({ Skill: "Mind whip", Factor: "PSF", Rank: 6 });
  await table.grid.settle();

  const ui = await openExcelPane(site, table);
  await ui.view("Campaign");
  await ui.unfold("House rules");
  await ui.press("Show changed rules");
  await ui.text('On "Pat", Mind whip (PSF) would have no factor').waitFor();
  await expectAccessible(ui);

  await ui.field("House factor 1: PSF → empty").uncheck();
  await ui.text("would have no factor").waitFor({ state: "hidden" });
  await doubleClickAndUndo(ui, "Restore", async () => {
    const valueBeside = (sheet, label) => valueAt(sheet, beside(locate(sheet, label)));
    expect(valueBeside(await table.cells("Rules"), "House factor 1")).toBe("PSF");
    expect(valueBeside(await table.cells("Equipment"), "Club")).toBe("2d4+2");
  });
});
