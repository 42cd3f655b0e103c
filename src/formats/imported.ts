import type { Character, SkillPackage } from "../character/model/character";
import type { CampaignFile } from "./json/schemas/campaign";
import type { OwnFactor } from "./played/own-factors";
import type { StoredFigures } from "./played/played-figures";

export interface ImportedCharacter {
  kind: "character";
  character: Character;
  warnings: string[];
  /** From cells, which need not speak of gear, wounds or notes. An update then keeps those. */
  isPartial?: boolean;
  /** Only from a player's own workbook. */
  played?: {
    ownFactors: OwnFactor[];
    stored: StoredFigures;
    /** The warnings of reading it, which do not depend on what is made of its own factors. */
    warnings: string[];
  };
}

export interface ImportedPackage {
  kind: "package";
  skillPackage: SkillPackage;
  warnings: string[];
}

export interface ImportedCampaign {
  kind: "campaign";
  campaign: CampaignFile;
  warnings: string[];
}

/** What a file holds, checked and ready to go into a workbook. */
export type Imported = ImportedCharacter | ImportedPackage | ImportedCampaign;
