import { addFirstSteps } from "../../src/actions/export/first-steps";
import { importAll } from "../../src/actions/import/importing";
import type { CampaignFile } from "../../src/formats/json/schemas/campaign";
import { sharedIdOf } from "../../src/formats/sharing/shared-copy";
import { builtWorkbook } from "./build";

/** The .xlsx file of a campaign. A player's copy opens on a sheet that says what to do with it. */
export function campaignWorkbook(campaign: CampaignFile): Promise<Uint8Array> {
  const task = campaign.characters.length > 0 ? "make your changes on the next tab" : "add a character in the pane";
  return builtWorkbook(async (workbook) => {
    await importAll(workbook, [{ kind: "campaign", campaign, warnings: [] }]);
    if (sharedIdOf(campaign))
      await addFirstSteps(workbook, `Then ${task}, save this workbook, and send it to your GM.`);
  });
}
