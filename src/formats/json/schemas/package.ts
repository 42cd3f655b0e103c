import * as z from "zod";
import type { SkillPackage } from "../../../character/model/character";
import { LIMITS, RANK, REQUIRED_LEVEL } from "../../../input/limits";
import { CAMPAIGNS, PACKAGE_TYPES } from "../../../rules/building/pools";
import { MOST_IN_A_ROLE } from "../../../rules/rolling/chance";
import { header, list } from "../file-formats";
import { itemSchema } from "./item";
import { name, number, optional, word } from "./parts";

// A sheet keeps all the requirements in one cell, so a name cannot contain these separators.
const requirementName = name.regex(
  /^(?!.*(;|\d[+)]*(,| and) ))/,
  'must not hold a semicolon, or a comma or "and" after a number',
);

export const packageSchema = z.looseObject({
  ...header("package"),
  name: name.regex(/^(?!.*\([\d.,]+\) ?;)/, 'must not hold a number in brackets before a semicolon, like "(2);"'),
  type: word(PACKAGE_TYPES),
  ...optional({
    description: z.string().max(LIMITS.descriptionLength),
    requirements: list(z.looseObject({ name: requirementName, level: number(REQUIRED_LEVEL) }), LIMITS.requirements),
    offeredIn: list(word(CAMPAIGNS), CAMPAIGNS.length),
    gmOnly: z.boolean(),
  }),
  skills: list(
    z.looseObject({
      name,
      rank: number(RANK),
      ...optional({ factor: name, general: name, secondaries: list(name, MOST_IN_A_ROLE) }),
    }),
    LIMITS.packageSkills,
  ),
  gear: list(itemSchema).optional(),
}) satisfies z.ZodType<SkillPackage>;
