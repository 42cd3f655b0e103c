import { campaignSchema } from "./campaign";
import { characterSchema } from "./character";
import { packageSchema } from "./package";

export const SCHEMAS = { character: characterSchema, package: packageSchema, campaign: campaignSchema };
