import * as z from "zod";
import { SKILLS_IN_FIGURES } from "../../../character/evaluate/figures";
import { NATIVE_FIELDS } from "../../../character/evaluate/skill-bonuses";
import { type Character, ROLES, SPEED_STATS } from "../../../character/model/character";
import { AMOUNT, type Bounds, LIMITS, MODIFIER, MONEY, RANK, STAT, TRAIT_LEVEL, WEIGHT } from "../../../input/limits";
import { SEXES } from "../../../rules/building/body";
import { CAMPAIGNS } from "../../../rules/building/pools";
import { SAVES, STATS } from "../../../rules/building/stats";
import { MOST_IN_A_ROLE } from "../../../rules/rolling/chance";
import { EXCHANGE, WEIGHT_DIFF } from "../../tables/detail-fields";
import { LEDGER_TEXT_LENGTH } from "../../tables/ledger-fields";
import { header, list } from "../file-formats";
import { itemSchema } from "./item";
import { inches, pounds } from "./measures";
import { packageSchema } from "./package";
import { name, number, optional, sameFor, word } from "./parts";

const ROLL: Bounds = { min: 1, max: 100, whole: true };

const skillSchema = z.looseObject({
  name,
  ...optional({
    factor: name,
    rank: number(RANK),
    general: name,
    secondaries: list(name, MOST_IN_A_ROLE),
    tertiaries: list(name, MOST_IN_A_ROLE),
    supports: list(name, 12),
    related: name,
    speed: word(SPEED_STATS),
    bonus: number(MODIFIER),
    packagePoints: number(AMOUNT),
  }),
});

const actionSchema = z.looseObject(
  optional({
    ...sameFor(["skill", "weapon", "situation"], name),
    ...sameFor(["roll", "secondRoll"], number(ROLL)),
    ...sameFor(["modifiers", "targetDef", "speedPenalty"], number(MODIFIER)),
    doubleTime: z.boolean(),
    supports: list(name, 12),
  }),
);

const ledgerLineSchema = z.looseObject({
  when: z.string(),
  skill: z.string().min(1).max(LEDGER_TEXT_LENGTH),
  ...optional({
    ...sameFor(["from", "to"], z.union([number(MONEY), z.string().max(LEDGER_TEXT_LENGTH)])),
    cause: z.string().max(LEDGER_TEXT_LENGTH),
  }),
});

export const characterSchema = z.looseObject({
  ...header("character"),
  name,
  stats: z.looseObject(sameFor(STATS, number(STAT))),
  ...optional({
    role: word(ROLES),
    campaign: word(CAMPAIGNS),
    inPlay: z.boolean(),
    height: inches,
    weightDiff: pounds(WEIGHT_DIFF),
    weight: pounds(WEIGHT),
    sex: word(SEXES),
    restHours: number(AMOUNT),
    awardedPoints: number(AMOUNT),
    purse: number(MONEY),
    statPointsExchanged: number(EXCHANGE),
    ...sameFor(
      ["age", "maturity", "mdfBase", "wounds", "powWounds", "endSpent", "menSpent", "ext", "mext", "metaExt"],
      number(AMOUNT),
    ),
    ...sameFor([...SKILLS_IN_FIGURES, ...Object.values(NATIVE_FIELDS)], name),
    packages: list(packageSchema.omit({ description: true, offeredIn: true, gmOnly: true }), 30),
    skills: list(skillSchema, LIMITS.skills),
    advantages: list(z.looseObject({ name, level: number(TRAIT_LEVEL) }), 40),
    adjustments: z.record(name, number(MODIFIER)),
    saveSkills: z.partialRecord(z.enum(SAVES), name),
    equipment: list(itemSchema),
    actions: list(actionSchema),
    ticked: list(name, LIMITS.skills),
    history: list(ledgerLineSchema, LIMITS.history),
    records: z.record(z.string(), z.unknown()),
    notes: z.string().max(30_000),
  }),
}) satisfies z.ZodType<Character>;
