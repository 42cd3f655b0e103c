import { importAll } from "../../src/actions/import/importing";
import type { CampaignFile } from "../../src/formats/json/schemas/campaign";
import { builtWorkbook } from "./build";

export const campaignWorkbook = (campaign: CampaignFile): Promise<Uint8Array> =>
  builtWorkbook((workbook) => importAll(workbook, [{ kind: "campaign", campaign, warnings: [] }]));
