import type { Character, SkillPackage } from "../character/model/character";
import type { RuleBook } from "../rules/house/rule-book";
import type { CampaignFile } from "./json/schemas/campaign";
import type { OwnFactor } from "./played/own-factors";
import type { StoredFigures } from "./played/played-figures";

export interface ImportedCharacter {
  kind: "character";
  character: Character;
  warnings: string[];
  /** The rules that it was made under, where its file carries them. */
  ruleBook?: RuleBook;
  /** True if it came from cells, which need not mention gear, wounds or notes. A merge then leaves those alone. */
  isPartial?: boolean;
  /** Only from a player's own workbook. */
  played?: {
    ownFactors: OwnFactor[];
    stored: StoredFigures;
    /** The warnings from reading it, which do not depend on how its own factors are handled. */
    warnings: string[];
  };
}

export interface ImportedPackage {
  kind: "package";
  skillPackage: SkillPackage;
  ruleBook?: RuleBook;
  warnings: string[];
}

export interface ImportedCampaign {
  kind: "campaign";
  campaign: CampaignFile;
  warnings: string[];
}

/** What a file holds, checked and ready to go into a workbook. */
export type Imported = ImportedCharacter | ImportedPackage | ImportedCampaign;
