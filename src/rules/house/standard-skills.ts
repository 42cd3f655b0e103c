import { nameKey } from "../../input/names";
import type { Save } from "../building/stats";
import type { Source } from "./setting-kinds";
import type { SkillEffect, StandardRow } from "./tables";

const FROM_THE_ARCHIVE = {
  AGF: `Acceleration, Acrobatics, Aerial Manoeuvre, Balance, Climbing, Combat Acrobatics, Dancing, Dodge,
    Enhance Agility, Escape Bonds, Falling, Heavy Armour Wearing, Hide in Shadows, Horsemanship, Ice Climbing,
    Jump, Movement, Movement Perception, Move Silently, Move Unseen, Narrow Walking, Running, Stability,
    Stealth, Swimming, Tumbling`,
  CTF: `Acting, Artistic Perception, Blend with Crowd, Choreography, Communicate, Conceal Item, Cooking,
    Enhance Discernment, Interpersonal Awareness, Learning, Mental Defence, Physical Disguise, Ritual Design,
    Sense Deception, Singing, Storytelling, Teaching, Teaching:Physical`,
  DVF: `Commune, Divine Perception, Prayer`,
  DXF: `Armourer, Catch, Enhance Dexterity, Grab, Lockpicking, Pick Pocket, Poison Handling, Sleight of Hand,
    Small Scale Perception, Tactile Search, Throw, Tie Knots`,
  INF: `Appraisal, Barter, Culture Lore, Cyphering, Enhance Intelligence, Fight w/Group, Find Traps, Geology,
    INF Perception, Language Recognition, Library Research, Linguistics, Memory, Mountain Survival,
    Priestly Lore, Psychology, Rune Lore, Search Area, Social Behaviour, Social Conversation, Strategy,
    Streetwise, Tactics, Torch Making`,
  KIF: `Awareness, Blind Perception, Detect Illusion, Endurance, Endure Pain, Enhance Build, Enhance Constitution,
    Enhance Drive, Heal Self, Hear Noise, Internal Awareness, Kiai, Ki focus, Ki Trance, Long Range Perception,
    Mage Trance, Meditation, Mental Endurance, Mental Resistance, Mind block, Orienteering, Read Pattern,
    Reduce Exhaustion, Resilience, Resist Disease, Resist Poison, Shape Change, Short Range Perception, Sleep,
    Smell, Time Sense, Willpower`,
  MCF: `Bola, Horse Bow, Javelin, MCF Set-Up, Short Bow, Sling, Target and Move, Target Perception, Thrown Dagger,
    Thrown Spear, Crossbow`,
  PCF: `Armour Wearing, Arm Wrestling, Bastard Sword, Block, Brawling, Claw, Claymore, Combat Maneuver,
    Combat Perception, Dagger, Defense, Desperate Offence, Dirk, Disarm, Enhance Strength, Familiarize Weapon,
    Feint, Front Punch, Front Snap Kick, Grapple Release, Grapple Throw, Heavy Lance, Horse Combat, Knife,
    Lance, Lift, Longsword, Mace, Overbear Hold, Overbear Tackle, Overbear Throw, Parry, Roundhouse,
    Roundhouse Kick, Scimitar, Shield, Shield Bash, Shield Parry, Side Kick, Spear, Spinning Technique, Staff,
    Staff:Parry, Strength, Subdue, Sword, Two-handed Hammer`,
  SCF: `Astral Travel, Control Power, Detect Power, Enhance Aura, Healing, Leadership, Magical Defense,
    Magical Perception, Magic Resistance, Persuasion, Plane Shift, SCF Set-Up, Seduction, See Planes, Telepathy`,
  SKF: `Camouflage, Combat Medicine, Craft Perception, Fletching, Herding, Horse Husbandry, Hunting, Leatherworking,
    Sewing, Tracking, Wilderness Survival`,
  TCF: `Technology Perception`,
  VHF: `Driving Perception`,
};

const FROM_THE_BOOK = {
  CTF: `Improve APP`,
  DXF: `Packing`,
  KIF: `Mental Learning, Physical Learning, Spiritual Learning`,
  PCF: `Lifting`,
};

// Named in the chapters without a factor, or needed by this project's samples, weapons and spells.
const HOUSE_DEFAULTS = {
  AGF: `Riding, Zero-G Movement`,
  CTF: `Composition, Lute`,
  DVF: `Blessing, Turn Undead`,
  INF: `Aikido Lore, Alteration Lore, Astrogation, Dojo Culture Lore, Fencing Lore, Haggling, Herb Lore, History,
    Investigation, Law, Magical School History, Mathematics, Native Culture, Native Language, Native Writing,
    Navigation, Research, Science, Shotokan Lore, Tae-Kwon-Do Lore`,
  MCF: `Bow, Pistol, Rifle, S:Shoot-While-Move`,
  PCF: `Axe, Club, Combat Movement, Fist, G:Aikido, G:Fencing, G:Shotokan Karate, G:Tae-Kwon-Do, Hold, Katana, Kick,
    Punch, Release, S:Called Shot, S:Feint, S:Florentine, S:Great Blow, S:Kata, S:Lunge, S:Quickdraw,
    S:Quickstrike`,
  SCF: `Alter Shape, Change Form, Matter Blast, Power Blast, PSI Attack, Psi Shield, Summon Sunlight,
    Teleport, W:Wizardry Alteration`,
  SKF: `Farming, Medicine, Smithing, Survival`,
  TCF: `Computer Ops, Electronics, Engineering, Hacking, Life Support, Sensors`,
  VHF: `Drive Car, Drive Truck, Pilot Helicopter, Pilot Shuttle, Sailing`,
};

const EFFECTS: Record<SkillEffect, string> = {
  parry: "Block, Parry, Shield Parry, Staff:Parry",
  "active defence": "Defense",
  kata: "S:Kata",
  "activated support": "S:Florentine",
  quickstrike: "S:Quickstrike",
  quickdraw: "S:Quickdraw",
  perception: `Artistic Perception, Awareness, Blind Perception, Craft Perception, Divine Perception,
    Driving Perception, Hear Noise, INF Perception, Long Range Perception, Magical Perception, Movement Perception,
    Read Pattern, Short Range Perception, Small Scale Perception, Smell, Target Perception, Technology Perception`,
  "combat perception": "Combat Perception",
  packing: "Packing",
  language: "Native Language",
  culture: "Culture Lore, Native Culture",
  writing: "Native Writing",
  streetwise: "Streetwise",
};

const WEAPONS_USED = {
  Bow: "Horse Bow, Short Bow",
  Crossbow: "Crossbow",
  Dagger: "Dirk",
  Fist: "Brawling, Front Punch, Punch, Roundhouse",
  Kick: "Front Snap Kick, Roundhouse Kick, Side Kick",
  Sword: "Longsword, Scimitar",
  "Thrown spear": "Javelin",
  "Two-handed sword": "Claymore",
};

const SAVES_HELPED: Record<Save, string> = {
  SYS: "Resilience",
  AGL: "Balance, Narrow Walking, Stability",
  DEX: "Throw, Catch, Grab",
  STR: "Strength, Lift",
  MAG: "Magic Resistance",
  WILL: "Mental Resistance, Endure Pain, Reduce Exhaustion",
  INT: "Memory, Cyphering",
  DSC: "Sense Deception, Mental Defence",
  HEALTH: "Resist Poison, Resist Disease",
};

/** Turns lists of skills under headings into each skill's heading. */
function headingsOf(lists: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(lists).flatMap(([heading, names]) => names.split(/,\s+/).map((name) => [name, heading] as const)),
  );
}

const LATER_COLUMNS = [EFFECTS, WEAPONS_USED, SAVES_HELPED].map(headingsOf);

function rowsOf(byFactor: Record<string, string>, source: Source): StandardRow[] {
  return [...headingsOf(byFactor)].map(([name, factor]) => ({
    cells: [name, factor, ...LATER_COLUMNS.map((column) => column.get(name) ?? "")],
    source,
  }));
}

export const STANDARD_SKILLS: readonly StandardRow[] = [
  ...rowsOf(FROM_THE_ARCHIVE, "archive"),
  ...rowsOf(FROM_THE_BOOK, "book"),
  ...rowsOf(HOUSE_DEFAULTS, "house default"),
].sort((first, second) => (nameKey(first.cells[0]) < nameKey(second.cells[0]) ? -1 : 1));
