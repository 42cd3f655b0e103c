import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtWorkbook } from "../playground/xlsx/build";
import { draftRoster } from "../src/actions/campaign/roster";
import { addSampleCampaign } from "../src/actions/campaign/sample-campaign";
import { SheetPlan } from "../src/sheets/core/plan";
import { STYLES, TAB_COLORS } from "../src/sheets/core/styles";
import { transact } from "../src/workbook/transaction/draft";
import type { Workbook } from "../src/workbook/workbook";

function addBlankCampaign(workbook: Workbook): Promise<void> {
  return transact(workbook, {}, (draft) => {
    draft.show(draftRoster(draft, []).sheet);
    draft.rulesSheet();
  });
}

const FIRST_STEPS = [
  "Open the Bardic Tales pane before you change anything: it is on the Home tab.",
  "Until the pane has opened, Excel does not know the BT functions, and an edit turns figures into #NAME?.",
  "If that has happened, open the pane and choose Check workbook, under Campaign.",
  "Then go to the Roster tab. You may delete this one.",
];

function addFirstSteps(workbook: Workbook): Promise<void> {
  return transact(workbook, {}, (draft) => {
    const plan = new SheetPlan(draft.claimSheetName("Start here"));
    plan.row(0, 0, ["Start here"], STYLES.title);
    FIRST_STEPS.forEach((step, index) => plan.row(2 + index, 0, [step], { bold: index === 0 }));
    draft.add(plan.changes({ widths: [720], tabColor: TAB_COLORS.copy }));
    draft.add([{ type: "move sheet", sheet: plan.name, to: 0 }]);
    draft.show(plan.name);
  });
}

const WORKBOOKS = { "blank-campaign.xlsx": addBlankCampaign, "sample-campaign.xlsx": addSampleCampaign };

/** The workbooks that the site's home page offers. */
export async function writeDownloads(folder: string): Promise<void> {
  for (const [name, fill] of Object.entries(WORKBOOKS)) {
    const bytes = await builtWorkbook(async (workbook) => {
      await fill(workbook);
      await addFirstSteps(workbook);
    });
    writeFileSync(join(folder, name), bytes);
  }
}
