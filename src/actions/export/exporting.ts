import { checkFileSize } from "../../formats/import";
import { fileText } from "../../formats/json/json-files";
import { rulesToCarry } from "../../formats/sharing/carried-rules";
import { findByName } from "../../input/names";
import { SHEET_KINDS } from "../../sheets/core/kinds";
import { takeSnapshot } from "../../workbook/snapshot";
import type { Workbook } from "../../workbook/workbook";
import { characterToExport, completeCampaignIn, packageToExport } from "../../workbook/campaign-export";
import { leftOutOfCampaign, leftOutOfSheet } from "./omissions";

export interface Exported {
  text: string;
  /** A sentence for each thing that the file cannot hold. */
  leftOut: string[];
}

async function exportSheet(workbook: Workbook, name: string): Promise<Exported> {
  const snapshot = await takeSnapshot(workbook, { sheets: [name] });
  const kind = findByName(snapshot.entries, name)?.kind === "package" ? "package" : "character";
  const leftOut = leftOutOfSheet(snapshot.sheet(name, kind), snapshot);
  const content = (kind === "package" ? packageToExport : characterToExport)(snapshot, name);
  return { text: fileText(kind, { ...content, houseRules: rulesToCarry(content, snapshot.ruleBook) }), leftOut };
}

async function exportCampaign(workbook: Workbook): Promise<Exported> {
  const snapshot = await takeSnapshot(workbook, { kinds: SHEET_KINDS, formats: true });
  const leftOut = leftOutOfCampaign(snapshot);
  const text = fileText("campaign", completeCampaignIn(snapshot));
  checkFileSize("The campaign", new TextEncoder().encode(text).length, true);
  return { text, leftOut };
}

/** Exports the character or package on `sheet`, or else the whole campaign. It refuses what an import would refuse. */
export function exportFile(workbook: Workbook, sheet?: string): Promise<Exported> {
  return sheet === undefined ? exportCampaign(workbook) : exportSheet(workbook, sheet);
}
