import { activationCost } from "../../rules/action/action-time";
import { gaitSpeed } from "../../rules/action/movement";
import { baseWeight } from "../../rules/building/body";
import { levelFactor, META_FACTORS, metaFactor } from "../../rules/building/factors";
import * as secondary from "../../rules/building/secondary-stats";
import { SAVES } from "../../rules/building/stats";
import { added, roundedDown, settledAt, type Term, type Working } from "../../rules/core/working";
import { conditionTerms } from "../../rules/health/condition";
import { recovered, recoveryFrom } from "../../rules/health/endurance";
import { hoursOfSleepNeeded } from "../../rules/health/sleep";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import { AWARENESS_COUNTS, PERCEPTION_MODES, PERCEPTION_STATS } from "../../rules/rolling/perception";
import type { Character } from "../model/character";
import { FIGURE_GROUPS, type FigureKey, type Pool } from "../model/figure-names";
import { strainOf } from "./condition";
import type { Evaluated, Figures } from "./evaluated";
import { type FormulaInputs, formulaInputs, heightOf } from "./formula-inputs";
import type { KnownSkills } from "./known-skills";
import { perceptionOf, saveOf } from "./saves-and-senses";

/** The details in which a player names a skill for DEF, MDF or MAP. */
export const SKILLS_IN_FIGURES = [
  "defPerception",
  "defTertiary1",
  "defTertiary2",
  "mdfPerception",
  "mdfTertiary1",
  "mdfTertiary2",
  "mapSkill",
] as const;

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
  const { END, MEN, PER, MPR, MVM, DEF, MDF, combatPerception, magicalPerception } = secondary.APPLICABLE_SKILLS;
  const {
    defPerception = combatPerception,
    mdfPerception = magicalPerception,
    mapSkill = magicalPerception,
  } = character;

  const workings = {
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
  } satisfies Partial<Record<FigureKey, Working>>;
  for (const [key, working] of Object.entries(workings)) figures.set(key as keyof typeof workings, working);
}

function setSenses(evaluated: Evaluated): void {
  const { figures, rules } = evaluated;
  for (const stat of PERCEPTION_STATS) {
    for (const mode of PERCEPTION_MODES) figures.set(`${stat} ${mode}`, perceptionOf(evaluated, stat, mode));
  }
  figures.set("Instant awareness", added([[`${AWARENESS_COUNTS} counts`, activationCost(AWARENESS_COUNTS, rules)]]));
  for (const [key] of FIGURE_GROUPS["Feet a count"])
    figures.set(key, gaitSpeed(figures.value("MVM"), key.toLowerCase() as Lowercase<typeof key>));
}

function setCondition(figures: Figures, character: Character, rules: HouseRules): void {
  const { wounds = 0, powWounds = 0, endSpent = 0, menSpent = 0, ext = 0, mext = 0, metaExt = 0, stats } = character;
  const setLeft = (pool: Pool, ...losses: Term[]): void =>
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

/** Fills `evaluated.figures`. The order matters: each step reads what those before it set. */
export function setFigures(evaluated: Evaluated): void {
  const { character, skills, figures, rules } = evaluated;
  setFactors(figures, character, skills, rules);
  figures.set("WGT", weightOf(character, rules));
  const inputs = formulaInputs(evaluated);
  setSecondaryStats(figures, inputs, character, skills);
  for (const save of SAVES) {
    const skill = skills.get(skillKey(character.saveSkills?.[save] ?? ""));
    figures.set(`${save} save`, saveOf(evaluated, save, skill, inputs));
  }
  setSenses(evaluated);
  setCondition(figures, character, rules);
  figures.set("Penalty", added(conditionTerms(strainOf(evaluated), "ownChance", rules)));
}
