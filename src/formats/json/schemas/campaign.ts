import * as z from "zod";
import { LIMITS } from "../../../input/limits";
import { type RuleBook, STANDARD_RULE_BOOK } from "../../../rules/house/rule-book";
import { forEachTable } from "../../../rules/house/tables";
import { fromVersion2 } from "../../older/rules-version-2";
import { cell, header, list } from "../file-formats";
import { characterSchema } from "./character";
import { comparisonSchema } from "./comparison";
import { fightSchema } from "./fight";
import { foesSchema } from "./foes";
import { logSchema } from "./log";
import { packageSchema } from "./package";
import { optional } from "./parts";
import { partySchema } from "./party";
import { rosterSchema } from "./roster";
import { ruleBookSchema } from "./rules";

/** The name that a sheet had. Others refer to it by that; a character or package without one goes by its own name. */
const tab = z.string().optional();

export const campaignSchema = z.looseObject({
  ...header("campaign"),
  characters: list(characterSchema.extend({ tab, carriedFights: z.string().optional() }), LIMITS.characters),
  ...optional({
    packages: z.array(packageSchema.extend({ tab })),
    rules: z.record(z.string(), cell),
    tables: ruleBookSchema.shape.tables.partial(),
    rulesTab: z.string(),
    comparisons: z.array(comparisonSchema.extend({ tab })),
    roster: rosterSchema.extend({ tab }),
    party: partySchema.extend({ tab }),
    foes: z.array(foesSchema.extend({ tab })),
    fights: z.array(fightSchema.extend({ tab }).loose()),
    logs: z.array(logSchema.extend({ tab })),
    tabOrder: z.array(z.string()),
  }),
});

export type CampaignFile = z.infer<typeof campaignSchema>;

/** A setting or table that the file leaves out is the standard one. Version 2 had no table of armour. */
export function ruleBookOf({ rules = {}, tables = {} }: CampaignFile): RuleBook {
  const current = forEachTable((table) => tables[table] ?? STANDARD_RULE_BOOK.tables[table]);
  return { settings: Object.entries(rules), tables: tables.Armour ? current : fromVersion2(tables) };
}
