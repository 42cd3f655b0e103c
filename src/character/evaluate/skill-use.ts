import { InputError } from "../../input/errors";
import { suggestion } from "../../input/names";
import { kataBonuses, quickSkillPoints } from "../../rules/action/kata";
import { actionPoints, effectBonus, initiativePoints, speedPoints, speedStatFor } from "../../rules/action/speed";
import { sum } from "../../rules/core/rounding";
import type { Term, Working } from "../../rules/core/working";
import type { HouseRules } from "../../rules/house/house-rules";
import { skillKey } from "../../rules/house/skill-key";
import type { SkillEffect } from "../../rules/house/tables";
import { addsChance, finalSuccessChance, type RanksUsed, relatedRank } from "../../rules/rolling/chance";
import type { Skill } from "../model/character";
import type { Evaluated } from "./evaluated";
import { factorOf, type KnownSkill, untrained } from "./known-skills";
import { standingBonuses } from "./skill-bonuses";

/** Something wrong with a supporting skill. The roll is worked out without it. */
export interface Fault {
  /** Short enough for a cell. */
  brief: string;
  /** Identifies the mistake, so that one repeated on several rows is reported once. */
  subject: string;
  describe: () => string;
}

export interface SkillUse {
  skill: KnownSkill;
  ranks: RanksUsed;
  /** Supports that add nothing to this roll, since they have not been activated. */
  inactive: Term[];
  levelFactor: number;
  speedStat: number;
  bonuses: Record<"chance" | "speed" | "initiative" | "action", number>;
  chance: Working;
  spd: Working;
  init: Working;
  act: Working;
  dam: Working;
  faults: Fault[];
}

export interface Modifiers {
  chance?: readonly Term[];
  speed?: readonly Term[];
}

export function noSuchSkill(name: string, { character, skills, rules }: Evaluated): string {
  const names = [...skills.values()].map((skill) => skill.name);
  const hint =
    suggestion(name, names) ||
    suggestion(
      name,
      rules.skills.names.filter((listed) => skillKey(listed) !== skillKey(name)),
    );
  return `${character.name || "The character"} has no skill "${name}".${hint}`;
}

/** A skill on the skill list can be tried untrained, at rank 0. */
export function findSkill(name: string, evaluated: Evaluated): KnownSkill {
  const known = evaluated.skills.get(skillKey(name));
  if (known) return known;
  const entry = evaluated.character.skills?.find((skill) => skillKey(skill.name) === skillKey(name));
  const factor = factorOf(entry ?? { name }, evaluated.rules);
  if (factor instanceof InputError) throw entry ? factor : new InputError(noSuchSkill(name, evaluated));
  return untrained({ name }, factor);
}

function relatedShare(related: string): { name: string; fraction: number } | undefined {
  const [, name, top, bottom, percent] = /^(.+?) +(?:(\d+) ?\/ ?(\d+)|(\d+) ?%)$/.exec(related) ?? [];
  const fraction = percent ? Number(percent) / 100 : Number(top) / Number(bottom);
  return name && fraction > 0 && fraction <= 1 ? { name, fraction } : undefined;
}

/** The skill named in a row's Related cell, where that optional rule is on. */
export function lenderOf({ related }: Skill, rules: HouseRules): { name: string; fraction: number } | undefined {
  return related && rules.relatedSkills === "yes" ? relatedShare(related) : undefined;
}

/** A skill's row, or the supporting skills chosen for one roll. */
interface Row extends Skill {
  /** Every role is given: none is filled from the skill's packages, and any support but a kata counts as active. */
  exactly?: boolean;
  /** Its supports have all been activated, a kata too. */
  activated?: boolean;
}

function ranksOf(skill: KnownSkill, row: Row, evaluated: Evaluated, faults: Fault[]): RanksUsed {
  const used = new Set([skill.name]);
  function take(name: string): Term[] {
    const helper = evaluated.skills.get(skillKey(name));
    if (helper && !used.has(helper.name)) {
      used.add(helper.name);
      return [[helper.name, helper.rank]];
    }
    faults.push(
      helper
        ? {
            brief: "Used twice",
            subject: `${helper.name} in ${skill.name}`,
            describe: () => `"${helper.name}" is used twice in a roll of "${skill.name}"; a skill counts only once.`,
          }
        : { brief: "Unknown helper", subject: name, describe: () => noSuchSkill(name, evaluated) },
    );
    return [];
  }
  function primary(): Term {
    const own: Term = [skill.name, skill.rank];
    if (!row.related || evaluated.rules.relatedSkills === "no") return own;
    const share = relatedShare(row.related);
    if (!share) {
      faults.push({
        brief: "Bad Related",
        subject: row.related,
        describe: () => `Related is "${row.related}" for "${skill.name}"; write it like "Drive Truck 4/5".`,
      });
      return own;
    }
    const lender = evaluated.skills.get(skillKey(share.name));
    if (lender && relatedRank(lender.rank, share.fraction) <= skill.rank) return own;
    const [lent] = take(share.name);
    // The displaced skill is then free to be a secondary.
    if (lent) used.delete(skill.name);
    return lent ? [row.related, relatedRank(lent[1], share.fraction)] : own;
  }
  // A helper that a package names is dropped, with no warning, if the player has chosen others.
  function taught(names: readonly string[]): Term[] {
    const own = [row.general ?? [], row.secondaries ?? [], row.supports ?? [], row.tertiaries ?? []].flat();
    const isFree = (name: string): boolean => {
      const helper = evaluated.skills.get(skillKey(name));
      return !!helper && !used.has(helper.name) && !own.some((other) => skillKey(other) === skillKey(name));
    };
    return names.flatMap((name) => (isFree(name) ? take(name) : []));
  }
  const { general, secondaries = [] } = row.exactly ? {} : skill.taught;
  // A skill named twice keeps its strongest role, so tertiaries come last.
  return {
    primary: primary(),
    general: row.general ? take(row.general)[0] : general ? taught([general])[0] : undefined,
    secondaries: row.secondaries?.length
      ? row.secondaries.flatMap(take)
      : secondaries.length > 0
        ? taught(secondaries)
        : [],
    supports: (row.supports ?? []).flatMap(take),
    tertiaries: (row.tertiaries ?? []).flatMap(take),
  };
}

/**
 * Florentine is also known by name: older Rules sheets do not mark it, and the book writes "S:Florentine(Bladed
 * Weapons)".
 */
export function effectOf(skillName: string, { skills }: HouseRules): SkillEffect | undefined {
  return skills.findUsable(skillName)?.does ?? (/\bflorentine\b/i.test(skillName) ? "activated support" : undefined);
}

export const needsActivating = (effect: SkillEffect | undefined): boolean =>
  effect === "kata" || effect === "activated support";

/** Combat Perception gains a level on every roll, once it has been learnt. */
export const givesExtraLevel = ({ name, rank }: KnownSkill, rules: HouseRules): boolean =>
  rank >= 1 && effectOf(name, rules) === "combat perception";

function isActive(effect: SkillEffect | undefined, { activated, exactly }: Row): boolean {
  return !needsActivating(effect) || !!activated || (!!exactly && effect !== "kata");
}

/** One roll of `skill`, with the supporting skills that `row` names. */
export function skillUse(
  evaluated: Evaluated,
  skill: KnownSkill,
  row: Row = skill.entry,
  modifiers: Modifiers = {},
): SkillUse {
  const { figures, rules } = evaluated;
  const faults: Fault[] = [];
  const named = ranksOf(skill, row, evaluated, faults);
  const active = named.supports.filter(([name]) => isActive(effectOf(name, rules), row));
  const ranks = { ...named, supports: active.filter(([name]) => addsChance(effectOf(name, rules), rules)) };
  const pointsFrom = (effect: SkillEffect, pointsAt: (rank: number) => number): number =>
    sum(active.filter(([name]) => effectOf(name, rules) === effect).map(([, rank]) => pointsAt(rank)));

  const standing: Term[] = [...standingBonuses(skill, evaluated), ["Bonus", row.bonus ?? 0]];
  const bonuses = {
    chance: sum(standing.map(([, points]) => points)),
    speed: pointsFrom("quickstrike", quickSkillPoints),
    initiative: pointsFrom("kata", (rank) => kataBonuses(rank).initiative),
    action: pointsFrom("quickdraw", quickSkillPoints),
  };
  const factor: Term = [skill.factor.code, figures.value(skill.factor.code)];
  const speedKey = row.speed ?? speedStatFor(skill.factor);
  const speedStat = figures.value(speedKey);
  const spd = speedPoints(
    [speedKey, speedStat],
    factor,
    ranks,
    [["Quickstrike", bonuses.speed], ...(modifiers.speed ?? [])],
    rules,
  );
  return {
    skill,
    ranks,
    inactive: named.supports.filter((support) => !active.includes(support)),
    levelFactor: factor[1],
    speedStat,
    bonuses,
    chance: finalSuccessChance(ranks, factor, [...standing, ...(modifiers.chance ?? [])]),
    spd,
    init: initiativePoints(spd.value, bonuses.initiative),
    act: actionPoints(spd.value, bonuses.action),
    dam: effectBonus(ranks, rules),
    faults,
  };
}

/** As `skillUse`, but a faulty supporting skill is an error. */
export function checkedSkillUse(...args: Parameters<typeof skillUse>): SkillUse {
  const use = skillUse(...args);
  if (use.faults[0]) throw new InputError(use.faults[0].describe());
  return use;
}

export const USE_PARTS = ["chance", "SPD", "INIT", "ACT", "DAM"] as const;
export type UsePart = (typeof USE_PARTS)[number];

export function workingOf(use: SkillUse, part: UsePart): Working {
  return { chance: use.chance, SPD: use.spd, INIT: use.init, ACT: use.act, DAM: use.dam }[part];
}
