import { attempt, InputError } from "../../input/errors";
import { suggestion } from "../../input/names";
import { counted, listed, plain } from "../../input/wording";
import { traitCost } from "../../rules/building/advantages";
import { eraOf, ERAS, heightRange } from "../../rules/building/body";
import { HUMAN_MDF_BASE } from "../../rules/building/secondary-stats";
import { readDice } from "../../rules/core/dice";
import { sum } from "../../rules/core/rounding";
import { skillKey } from "../../rules/house/skill-key";
import { isGeneral, isSupport } from "../advice/best-arrangement";
import { workAction } from "../evaluate/action";
import { canPack, isAtHand, isCarried } from "../evaluate/equipment";
import type { Evaluated } from "../evaluate/evaluate";
import { SKILLS_IN_FIGURES } from "../evaluate/figures";
import { heightOf } from "../evaluate/formula-inputs";
import { factorOf } from "../evaluate/known-skills";
import { NATIVE_FIELDS } from "../evaluate/skill-bonuses";
import { noSuchSkill, skillUse } from "../evaluate/skill-use";
import type { Character } from "../model/character";
import { figureKey } from "../model/figure-names";
import { requirementWarnings } from "../packages/requirements";
import { isBeingBuilt } from "../play/experience";
import { brokenRulesOf } from "./broken-rules";
import { nearMissesOf } from "./near-misses";

const SKILL_NAMING_FIELDS = [...SKILLS_IN_FIGURES, ...Object.values(NATIVE_FIELDS)];

function failure(work: () => unknown): string[] {
  const outcome = attempt(work);
  return outcome instanceof InputError ? [outcome.message] : [];
}

function budgetProblems({ character, figures, traits, rules }: Evaluated): string[] {
  if (!isBeingBuilt(character)) return [];
  const problems: string[] = [];
  const skillsOver = -figures.value("ISL left");
  const statsOver = -figures.value("Stat points left");
  if (skillsOver > 0) problems.push(`The skill pool is overspent by ${counted(skillsOver, "point")}.`);
  if (statsOver > 0) problems.push(`The stat pool is overspent by ${counted(statsOver, "point")}.`);
  for (const { name } of (character.packages ?? []).filter(({ type }) => type === "native").slice(1)) {
    problems.push(`"${name}" is a second native package. Only one is free, so it is priced as cultural.`);
  }
  const disadvantages = -sum(traits.map(({ pricing, level }) => Math.min(0, traitCost(pricing, level, rules))));
  if (disadvantages > rules.disadvantageLimit) {
    problems.push(`Disadvantages come to ${plain(disadvantages)} points; the limit is ${rules.disadvantageLimit}.`);
  }
  return problems;
}

function packageProblems(evaluated: Evaluated): string[] {
  return (evaluated.character.packages ?? []).flatMap((taken) => requirementWarnings(evaluated, taken));
}

function skillProblems(evaluated: Evaluated): string[] {
  const { character, skills, rules } = evaluated;
  const entries = character.skills ?? [];
  const problems = [...skills.values()].flatMap(({ name }) => failure(() => rules.skills.find(name)));
  const reported = new Set<string>();
  for (const entry of [...entries, ...(character.packages ?? []).flatMap((taken) => taken.skills)]) {
    const factor = factorOf(entry, rules);
    if (factor instanceof InputError && (entry.factor || !skills.has(skillKey(entry.name))))
      problems.push(
        factor.message +
          (entry.factor || rules.skills.has(entry.name) ? "" : suggestion(entry.name, rules.skills.names)),
      );
  }
  for (const entry of entries) {
    const skill = skills.get(skillKey(entry.name));
    if (!skill) continue;
    if (skill.timesListed > 1)
      problems.push(`"${skill.name}" is listed ${skill.timesListed} times; it counts once, at rank ${skill.rank}.`);
    for (const { subject, describe } of skillUse(evaluated, skill, entry).faults) {
      // Looking for a near name is slow, and one misspelling can stand on every row.
      if (!reported.has(subject)) problems.push(describe());
      reported.add(subject);
    }
  }
  const unmarked = (names: string[], isMarked: (name: string) => boolean): string =>
    listed(
      [...new Set(names)].filter((name) => !isMarked(name) && skills.has(skillKey(name))).map((name) => `"${name}"`),
    );
  const generals = unmarked(
    entries.flatMap(({ general }) => general ?? []),
    isGeneral,
  );
  const supports = unmarked(
    entries.flatMap((entry) => entry.supports ?? []),
    isSupport,
  );
  if (generals) problems.push(`Counted as general skills, though not marked G: or W: ${generals}.`);
  if (supports) problems.push(`Counted as support skills, though not marked S: ${supports}.`);
  return problems;
}

function detailProblems(evaluated: Evaluated): string[] {
  const { character, skills, traits, figures, rules } = evaluated;
  const aptitudes = traits.filter(({ kind }) => kind === "aptitude");
  const named = [
    ...SKILL_NAMING_FIELDS.map((field) => character[field]),
    ...Object.values(character.saveSkills ?? {}),
    ...aptitudes.filter(({ pricing }) => pricing !== "aptitude III").map(({ area }) => area),
  ];
  const problems = named.flatMap((name) => (name && !skills.has(skillKey(name)) ? noSuchSkill(name, evaluated) : []));
  for (const { name, pricing, area = "" } of aptitudes) {
    if (pricing === "aptitude III" && !rules.factors.some(({ code }) => code === area.toUpperCase()))
      problems.push(`"${name}" must name a level factor, such as PCF.`);
  }
  for (const name of Object.keys(character.adjustments ?? {})) {
    if (!figures.workings.has(figureKey(name))) problems.push(`"${name} adjust" names no figure, and does nothing.`);
  }
  return problems;
}

/** The book gives the standard of humans only, and the limit binds only while the character is built. */
function heightProblems(character: Character): string[] {
  const { height, campaign, sex, inPlay, mdfBase = HUMAN_MDF_BASE } = character;
  if (height === undefined) return [`No height is given, so ${heightOf(character)} inches is assumed.`];
  if (inPlay || mdfBase !== HUMAN_MDF_BASE) return [];
  const ranges = (campaign ? [eraOf(campaign)] : ERAS).map((era) => heightRange(era, sex));
  const least = Math.min(...ranges.map((range) => range.least));
  const most = Math.max(...ranges.map((range) => range.most));
  if (height >= least && height <= most) return [];
  return [`HGT is ${height} inches; a human may choose from ${least} to ${most}. For another race, ask the GM.`];
}

function gearProblems(evaluated: Evaluated): string[] {
  const { equipment = [], actions = [] } = evaluated.character;
  const { weapons, armour, gear } = evaluated.rules;
  const packed = equipment.filter((item) => item.packed && isCarried(item)).map(({ name }) => `"${name}"`);
  const cards = actions.filter(({ skill, weapon }) => skill ?? weapon);
  const unavailable = cards.flatMap(({ weapon }) => (weapon && !isAtHand(evaluated.character, weapon) ? weapon : []));
  return [
    ...(packed.length > 0 && !canPack(evaluated)
      ? [`Without the Packing skill, what is packed counts at its full weight: ${listed(packed)}.`]
      : []),
    ...equipment.flatMap(({ name, damage }) =>
      damage ? failure(() => readDice(damage, `The damage of "${name}"`)) : [],
    ),
    ...equipment.flatMap(({ name }) => [weapons, armour, gear].flatMap((table) => table.faultsOf(name))),
    ...cards.flatMap((card) => failure(() => workAction(evaluated, card))),
    ...unavailable.map((weapon) => `"${weapon}" is on an action card, but is not being carried.`),
  ];
}

/** All that a player should look at, in words. None of it stops the figures being worked out. */
export function problemsOf(evaluated: Evaluated): string[] {
  const found = [
    budgetProblems,
    packageProblems,
    skillProblems,
    nearMissesOf,
    detailProblems,
    brokenRulesOf,
    gearProblems,
  ].flatMap((check) => check(evaluated));
  return [...new Set([...found, ...heightProblems(evaluated.character)])];
}
