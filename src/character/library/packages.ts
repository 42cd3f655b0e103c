import { findByName } from "../../input/names";
import { DEFAULT_RULES } from "../../rules/house/house-rules";
import type { PackageSkill, SkillPackage } from "../model/character";
import { FANTASY_PACKAGES, MODERN_PACKAGES, offeredIn, sample, TECH_PACKAGES } from "./setting-packages";

export function ranked(ranks: Record<string, number>): PackageSkill[] {
  return Object.entries(ranks).map(([name, rank]) => ({ name, factor: DEFAULT_RULES.skills.find(name)?.factor, rank }));
}

const ofFactor = (factor: string, ranks: Record<string, number>): PackageSkill[] =>
  Object.entries(ranks).map(([name, rank]) => ({ name, factor, rank }));

/** The one package of the designer's that survives. It has no type; 30 points is the size of a profession. */
const DESIGNERS_WIZARD: SkillPackage = {
  name: "Wizard",
  type: "professional",
  description: "A trained wizard, with three sorceries of one school, its runes and its casting language.",
  // As the book has them (1:658).
  requirements: [
    { name: "Sorcery Aptitude", level: 3 },
    { name: "Mage Born", level: 2 },
  ],
  offeredIn: ["high fantasy"],
  skills: [
    ...ofFactor("SCF", {
      "W:Wizardry": 3,
      "R:School Runes": 3,
      "S:First School Sorcery": 2,
      "S:Second School Sorcery": 2,
      "S:Third School Sorcery": 2,
      "M:Chosen Spell": 2,
      "M:Chosen Ritual": 2,
    }),
    ...ofFactor("INF", {
      "G:School": 2,
      "School Lore": 2,
      "Library Research": 1,
      "L:Casting Language": 3,
      "R/W:Casting Language": 2,
      "History:Magic": 2,
    }),
    ...ofFactor("KIF", { "Mental Endurance": 2 }),
  ],
};

export const sourceOf = (sample: SkillPackage): string =>
  sample === DESIGNERS_WIZARD
    ? "By Alexander M. Jackl, the game's designer, from his group's archive (github.com/jmochel/hybrid)."
    : "One of this project's own samples, since the book's appendix of packages is lost.";

/** The first skill is the general one, and supports each of the others. */
function linkedToGeneral(design: SkillPackage): SkillPackage {
  const general = design.skills[0]?.name;
  return { ...design, skills: design.skills.map((skill, index) => (index === 0 ? skill : { ...skill, general })) };
}

/** The book names the members of these five groups (1:151 to 169); the ranks are this project's. */
const GENERAL_SKILL_PACKAGES = [
  ...offeredIn(
    ["low modern", "high modern", "tech"],
    [
      sample("Shotokan Karate", "educational", "Straight, hard punches and blocks, drilled in kata.", {
        "G:Shotokan Karate": 3,
        "Shotokan Lore": 1,
        "Combat Perception": 2,
        Punch: 3,
        Kick: 2,
        Block: 2,
        "Combat Movement": 2,
        "S:Kata": 2,
        "Dojo Culture Lore": 1,
      }),
      sample("Aikido", "educational", "Throws and holds that turn an attacker's force aside.", {
        "G:Aikido": 3,
        "Aikido Lore": 1,
        "Combat Perception": 2,
        Throw: 3,
        Hold: 2,
        Defense: 3,
        Release: 1,
        Acrobatics: 2,
        "Dojo Culture Lore": 1,
      }),
      sample("Tae-Kwon-Do", "educational", "High, fast kicks, with the jumps to deliver them.", {
        "G:Tae-Kwon-Do": 3,
        "Tae-Kwon-Do Lore": 1,
        "Combat Perception": 2,
        Kick: 4,
        Jump: 2,
        Block: 2,
        Punch: 2,
        "S:Kata": 2,
      }),
    ],
  ),
  sample("Fencing", "educational", "Sword, parry and footwork, as a master teaches them.", {
    "G:Fencing": 3,
    "Fencing Lore": 1,
    "Combat Perception": 2,
    Sword: 3,
    Parry: 3,
    "Combat Movement": 2,
    Acceleration: 2,
  }),
  ...offeredIn(
    ["low fantasy", "high fantasy"],
    [
      sample("Wizardry: Alteration", "educational", "The school of magic that changes the form of things.", {
        "W:Wizardry Alteration": 3,
        "Alteration Lore": 3,
        "Magical Perception": 2,
        "Change Form": 3,
        "Alter Shape": 3,
        "Magical School History": 2,
      }),
    ],
  ),
].map(linkedToGeneral);

/** All but the wizard are this project's own samples: the book's appendix of packages is lost. */
export const PACKAGE_LIBRARY: Record<string, readonly SkillPackage[]> = {
  Fantasy: FANTASY_PACKAGES,
  Modern: MODERN_PACKAGES,
  Tech: TECH_PACKAGES,
  "By the designer": [DESIGNERS_WIZARD],
  "General skills": GENERAL_SKILL_PACKAGES,
};

export const SAMPLE_PACKAGES: readonly SkillPackage[] = Object.values(PACKAGE_LIBRARY).flat();

export function samplePackages(...names: string[]): SkillPackage[] {
  return names.flatMap((name) => findByName(SAMPLE_PACKAGES, name) ?? []);
}
