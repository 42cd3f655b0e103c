import * as z from "zod";
import { type Character, ROLES, type SkillPackage, SPEED_STATS, WEAPON_TYPES } from "../character/character";
import { AMOUNT, type Bounds, HEIGHT, LIMITS, MODIFIER, RANK, STAT, TRAIT_LEVEL, WEIGHT, WSD } from "../input/limits";
import { SEXES } from "../rules/body";
import { MOST_IN_A_ROLE } from "../rules/chance";
import { CAMPAIGNS, PACKAGE_TYPES } from "../rules/pools";
import { SAVES } from "../rules/saves";
import { STATS } from "../rules/stats";
import { EXCHANGE, WEIGHT_DIFF } from "./detail-fields";
import { name, number, optional, sameFor, word } from "./schema-parts";

export const FORMAT_VERSION = 1;
export const FORMATS = {
  character: "bardic-tales/character",
  package: "bardic-tales/package",
  campaign: "bardic-tales/campaign",
} as const;
export type FileKind = keyof typeof FORMATS;

export const ROLL: Bounds = { min: 1, max: 100, whole: true };

// Every object is loose, so that fields from other tools and later releases pass through.
const header = (kind: FileKind): Record<"format" | "version", z.ZodOptional> =>
  optional({ format: z.literal(FORMATS[kind]), version: number({ min: 1, max: FORMAT_VERSION, whole: true }) });
const list = <Entry extends z.ZodType>(entry: Entry, most: number = LIMITS.listEntries): z.ZodArray<Entry> =>
  z.array(entry).max(most);
const cell = z.union([z.string(), z.number(), z.boolean()]);

export const packageSchema = z.looseObject({
  ...header("package"),
  name: name.regex(/^(?!.*\([\d.,]+\) ?;)/, 'must not hold a number in brackets before a semicolon, like "(2);"'),
  type: word(PACKAGE_TYPES),
  skills: list(z.looseObject({ name, factor: name.optional(), rank: number(RANK) }), LIMITS.packageSkills),
}) satisfies z.ZodType<SkillPackage>;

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

const itemSchema = z.looseObject({
  name,
  ...optional({
    damage: name,
    wsd: number(WSD),
    diffMod: number(MODIFIER),
    type: word(WEAPON_TYPES),
    weight: number(WEIGHT),
    absorption: number(AMOUNT),
    packed: z.boolean(),
  }),
});

const actionSchema = z.looseObject(
  optional({
    ...sameFor(["skill", "weapon", "situation"], name),
    ...sameFor(["roll", "secondRoll"], number(ROLL)),
    ...sameFor(["modifiers", "targetDef", "speedPenalty"], number(MODIFIER)),
  }),
);

export const characterSchema = z.looseObject({
  ...header("character"),
  name,
  stats: z.looseObject(sameFor(STATS, number(STAT))),
  ...optional({
    role: word(ROLES),
    campaign: word(CAMPAIGNS),
    inPlay: z.boolean(),
    height: number(HEIGHT),
    weightDiff: number(WEIGHT_DIFF),
    weight: number(WEIGHT),
    sex: word(SEXES),
    statPointsExchanged: number(EXCHANGE),
    ...sameFor(
      ["age", "maturity", "mdfBase", "wounds", "powWounds", "endSpent", "menSpent", "ext", "mext", "metaExt"],
      number(AMOUNT),
    ),
    ...sameFor(
      ["defPerception", "defTertiary1", "defTertiary2", "mdfPerception", "mdfTertiary1", "mdfTertiary2", "mapSkill"],
      name,
    ),
    ...sameFor(["nativeLanguage", "nativeCulture", "nativeWriting", "nativeStreetwise"], name),
    packages: list(packageSchema, 30),
    skills: list(skillSchema, LIMITS.skills),
    advantages: list(z.looseObject({ name, level: number(TRAIT_LEVEL) }), 40),
    adjustments: z.record(name, number(MODIFIER)),
    saveSkills: z.partialRecord(z.enum(SAVES), name),
    equipment: list(itemSchema),
    actions: list(actionSchema, 20),
    notes: z.string().max(30_000),
  }),
}) satisfies z.ZodType<Character>;

export const campaignSchema = z.looseObject({
  ...header("campaign"),
  characters: list(characterSchema, LIMITS.characters),
  ...optional({
    packages: list(packageSchema, LIMITS.characters),
    rules: z.record(z.string(), z.union([z.string(), z.number()])),
    tables: z.record(z.string(), list(list(cell, 10), 2000)),
    /** The GM's own roster columns, for each character in turn. */
    rosterNotes: list(z.array(z.tuple([z.string(), cell])), LIMITS.characters),
    log: z.array(list(cell, 10)),
    fights: list(z.looseObject({ name, rows: z.array(list(cell)) })),
  }),
});

export type Campaign = z.infer<typeof campaignSchema>;

export const SCHEMAS = { character: characterSchema, package: packageSchema, campaign: campaignSchema };
