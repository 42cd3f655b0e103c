import type { CampaignFile } from "../../src/formats/json/schemas/campaign";
import { messageOf } from "../../src/input/errors";
import { campaignWorkbook } from "./build";

// Turns a campaign into an .xlsx file for the pane, which has no spreadsheet engine of its own in Excel.

onmessage = ({ data }: MessageEvent<CampaignFile>): void =>
  void campaignWorkbook(data).then(
    (bytes) => postMessage({ bytes }),
    (thrown: unknown) => postMessage({ error: messageOf(thrown) }),
  );
