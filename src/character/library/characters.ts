import type { Character, SkillPackage } from "../model/character";
import { asHeld } from "../packages/packages";
import { ranked, samplePackages } from "./packages";

const held = (...names: string[]): SkillPackage[] => samplePackages(...names).map(asHeld);

const BORN_HERE = { role: "player", nativeLanguage: "Native Language", nativeCulture: "Native Culture" } as const;

/** The character that the playground opens on, and that the function reference uses. */
export const KAY: Character = {
  name: "Kay",
  campaign: "high fantasy",
  ...BORN_HERE,
  nativeStreetwise: "Streetwise",
  height: 68,
  stats: { STR: 14, CON: 13, DEX: 15, AGL: 15, BLD: 11, AUR: 10, DRV: 14, DSC: 13, INT: 12 },
  defTertiary1: "Dodge",
  packages: held("River town", "Fencing"),
  skills: [
    { name: "Sword", factor: "PCF", rank: 6, general: "G:Fencing", secondaries: ["Knife"], tertiaries: ["Dodge"] },
    { name: "Parry", factor: "PCF", rank: 5, general: "G:Fencing", secondaries: ["Sword"] },
    { name: "Knife", factor: "PCF", rank: 4, secondaries: ["Sword"] },
    ...ranked({ Defense: 4, Dodge: 3, Endurance: 2, Awareness: 3, Riding: 2 }),
  ],
  advantages: [{ name: "Status", level: 1 }],
  equipment: [
    { name: "Sword", weight: 3 },
    { name: "Knife", weight: 1 },
    { name: "Leather jerkin", weight: 10, absorption: 2 },
    { name: "Travelling kit", weight: 8 },
    { name: "Day's rations", weight: 1, quantity: 4 },
    { name: "Ferry pole", weight: 9, leftBehind: true },
  ],
  actions: [
    { skill: "Sword", weapon: "Sword", roll: 43 },
    { skill: "Knife", weapon: "Knife" },
    { skill: "Parry", weapon: "Sword" },
    { skill: "Awareness" },
  ],
  notes: "A ferryman's child who fenced for a living until a duel went badly.",
};

export const SAMPLE_CHARACTERS: readonly Character[] = [
  KAY,
  {
    name: "Brannoc",
    campaign: "low fantasy",
    ...BORN_HERE,
    height: 71,
    purse: 35,
    weightDiff: 10,
    stats: { STR: 16, CON: 15, DEX: 13, AGL: 12, BLD: 14, AUR: 9, DRV: 15, DSC: 12, INT: 11 },
    packages: held("Hill clans", "Town guard"),
    skills: [
      { name: "Sword", factor: "PCF", rank: 5, secondaries: ["Staff"], tertiaries: ["Fist"] },
      ...ranked({ Lifting: 2 }),
    ],
    equipment: [
      { name: "Sword", weight: 3 },
      { name: "Staff", weight: 4 },
      { name: "Mail shirt", weight: 22, absorption: 4 },
      { name: "Torch", weight: 1, quantity: 3 },
      { name: "Winter tent", weight: 20, leftBehind: true },
    ],
    actions: [
      { skill: "Sword", weapon: "Sword" },
      { skill: "Staff", weapon: "Staff" },
      { skill: "Parry", weapon: "Sword" },
    ],
    notes: "Came down from the hills to guard a gate, and misses the quiet.",
  },
  {
    name: "Ilsabet",
    campaign: "high fantasy",
    ...BORN_HERE,
    nativeWriting: "Native Writing",
    sex: "female",
    height: 64,
    purse: 12,
    stats: { STR: 9, CON: 11, DEX: 11, AGL: 12, BLD: 9, AUR: 18, DRV: 15, DSC: 15, INT: 17 },
    packages: held("River town", "Mage's apprentice", "Wizardry: Alteration"),
    skills: [
      { name: "Power Blast", factor: "SCF", rank: 6, secondaries: ["Control Power", "Psi Shield"] },
      { name: "Change Form", factor: "SCF", rank: 5, general: "W:Wizardry Alteration", secondaries: ["Alter Shape"] },
      ...ranked({ "Read Pattern": 3, Meditation: 3, "Native Writing": 3, Staff: 2, Defense: 2 }),
    ],
    advantages: [
      { name: "Aptitude I: Power Blast", level: 2 },
      { name: "Eidetic memory: magical", level: 1 },
      { name: "Wealth", level: -1 },
    ],
    equipment: [
      { name: "Staff", weight: 4 },
      { name: "Book", weight: 3, quantity: 3 },
    ],
    actions: [
      { skill: "Power Blast", weapon: "Power Blast" },
      { skill: "Staff", weapon: "Staff" },
      { skill: "Change Form", doubleTime: true },
    ],
    notes: "Left her master's tower with one book more than she was given.",
  },
  {
    name: "Tam Linnet",
    campaign: "low fantasy",
    ...BORN_HERE,
    height: 65,
    stats: { STR: 10, CON: 11, DEX: 14, AGL: 14, BLD: 9, AUR: 16, DRV: 13, DSC: 17, INT: 13 },
    packages: held("River town", "Wandering bard"),
    skills: [
      { name: "Singing", factor: "CTF", rank: 5, secondaries: ["Lute", "Composition"], tertiaries: ["Acting"] },
      ...ranked({ Dodge: 2 }),
    ],
    advantages: [
      { name: "Appearance", level: 1 },
      { name: "Wealth", level: -1 },
    ],
    equipment: [
      { name: "Staff", weight: 4 },
      { name: "Lute", weight: 3 },
    ],
    actions: [{ skill: "Staff", weapon: "Staff" }, { skill: "Singing" }, { skill: "Persuasion" }],
    notes: "Knows a song about everyone, and owes money to most of them.",
  },
  {
    name: "Noor Haddad",
    campaign: "low modern",
    ...BORN_HERE,
    nativeWriting: "Native Writing",
    sex: "female",
    height: 66,
    stats: { STR: 12, CON: 14, DEX: 14, AGL: 12, BLD: 10, AUR: 11, DRV: 15, DSC: 15, INT: 14 },
    packages: held("Big city", "High school", "Paramedic", "Aikido"),
    skills: [
      { name: "Combat Medicine", factor: "SKF", rank: 7, secondaries: ["Medicine"], tertiaries: ["Science"] },
      { name: "Hold", factor: "PCF", rank: 4, general: "G:Aikido", secondaries: ["Throw"] },
      ...ranked({ Fist: 3, "Sense Deception": 3, "Mental Endurance": 3 }),
    ],
    equipment: [{ name: "Trauma bag", weight: 18 }],
    actions: [{ skill: "Fist", weapon: "Fist" }, { skill: "Combat Medicine" }, { skill: "Drive Truck" }],
    notes: "Works the night shift, and has begun to see the same wound twice a week.",
  },
  {
    name: "Dutch Okafor",
    campaign: "high modern",
    ...BORN_HERE,
    nativeStreetwise: "Streetwise",
    height: 72,
    weightDiff: 15,
    stats: { STR: 13, CON: 12, DEX: 13, AGL: 11, BLD: 12, AUR: 11, DRV: 14, DSC: 17, INT: 14 },
    packages: held("Big city", "High school", "University", "Detective"),
    skills: [
      { name: "Investigation", factor: "INF", rank: 7, secondaries: ["Research", "Psychology"], tertiaries: ["Law"] },
      { name: "Pistol", factor: "MCF", rank: 6, secondaries: ["Target Perception"], supports: ["S:Quickdraw"] },
      ...ranked({
        "Target Perception": 3,
        "S:Quickdraw": 3,
        Defense: 3,
        "Combat Perception": 3,
        Lockpicking: 3,
        Stealth: 3,
      }),
    ],
    advantages: [{ name: "Eidetic memory: mental", level: 2 }],
    equipment: [
      { name: "Revolver", damage: "3d6", wsd: 4, type: "missile", weight: 2 },
      { name: "Cartridge", weight: 0.03, quantity: 24 },
      { name: "Vest", weight: 6, absorption: 4 },
    ],
    actions: [{ skill: "Pistol", weapon: "Revolver" }, { skill: "Fist", weapon: "Fist" }, { skill: "Investigation" }],
    notes: "Twenty years in homicide, and forgets nothing but birthdays.",
  },
  {
    name: "Vesna Orlo",
    campaign: "tech",
    ...BORN_HERE,
    sex: "female",
    height: 70,
    weightDiff: -10,
    stats: { STR: 9, CON: 12, DEX: 17, AGL: 15, BLD: 9, AUR: 11, DRV: 13, DSC: 15, INT: 16 },
    packages: held("Orbital habitat", "Fleet academy", "Shuttle pilot", "Net runner"),
    skills: [
      {
        name: "Pilot Shuttle",
        factor: "VHF",
        rank: 8,
        secondaries: ["Driving Perception", "Sensors"],
        tertiaries: ["Astrogation"],
      },
      ...ranked({ Pistol: 5, Defense: 3, Dodge: 3, Persuasion: 3, Endurance: 2 }),
    ],
    advantages: [{ name: "Aptitude I: Pilot Shuttle", level: 2 }],
    equipment: [
      { name: "Needler", damage: "2d8", wsd: 3, type: "missile", weight: 1 },
      { name: "Flight suit", weight: 8, absorption: 2 },
    ],
    actions: [{ skill: "Pistol", weapon: "Needler" }, { skill: "Pilot Shuttle" }, { skill: "Hacking" }],
    notes: "Has never stood on a planet, and does not see the appeal.",
  },
];
