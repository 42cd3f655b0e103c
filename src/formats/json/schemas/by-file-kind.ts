import { campaignSchema } from "./campaign";
import { characterSchema } from "./character";
import { packageSchema } from "./package";
import { carriedRulesSchema } from "./rules";

const carried = { houseRules: carriedRulesSchema.optional() };

export const SCHEMAS = {
  character: characterSchema.extend(carried),
  package: packageSchema.extend(carried),
  campaign: campaignSchema,
};
