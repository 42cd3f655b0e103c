import type { Character } from "../../character/model/character";
import type { CellValue } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { listedUpTo } from "../../input/wording";
import { findFactor, type Stat } from "../../rules/building/stats";
import { SETTINGS } from "../../rules/house/house-rule-list";
import { changedRules, type HouseRules, readHouseRules } from "../../rules/house/house-rules";

/** A level factor that a player's workbook uses and the rules do not have, and what to make of it. */
export interface OwnFactor {
  code: string;
  skills: string[];
  /** A known factor for its skills to use. Without one, it becomes a house factor. */
  countAs?: string;
  basis: Stat | "none";
  kind: "mental" | "physical";
}

/** Where a factor cannot be a house factor, its skills are counted as general ones until the player chooses. */
const FALLBACK = "SKF";

/** The rows of the Rules sheet that give each a free slot. */
export function factorSettings(factors: readonly OwnFactor[], rules: HouseRules): CellValue[][] {
  const waiting = factors.filter(({ countAs }) => !countAs);
  const rows = rules.houseFactorCodes.flatMap((code, slot) => {
    const own = code === "" ? waiting.shift() : undefined;
    return [
      [SETTINGS.houseFactorCodes[slot]?.key, own?.code ?? code],
      [SETTINGS.houseFactorStats[slot]?.key, own?.basis ?? rules.houseFactorStats[slot]],
      [SETTINGS.houseFactorKinds[slot]?.key, own?.kind ?? rules.houseFactorKinds[slot]],
    ].map((cells) => cells.map(String));
  });
  if (waiting[0])
    throw new InputError(
      `The rules hold ${rules.houseFactorCodes.length} house factors, so there is no room for ${waiting[0].code}. Count it as another factor.`,
    );
  return rows;
}

export interface SettledFactors {
  character: Character;
  rules: HouseRules;
}

export function settleFactors(character: Character, factors: readonly OwnFactor[], rules: HouseRules): SettledFactors {
  if (factors.length === 0) return { character, rules };
  const settings = factorSettings(factors, rules);
  const { factors: all, houseFactorCodes, houseFactorStats, houseFactorKinds } = readHouseRules(settings);
  const skills = character.skills?.map((skill) => {
    const own = factors.find(({ code }) => sameName(code, skill.factor ?? ""));
    return own ? { ...skill, factor: own.countAs ?? own.code } : skill;
  });
  return {
    character: { ...character, skills },
    rules: changedRules(rules, { factors: all, houseFactorCodes, houseFactorStats, houseFactorKinds }),
  };
}

/** Each is offered as a house factor, as far as the rules have room. */
export function ownFactorsOf(character: Character, rules: HouseRules): OwnFactor[] {
  const factors: OwnFactor[] = [];
  for (const { name, factor } of character.skills ?? []) {
    if (!factor || findFactor(factor, rules.factors)) continue;
    const known = factors.find(({ code }) => sameName(code, factor));
    if (known) {
      known.skills.push(name);
      continue;
    }
    const own: OwnFactor = { code: factor.toUpperCase(), skills: [name], basis: "none", kind: "mental" };
    const tried = attempt(() => settleFactors(character, [...factors, own], rules));
    factors.push(tried instanceof InputError ? { ...own, countAs: FALLBACK } : own);
  }
  return factors;
}

export function ownFactorWarning({ code, skills, countAs, basis, kind }: OwnFactor): string {
  const users = listedUpTo(skills, 4);
  const stat = basis === "none" ? "no stat basis" : `${basis} as its stat`;
  const outcome = countAs ? `counted as ${countAs}` : `taken as a ${kind} house factor with ${stat}`;
  return `${code}, the factor of ${users}, is the player's own. It is ${outcome}.`;
}
