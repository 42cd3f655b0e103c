import { findByName } from "../../input/names";
import type { CampaignLevel, PackageType } from "../../rules/building/pools";
import { DEFAULT_RULES } from "../../rules/house/house-rules";
import type { PackageSkill, SkillPackage } from "../model/character";

export function ranked(ranks: Record<string, number>): PackageSkill[] {
  return Object.entries(ranks).map(([name, rank]) => ({ name, factor: DEFAULT_RULES.skills.find(name)?.factor, rank }));
}

/** Its skills name no factor, so that they follow the skill list of the workbook that they enter. */
function sample(name: string, type: PackageType, description: string, ranks: Record<string, number>): SkillPackage {
  return { name, type, description, skills: Object.entries(ranks).map(([skill, rank]) => ({ name: skill, rank })) };
}

const offeredIn = (levels: CampaignLevel[], designs: readonly SkillPackage[]): SkillPackage[] =>
  designs.map((design) => ({ ...design, offeredIn: levels }));

const FANTASY: CampaignLevel[] = ["low fantasy", "high fantasy"];
const MODERN: CampaignLevel[] = ["low modern", "high modern"];

// prettier-ignore
const FANTASY_PACKAGES = offeredIn(FANTASY, [
  sample("River town", "native", "You grew up among ferries, fish markets and hard bargains.", {
    "Native Language": 2, "Native Culture": 2, Streetwise: 2, Swimming: 2, Haggling: 2, Sailing: 2 }),
  sample("Hill clans", "native", "You were raised on high pasture, where winters are long and so are the stories.", {
    "Native Language": 2, "Native Culture": 2, Survival: 2, Climbing: 2, Endurance: 2, Storytelling: 2 }),
  sample("Royal court", "cultural", "You have lived among nobles, and know what a smile may hide.", {
    Persuasion: 3, "Sense Deception": 3, Riding: 2, History: 2, Singing: 2 }),
  sample("Temple school", "educational", "Priests taught you your letters, your prayers and your herbs.", {
    "Priestly Lore": 3, Prayer: 3, Meditation: 2, "Native Writing": 2, "Herb Lore": 2 }),
  sample("Mage's apprentice", "educational", "You served a mage, and learned to strike and to shield with the mind.", {
    "Control Power": 3, "Magical Perception": 3, "Power Blast": 3, "Psi Shield": 2, "Magical Defense": 2,
    "Mental Endurance": 3 }),
  sample("Town guard", "professional", "You have kept a gate and walked the night watch.", {
    Sword: 4, Staff: 3, Parry: 3, Defense: 3, "Combat Perception": 3, Awareness: 3, Endurance: 2, Law: 2, Fist: 2 }),
  sample("Forest scout", "professional", "You go ahead of the column, unseen, with a bow.", {
    Bow: 5, Tracking: 4, Survival: 3, Stealth: 4, Awareness: 3, Knife: 2, Movement: 2, "Target Perception": 2 }),
  sample("Wandering bard", "professional", "You pay for your supper with songs and news.", {
    Singing: 4, Lute: 4, Storytelling: 4, Persuasion: 3, Composition: 3, History: 3, Acting: 2, Staff: 2 }),
  sample("Cutpurse", "professional", "You live by quick fingers and a good knowledge of back streets.", {
    "Pick Pocket": 4, Lockpicking: 4, Stealth: 4, Knife: 3, Dodge: 3, Streetwise: 3, Climbing: 2, Awareness: 2 }),
]);

// prettier-ignore
const MODERN_PACKAGES = offeredIn(MODERN, [
  sample("Big city", "native", "You grew up among crowds, traffic and screens.", {
    "Native Language": 2, "Native Culture": 2, "Native Writing": 2, Streetwise: 3, "Computer Ops": 2,
    "Drive Car": 1 }),
  sample("Farm country", "cultural", "You have worked land that is a long drive from anywhere.", {
    Farming: 3, "Drive Truck": 3, Rifle: 2, Riding: 2, Cooking: 2 }),
  sample("High school", "educational", "A little of everything, up to the age of eighteen.", {
    Mathematics: 2, Science: 2, History: 2, "Native Writing": 2, "Computer Ops": 1, Swimming: 1 }),
  sample("University", "educational", "A degree, and the habit of looking things up.", {
    Research: 4, Science: 3, Mathematics: 2, Psychology: 2, "Native Writing": 2, Communicate: 3 }),
  sample("Detective", "professional", "You find out who did it, and can handle them when you do.", {
    Investigation: 5, "Sense Deception": 4, Pistol: 3, Law: 3, Awareness: 4, "Drive Car": 3, Fist: 3,
    Streetwise: 2 }),
  sample("Paramedic", "professional", "You arrive first, and keep people alive until the hospital.", {
    "Combat Medicine": 5, Medicine: 4, "Drive Truck": 4, Awareness: 3, Endurance: 3, Psychology: 2, Lifting: 2,
    Communicate: 2 }),
  sample("Infantry", "professional", "You have marched, dug in and been shot at.", {
    Rifle: 5, Endurance: 4, "Combat Perception": 3, Defense: 3, Fist: 3, Tactics: 2, Stealth: 2, Packing: 2,
    Survival: 3 }),
]);

// prettier-ignore
const TECH_PACKAGES = offeredIn(["tech"], [
  sample("Orbital habitat", "native", "You were born where air is made and down is a matter of choice.", {
    "Native Language": 2, "Native Culture": 2, "Zero-G Movement": 3, "Life Support": 2, "Computer Ops": 3 }),
  sample("Frontier colony", "cultural", "You come from a world where whatever breaks must be mended on the spot.", {
    Survival: 3, Engineering: 3, Farming: 2, "Drive Truck": 2, Pistol: 2 }),
  sample("Fleet academy", "educational", "You were trained to navigate a ship and to lead its crew.", {
    Astrogation: 3, Mathematics: 3, Tactics: 3, Leadership: 3, "Computer Ops": 2, Pistol: 2, "Zero-G Movement": 2 }),
  sample("Shuttle pilot", "professional", "You fly people and freight between ground and orbit.", {
    "Pilot Shuttle": 6, Astrogation: 4, Sensors: 4, "Driving Perception": 4, Engineering: 3, "Computer Ops": 3,
    Awareness: 2 }),
  sample("Ship's engineer", "professional", "You keep the drive burning and the air fresh.", {
    Engineering: 6, Electronics: 5, "Life Support": 4, "Technology Perception": 4, "Computer Ops": 3,
    Mathematics: 3 }),
  sample("Net runner", "professional", "You get into systems that were built to keep you out.", {
    Hacking: 6, "Computer Ops": 5, Electronics: 3, Cyphering: 4, "Read Pattern": 3, "Mental Endurance": 3 }),
]);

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
// prettier-ignore
const GENERAL_SKILL_PACKAGES = [
  ...offeredIn([...MODERN, "tech"], [
    sample("Shotokan Karate", "educational", "Straight, hard punches and blocks, drilled in kata.", {
      "G:Shotokan Karate": 3, "Shotokan Lore": 1, "Combat Perception": 2, Punch: 3, Kick: 2, Block: 2,
      "Combat Movement": 2, "S:Kata": 2, "Dojo Culture Lore": 1 }),
    sample("Aikido", "educational", "Throws and holds that turn an attacker's force aside.", {
      "G:Aikido": 3, "Aikido Lore": 1, "Combat Perception": 2, Throw: 3, Hold: 2, Defense: 3, Release: 1,
      Acrobatics: 2, "Dojo Culture Lore": 1 }),
    sample("Tae-Kwon-Do", "educational", "High, fast kicks, with the jumps to deliver them.", {
      "G:Tae-Kwon-Do": 3, "Tae-Kwon-Do Lore": 1, "Combat Perception": 2, Kick: 4, Jump: 2, Block: 2, Punch: 2,
      "S:Kata": 2 }),
  ]),
  sample("Fencing", "educational", "Sword, parry and footwork, as a master teaches them.", {
    "G:Fencing": 3, "Fencing Lore": 1, "Combat Perception": 2, Sword: 3, Parry: 3, "Combat Movement": 2,
    Acceleration: 2 }),
  ...offeredIn(FANTASY, [
    sample("Wizardry: Alteration", "educational", "The school of magic that changes the form of things.", {
      "W:Wizardry Alteration": 3, "Alteration Lore": 3, "Magical Perception": 2, "Change Form": 3, "Alter Shape": 3,
      "Magical School History": 2 }),
  ]),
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
