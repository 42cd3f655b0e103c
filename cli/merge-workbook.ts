import { createHeadlessGrid } from "../playground/headless";
import { campaignWorkbook } from "../playground/xlsx/build";
import { readXlsx } from "../playground/xlsx/read";
import { writeXlsx } from "../playground/xlsx/write";
import { CHARACTERS_ONLY } from "../src/actions/import/campaign-merge";
import type { ImportChoices } from "../src/actions/import/import-plan";
import { importAll } from "../src/actions/import/importing";
import type { FileBytes } from "../src/actions/import/read-files";
import { isWorkbookFile } from "../src/actions/import/workbook-file";
import { upgradeWorkbook } from "../src/actions/upgrade/upgrade";
import type { Imported } from "../src/formats/imported";
import type { CampaignFile } from "../src/formats/json/schemas/campaign";
import { takeSnapshot } from "../src/workbook/snapshot";

/** A workbook is opened and merged in place, as the pane would, so the GM's own sheets stay. */
export async function mergedWorkbook(
  file: FileBytes,
  merged: CampaignFile,
  imports: readonly Imported[],
  choices: ImportChoices,
): Promise<{ bytes: Uint8Array; warnings: string[] }> {
  if (!isWorkbookFile(file.bytes)) return { bytes: await campaignWorkbook(merged), warnings: [] };
  const { data, lost } = await readXlsx(file.bytes);
  const grid = createHeadlessGrid({}, data);
  try {
    await grid.settle();
    const isOutdated = (await takeSnapshot(grid.workbook)).outdated.length > 0;
    const upgrade = isOutdated ? await upgradeWorkbook(grid.workbook) : undefined;
    await importAll(grid.workbook, imports, { ...choices, ...CHARACTERS_ONLY });
    await grid.settle();
    const { bytes, leftOut } = await writeXlsx(grid.contents(), {
      activeSheetId: grid.sheets.getActiveSheet().getSheetId(),
    });
    const warnings = [
      ...(upgrade
        ? ["The sheets had an earlier release's layout, and are upgraded. The old tabs are kept, hidden."]
        : []),
      ...(upgrade?.warnings ?? []),
      ...(upgrade?.changed ?? []),
      ...[...lost, ...leftOut].map(
        (what) => `The new workbook is without ${what}. Merging in Excel's pane keeps everything.`,
      ),
    ];
    return { bytes, warnings };
  } finally {
    grid.dispose();
  }
}
