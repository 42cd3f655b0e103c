import { type Character, type SkillPackage, withoutBlanks } from "../../character/model/character";
import { isOffered } from "../../character/packages/offer";
import { withGearHandedOver } from "../../character/packages/packages";
import { findSetting } from "../../rules/house/house-rules";
import type { RuleBook } from "../../rules/house/rule-book";
import { forEachTable, headersOf } from "../../rules/house/tables";
import { checked } from "../json/json-files";
import { type CampaignFile, campaignSchema } from "../json/schemas/campaign";
import { characterSchema } from "../json/schemas/character";
import { packageSchema } from "../json/schemas/package";
import { withoutUnknownFields } from "../json/unknown-fields";
import { type Copy, fingerprint, type ExistingCharacter, versionOf } from "./copy-records";

// A shared copy is built up from what players may see, rather than cut down from the campaign, so that anything added
// to campaigns in a later release stays private by default.

/** A campaign's rules and packages, the GM's own included. */
export interface Setting {
  ruleBook: RuleBook;
  packages: readonly SkillPackage[];
}

/** Deliberately not in the schema, so that a workbook stores and exports it with the file's other unknown fields. */
const SHARED_ID = "sharedCopy";

export function sharedIdOf(campaign: CampaignFile): string | undefined {
  const id = campaign[SHARED_ID];
  return typeof id === "string" ? id : undefined;
}

/** The character's inputs and history. Its packages keep only what its figures and warnings need. */
function playersView(character: Character): Character {
  const { packages = [], ...inputs } = withoutUnknownFields(withGearHandedOver(character), characterSchema);
  return withoutBlanks({
    ...inputs,
    packages: packages.map(({ name, type, requirements, skills }) => ({
      ...withoutBlanks({ name, type, requirements }),
      skills,
    })),
    records: undefined,
  });
}

/** The rules without the GM's own notes among the settings or beside the tables. */
function playersRuleBook({ settings, tables }: RuleBook): Pick<CampaignFile, "rules" | "tables"> {
  const known = settings.filter(([key]) => findSetting(String(key)));
  return {
    rules: Object.fromEntries(known.map(([key, value = ""]) => [String(key), value])),
    tables: forEachTable((table) =>
      tables[table].filter(([name]) => name !== "").map((row) => row.slice(0, headersOf(table).length)),
    ),
  };
}

/** What a player may see of a campaign. Without a character, it is the kit to build one in. */
export function sharedCopy({ ruleBook, packages }: Setting, shared?: ExistingCharacter): CampaignFile {
  // Random, so that two copies of the same character are tracked separately.
  const id = Math.random().toString(36).slice(2);
  const characters = (shared ? [shared] : []).map(({ tab, character }) => {
    const seen = playersView(character);
    const copy: Copy = { id, tab: fingerprint(tab), base: versionOf(seen) };
    return { ...seen, records: { copy } };
  });
  const offered = packages.filter((design) => isOffered(design, { players: true }));
  const designs = offered.map((design) => withoutUnknownFields(design, packageSchema));
  const tabOrder = [...characters, ...designs].map(({ name }) => name);
  return checked(
    { characters, packages: designs, ...playersRuleBook(ruleBook), tabOrder, [SHARED_ID]: id },
    campaignSchema,
  );
}
