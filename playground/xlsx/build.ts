import { addFirstSteps } from "../../src/actions/export/first-steps";
import { importAll } from "../../src/actions/import/importing";
import type { CampaignFile } from "../../src/formats/json/schemas/campaign";
import { sharedIdOf } from "../../src/formats/sharing/shared-copy";
import type { Workbook } from "../../src/workbook/workbook";
import { createHeadlessGrid } from "../headless";
import { writeXlsx } from "./write";

/** The .xlsx file of a workbook that `fill` has made from nothing, with every result calculated. */
export async function builtWorkbook(
  fill: (workbook: Workbook) => Promise<unknown>,
  valuesOnly: boolean = false,
): Promise<Uint8Array> {
  const grid = createHeadlessGrid();
  try {
    const blank = grid.sheets.getActiveSheet();
    await fill(grid.workbook);
    const activeSheetId = grid.sheets.getActiveSheet().getSheetId();
    grid.sheets.deleteSheet(blank);
    await grid.settle();
    return (await writeXlsx(grid.contents(), { activeSheetId, valuesOnly })).bytes;
  } finally {
    grid.dispose();
  }
}

/** The .xlsx file of a campaign. A player's copy opens on a sheet that says what to do with it. */
export function campaignWorkbook(campaign: CampaignFile): Promise<Uint8Array> {
  const task = campaign.characters.length > 0 ? "make your changes on the next tab" : "add a character in the pane";
  return builtWorkbook(async (workbook) => {
    await importAll(workbook, [{ kind: "campaign", campaign, warnings: [] }]);
    if (sharedIdOf(campaign))
      await addFirstSteps(workbook, `Then ${task}, save this workbook, and send it to your GM.`);
  });
}
