import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtWorkbook } from "../playground/xlsx/build";
import { draftRoster } from "../src/actions/campaign/roster";
import { addSampleCampaign } from "../src/actions/campaign/sample-campaign";
import { addFirstSteps } from "../src/actions/export/first-steps";
import { transact } from "../src/workbook/transaction/draft";
import type { Workbook } from "../src/workbook/workbook";

function addBlankCampaign(workbook: Workbook): Promise<void> {
  return transact(workbook, {}, (draft) => {
    draft.show(draftRoster(draft, []).sheet);
    draft.rulesSheet();
  });
}

const WORKBOOKS = { "blank-campaign.xlsx": addBlankCampaign, "sample-campaign.xlsx": addSampleCampaign };

/** The workbooks that the site's home page offers. */
export async function writeDownloads(folder: string): Promise<void> {
  for (const [name, fill] of Object.entries(WORKBOOKS)) {
    const bytes = await builtWorkbook(async (workbook) => {
      await fill(workbook);
      await addFirstSteps(workbook, "Then go to the Roster tab.");
    });
    writeFileSync(join(folder, name), bytes);
  }
}
