import { type CampaignFile, ruleBookOf } from "../../formats/json/schemas/campaign";
import { bookletOf } from "../../formats/pages/booklet";
import { characterPage } from "../../formats/pages/character-page";
import { copyIn } from "../../formats/sharing/copy-records";
import { sharedCopy, sharedIdOf } from "../../formats/sharing/shared-copy";
import { completeCampaignIn } from "../../workbook/campaign-export";
import { takeSnapshot } from "../../workbook/snapshot";
import type { Workbook } from "../../workbook/workbook";

/**
 * Reads only the rules, the packages and the character on `sheet`, so that an error on another sheet does not block it.
 */
async function partOfCampaign(workbook: Workbook, sheet?: string, withPackages?: boolean): Promise<CampaignFile> {
  const snapshot = await takeSnapshot(workbook, {
    kinds: withPackages ? ["package"] : [],
    sheets: sheet ? [sheet] : [],
  });
  if (sheet) snapshot.sheet(sheet, "character");
  return completeCampaignIn(snapshot);
}

/** What a player may see: the setting, and the character on `sheet`. */
export async function copyForPlayer(workbook: Workbook, sheet?: string): Promise<CampaignFile> {
  const campaign = await partOfCampaign(workbook, sheet, true);
  const [character] = campaign.characters;
  const setting = { ruleBook: ruleBookOf(campaign), packages: campaign.packages ?? [] };
  return sharedCopy(setting, character && { tab: character.tab ?? "", character });
}

/** The file that a player sends back: the character, its record of the copy that it came from, and the rules. */
export async function copyForGm(workbook: Workbook, sheet: string): Promise<CampaignFile> {
  return { ...(await partOfCampaign(workbook, sheet)), tabOrder: undefined };
}

/** "copy" if the GM shared this character, and "kit" if it was built in a workbook that the GM shared. */
export async function originOf(workbook: Workbook, sheet: string): Promise<"copy" | "kit" | undefined> {
  const campaign = await partOfCampaign(workbook, sheet);
  return campaign.characters.some(copyIn) ? "copy" : sharedIdOf(campaign) ? "kit" : undefined;
}

interface Page {
  title: string;
  text: string;
}

/** The page of a shared copy's character, or the booklet of a copy without one. */
export function pageOf(copy: CampaignFile, script?: string): Page {
  const [character] = copy.characters;
  if (!character) return { title: "The setting", text: bookletOf(copy) };
  return { title: character.name, text: characterPage({ character, ruleBook: ruleBookOf(copy) }, script) };
}

/** A character's page is made without reading the package sheets, so that an error on one does not block it. */
export async function readPage(workbook: Workbook, sheet?: string, script?: string): Promise<Page> {
  if (!sheet) return pageOf(await copyForPlayer(workbook));
  const campaign = await partOfCampaign(workbook, sheet);
  const [shared] = campaign.characters.map((character) => ({ tab: sheet, character }));
  return pageOf(sharedCopy({ ruleBook: ruleBookOf(campaign), packages: [] }, shared), script);
}
