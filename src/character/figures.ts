import { activationCost } from "../rules/action-time";
import { eideticMemory } from "../rules/advantages";
import { baseWeight, heightRange } from "../rules/body";
import { baseSuccessChance } from "../rules/chance";
import { recovered, recoveryFrom } from "../rules/endurance";
import { levelFactor, META_FACTORS, type MetaFactor, metaFactor } from "../rules/factors";
import type { HouseRules } from "../rules/house-rules";
import { gaitSpeed, GAITS } from "../rules/movement";
import { AWARENESS_COUNTS, PERCEPTION_MODES, PERCEPTION_STATS, perceptionChance } from "../rules/perception";
import { SAVES, saveWithSkill, savingThrow } from "../rules/saves";
import * as secondary from "../rules/secondary-stats";
import { skillKey } from "../rules/skill-list";
import { hoursOfSleepNeeded } from "../rules/sleep";
import type { BookFactor, Stat } from "../rules/stats";
import { added, extended, roundedDown, settledAt, type Term, type Working } from "../rules/working";
import type { Character } from "./character";
import { figureKey } from "./figure-names";
import type { KnownSkills } from "./known-skills";
import { levelOf, type Trait } from "./traits";

/** The skills that the secondary stats' formulas name. */
export const APPLICABLE_SKILLS = {
  END: "Endurance",
  MEN: "Mental Endurance",
  PER: "Awareness",
  MPR: "Read Pattern",
  MVM: "Movement",
  DEF: "Defense",
  MDF: "Magical Defense",
  combatPerception: "Combat Perception",
  magicalPerception: "Magical Perception",
};

export function heightOf({ height, sex }: Character): number {
  return height ?? heightRange("medieval", sex).standard;
}

/** Holds each figure as it is worked out, so that later formulas see it with its adjustment. */
export class Figures {
  readonly workings = new Map<string, Working>();
  private readonly adjustments: Map<string, number>;

  constructor(adjustments: Record<string, number> = {}) {
    this.adjustments = new Map(Object.entries(adjustments).map(([name, amount]) => [figureKey(name), amount]));
  }

  set(key: string, working: Working): void {
    const adjustment = this.adjustments.get(key);
    this.workings.set(key, adjustment ? extended(working, [["Adjustment", adjustment]]) : working);
  }

  value(key: string): number {
    return this.workings.get(key)?.value ?? 0;
  }
}

type FormulaInputs = Record<Stat | BookFactor | MetaFactor | "HGT" | "WGT" | "WGT_DIFF", number>;

function setFactors(figures: Figures, { stats }: Character, skills: KnownSkills, rules: HouseRules): void {
  const known = [...skills.values()];
  for (const factor of rules.factors) {
    const ranks = known.filter((skill) => skill.factor === factor).map(({ name, rank }): Term => [name, rank]);
    figures.set(factor.code, levelFactor(factor.basis && [factor.basis, stats[factor.basis]], ranks, rules));
  }
  for (const meta of META_FACTORS)
    figures.set(
      meta,
      metaFactor(meta, rules.factors, (code) => figures.value(code)),
    );
}

function weightOf(character: Character, rules: HouseRules): Working {
  const { weight, weightDiff = 0, stats, sex } = character;
  if (weight) return roundedDown([["Weight given", weight]]);
  return roundedDown([
    ...baseWeight(heightOf(character), stats.BLD, stats.STR, sex, rules).terms,
    ["WGT_DIFF", weightDiff],
  ]);
}

function setSecondaryStats(figures: Figures, inputs: FormulaInputs, character: Character, skills: KnownSkills): void {
  const rankOf = (name: string | undefined): number => (name && skills.get(skillKey(name))?.rank) || 0;
  const withSkill = (name: string): FormulaInputs & { SKL: number } => ({ ...inputs, SKL: rankOf(name) });
  function defenceSkills(...names: (string | undefined)[]): { SKL: number; perception: number; tertiaries: number[] } {
    const keys = names.map((name) => skillKey(name ?? ""));
    // No skill counts twice in one figure.
    const [SKL = 0, perception = 0, ...tertiaries] = keys.map((key, index) =>
      keys.indexOf(key) === index ? rankOf(key) : 0,
    );
    return { SKL, perception, tertiaries };
  }
  const { END, MEN, PER, MPR, MVM, DEF, MDF, combatPerception, magicalPerception } = APPLICABLE_SKILLS;
  const {
    defPerception = combatPerception,
    mdfPerception = magicalPerception,
    mapSkill = magicalPerception,
  } = character;

  const workings: Record<string, Working> = {
    HTK: secondary.hitsToKill(inputs),
    POW: secondary.power(inputs),
    END: secondary.endurance(withSkill(END)),
    MEN: secondary.mentalEndurance(withSkill(MEN)),
    DEF: secondary.defense({
      ...inputs,
      ...defenceSkills(DEF, defPerception, character.defTertiary1, character.defTertiary2),
    }),
    MDF: secondary.magicalDefense({
      ...inputs,
      base: character.mdfBase || secondary.HUMAN_MDF_BASE,
      ...defenceSkills(MDF, mdfPerception, character.mdfTertiary1, character.mdfTertiary2),
    }),
    PAB: secondary.physicalAbsorption(inputs),
    MAB: secondary.magicalAbsorption(inputs),
    THB: secondary.toHitBonus(inputs),
    WDB: secondary.weaponDamageBonus(inputs),
    PSD: secondary.physicalSpeed(inputs),
    MSD: secondary.mentalSpeed(inputs),
    PER: secondary.physicalPerception(withSkill(PER)),
    MPR: secondary.mentalPerception(withSkill(MPR)),
    MAP: secondary.magicAptitude(withSkill(mapSkill)),
    MVM: secondary.movement(withSkill(MVM)),
    ENC: secondary.encumbrance(inputs),
    TLA: secondary.totalLiftAbility(inputs),
    OVBMOD: secondary.overbearModifier(inputs),
    XPM: secondary.experienceModifier(inputs),
  };
  for (const [key, working] of Object.entries(workings)) figures.set(key, working);
}

function setSenses(figures: Figures, rules: HouseRules): void {
  for (const stat of PERCEPTION_STATS) {
    for (const mode of PERCEPTION_MODES)
      figures.set(`${stat} ${mode}`, perceptionChance([stat, figures.value(stat)], 0, mode));
  }
  figures.set("Instant awareness", added([[`${AWARENESS_COUNTS} counts`, activationCost(AWARENESS_COUNTS, rules)]]));
  for (const gait of GAITS) figures.set(figureKey(gait), gaitSpeed(figures.value("MVM"), gait));
}

function setCondition(figures: Figures, character: Character, rules: HouseRules): void {
  const { wounds = 0, powWounds = 0, endSpent = 0, menSpent = 0, ext = 0, mext = 0, metaExt = 0, stats } = character;
  const setLeft = (pool: string, ...losses: Term[]): void =>
    figures.set(
      `${pool} left`,
      added([[pool, figures.value(pool)], ...losses.map(([name, lost]): Term => [name, -lost])]),
    );
  setLeft("HTK", ["Wounds", wounds]);
  setLeft("POW", ["POW wounds", powWounds]);
  setLeft("END", ["END spent", endSpent], ["EXT", ext], ["M-EXT", metaExt]);
  setLeft("MEN", ["MEN spent", menSpent], ["MEXT", mext], ["M-EXT", metaExt]);
  figures.set("Sleep", added([["8 - (CON + DSC - 20) / 4, in whole hours", hoursOfSleepNeeded(stats.CON, stats.DSC)]]));
  const night = added([
    [`${figures.value("Sleep")} hours of sleep`, recoveryFrom("sleep", figures.value("Sleep")).exhaustion],
  ]);
  figures.set(
    "Night's EXT",
    settledAt(night, "Read as a percentage of END", recovered(night.value, figures.value("END"), rules)),
  );
}

export function figuresOf(
  character: Character,
  skills: KnownSkills,
  traits: readonly Trait[],
  rules: HouseRules,
): Figures {
  const figures = new Figures(character.adjustments);
  setFactors(figures, character, skills, rules);
  figures.set("WGT", weightOf(character, rules));
  const known = Object.fromEntries([...figures.workings].map(([key, { value }]) => [key, value]));
  const inputs = {
    ...character.stats,
    ...known,
    HGT: heightOf(character),
    WGT_DIFF: character.weightDiff ?? 0,
  } as FormulaInputs;
  setSecondaryStats(figures, inputs, character, skills);

  for (const save of SAVES) {
    let working = savingThrow(save, inputs, rules);
    if (save === "INT")
      working = extended(working, [["Eidetic memory", eideticMemory(levelOf(traits, "eidetic memory")).intSave]]);
    const skill = skills.get(skillKey(character.saveSkills?.[save] ?? ""));
    if (skill) {
      const asPrimary = baseSuccessChance(skill.rank, figures.value(skill.factor.code));
      working = settledAt(working, skill.name, saveWithSkill(working.value, skill.rank, asPrimary));
    }
    figures.set(`${save} save`, working);
  }
  setSenses(figures, rules);
  setCondition(figures, character, rules);
  return figures;
}
