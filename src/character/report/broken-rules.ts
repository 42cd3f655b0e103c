import { distance } from "fastest-levenshtein";
import { findByName, nameKey } from "../../input/names";
import { listed, plain } from "../../input/wording";
import { APPEARANCE_LEVELS, EIDETIC_LEVELS, wealthAt } from "../../rules/building/advantages";
import { findFactor } from "../../rules/building/stats";
import { sum } from "../../rules/core/rounding";
import { skillKey } from "../../rules/house/skill-key";
import { NATIVE_KINDS } from "../../rules/rolling/chance";
import { isGeneral } from "../advice/best-arrangement";
import { isCarried, withListedFigures } from "../evaluate/equipment";
import type { Evaluated } from "../evaluate/evaluate";
import type { KnownSkill } from "../evaluate/known-skills";
import { NATIVE_FIELDS, nativePackageSkills } from "../evaluate/skill-bonuses";
import { levelOf } from "../model/traits";

// Entries that the book does not allow, or that do less than they seem to. The GM may allow them, so they only warn.

const BOOK_ADVANTAGES = ["Wealth", "Status", "Appearance", "Eidetic memory"];
const DEF_TERTIARIES = ["Dodge", "Combat Acrobatics", "Movement", "Acceleration"];

function impossibleLevels({ traits }: Evaluated): (string | false)[] {
  const memory = levelOf(traits, "eidetic memory");
  const wealth = levelOf(traits, "wealth");
  return [
    (memory < 0 || memory > EIDETIC_LEVELS) && `Eidetic memory has only ${EIDETIC_LEVELS} levels, from 1 up.`,
    Math.abs(levelOf(traits, "appearance")) > APPEARANCE_LEVELS &&
      `Appearance goes only from -${APPEARANCE_LEVELS} (hideous) to ${APPEARANCE_LEVELS} (stunning).`,
    wealthAt(wealth, 0).salary < 0 && `Wealth ${wealth} would make the salary less than nothing.`,
    ...traits.map(
      ({ kind, name, level }) =>
        kind === "aptitude" && level < 0 && `"${name}" is at ${level}; the book has no negative aptitude.`,
    ),
  ];
}

/** "Sorcery Aptitude" is left alone: the book uses such aptitudes only as requirements. */
function misnamedAdvantages({ traits, skills, rules }: Evaluated): string[] {
  function meantBy(name: string): string | undefined {
    const key = nameKey(name);
    if (/^eidetic|^em\b/.test(key)) return "Eidetic memory: mental";
    const area = name.replace(/\baptitude\b/i, "").trim();
    if (area === name.trim()) return BOOK_ADVANTAGES.find((known) => distance(key, nameKey(known)) <= known.length / 6);
    if (findFactor(area, rules.factors)) return `Aptitude III: ${area}`;
    if (skills.has(skillKey(area))) return `Aptitude ${isGeneral(area) ? "II" : "I"}: ${area}`;
    return key.startsWith("aptitude") ? "Aptitude I: Sword" : undefined;
  }
  return traits.flatMap(({ kind, name }) => {
    const meant = kind === "other" && meantBy(name);
    return meant ? `"${name}" costs points and has no effect. For the book's advantage, write it like "${meant}".` : [];
  });
}

function unsuitableSkills({ character, skills, rules }: Evaluated): (string | false)[] {
  const known = (...names: (string | undefined)[]): KnownSkill[] =>
    names.flatMap((name) => skills.get(skillKey(name ?? "")) ?? []);
  const helpsDodging = ({ name, factor }: KnownSkill): boolean =>
    DEF_TERTIARIES.some((allowed) => skillKey(allowed) === skillKey(name)) ||
    (isGeneral(name) ? factor.physicalShare > 0 : rules.weapons.has(name)) ||
    !!(rules.skills.findUsable(name)?.weapon ?? findByName(character.equipment ?? [], name)?.damage) ||
    (!rules.skills.has(name) && ["PCF", "MCF"].includes(factor.code));
  // A skill of the player's own may well be a perception.
  const mayPerceive = ({ name }: KnownSkill): boolean =>
    !rules.skills.has(name) || !!rules.skills.findUsable(name)?.does?.endsWith("perception");
  const isMagical = (skill: KnownSkill): boolean => ["SCF", "DVF"].includes(skill.factor.code) || mayPerceive(skill);
  return [
    ...known(character.defTertiary1, character.defTertiary2).map(
      (skill) =>
        !helpsDodging(skill) &&
        `"${skill.name}" is a DEF tertiary. The book allows only ${listed([...DEF_TERTIARIES, "a martial general skill", "a weapon skill"], "or")}.`,
    ),
    ...known(character.defPerception).map(
      (skill) =>
        !mayPerceive(skill) && `"${skill.name}" is named as the perception in DEF, but is no perception skill.`,
    ),
    ...known(character.mdfPerception, character.mapSkill).map(
      (skill) => !isMagical(skill) && `"${skill.name}" is named for MDF or MAP, but is no sorcery or perception skill.`,
    ),
  ];
}

function unusedEntries({ character, rules }: Evaluated): (string | false)[] {
  const related = (character.skills ?? []).filter((row) => row.related).map(({ name }) => `"${name}"`);
  return [
    related.length > 0 &&
      rules.relatedSkills === "no" &&
      `The Related cell of ${listed(related)} does nothing, since related skills are switched off on the Rules sheet.`,
    ...NATIVE_KINDS.map((kind) => {
      const rivals = character[NATIVE_FIELDS[kind]] ? [] : nativePackageSkills(character, kind, rules);
      return (
        rivals.length > 1 && `Name the native ${kind} under Details, to give its bonus to ${listed(rivals, "or")}.`
      );
    }),
  ];
}

/** Packing makes a load handier, not lighter to lift. */
function overload({ character: { equipment = [] }, figures, rules }: Evaluated): (string | false)[] {
  const carried = equipment.filter(isCarried).map((item) => withListedFigures(item, rules));
  const pounds = sum(carried.map(({ weight = 0, quantity = 1 }) => weight * quantity));
  const most = figures.value("TLA");
  return [
    pounds > most &&
      `The gear carried weighs ${plain(pounds)} lb; lifting more than ${plain(most)} lb (TLA) takes a STR save.`,
  ];
}

export const brokenRulesOf = (evaluated: Evaluated): string[] =>
  [impossibleLevels, misnamedAdvantages, unsuitableSkills, unusedEntries, overload]
    .flatMap((check) => check(evaluated))
    .filter((problem) => problem !== false);
