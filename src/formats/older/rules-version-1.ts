import { effectSuggestedBy } from "../../character/report/near-misses";
import { type CellValue, isEmpty } from "../../input/cells";
import { nameKey } from "../../input/names";
import { withSkillsOnce } from "../../rules/house/joined-text";
import { type RuleBook, STANDARD_RULE_BOOK } from "../../rules/house/rule-book";
import { columnsOf, forEachTable, keyIn, type TableName } from "../../rules/house/tables";

type Row = CellValue[];

/** The columns that each table had. Today's tables start with the same ones. */
export const VERSION_1_COLUMNS = { Weapons: 5, Situations: 3, Skills: 2 } as const;
type OldTable = keyof typeof VERSION_1_COLUMNS;

// The rows that version 1 came with. One of these that a GM's table lacks was deleted, and stays deleted.
const SHIPPED: Record<OldTable, string[]> = {
  Weapons: ["Fist", "Club", "Two-handed club", "Staff", "Sword", "Two-handed sword"],
  Situations: `Each quarter wounded or exhausted; Surprised; Dazed; Stunned; Double stunned; Higher ground; Mounted;
    Swimming; Crawling; Flanked; Attacked from the rear; Florentine; Off hand; Berserk;
    Called shot: high, middle or low; Called shot: arm or leg; Called shot: head`.split(/;\s+/),
  Skills: `Acceleration, Acrobatics, Acting, Aikido Lore, Alter Shape, Alteration Lore, Armour Wearing,
    Artistic Perception, Astrogation, Awareness, Balance, Blessing, Blind Perception, Block, Bow, Catch,
    Change Form, Choreography, Climbing, Combat Acrobatics, Combat Maneuver, Combat Medicine, Combat Movement,
    Combat Perception, Communicate, Composition, Computer Ops, Conceal Item, Control Power, Cooking,
    Craft Perception, Cyphering, Dagger, Dancing, Defense, Detect Illusion, Divine Perception, Dodge,
    Dojo Culture Lore, Drive Car, Drive Truck, Driving Perception, Electronics, Endurance, Endure Pain,
    Engineering, Enhance Agility, Enhance Aura, Enhance Build, Enhance Constitution, Enhance Dexterity,
    Enhance Discernment, Enhance Drive, Enhance Intelligence, Enhance Strength, Escape Bonds, Falling, Farming,
    Fencing Lore, Fight w/Group, Fist, G:Aikido, G:Fencing, G:Shotokan Karate, G:Tae-Kwon-Do, Grab, Hacking,
    Haggling, Heal Self, Healing, Heavy Lance, Herb Lore, Hide in Shadows, History, Hold, Horse Combat,
    Horse Husbandry, Horsemanship, Improve APP, INF Perception, Internal Awareness, Investigation, Jump,
    Ki focus, Kiai, Kick, Knife, Law, Leadership, Learning, Life Support, Lift, Lifting, Linguistics,
    Lockpicking, Lute, Mace, Magic Resistance, Magical Defense, Magical Perception, Magical School History,
    Mathematics, MCF Set-Up, Medicine, Meditation, Memory, Mental Defence, Mental Endurance, Mental Learning,
    Mental Resistance, Mind block, Move Silently, Move Unseen, Movement, Movement Perception, Narrow Walking,
    Native Culture, Native Language, Native Writing, Navigation, Packing, Parry, Persuasion, Physical Defense,
    Physical Disguise, Physical Learning, Pick Pocket, Pilot Helicopter, Pilot Shuttle, Pistol, Poison Handling,
    Power Blast, Prayer, Priestly Lore, Psi Shield, Psychology, Punch, Read Pattern, Reduce Exhaustion, Release,
    Research, Resilience, Resist Disease, Resist Poison, Riding, Rifle, S:Called Shot, S:Feint, S:Florentine,
    S:Great Blow, S:Kata, S:Lunge, S:Quickdraw, S:Quickstrike, S:Shoot-While-Move, Sailing, SCF Perception,
    Science, Seduction, Sense Deception, Sensors, Shield, Shield Bash, Shotokan Lore, Singing, Sleep,
    Sleight of Hand, Small Scale Perception, Smithing, Spear, Spiritual Learning, Stability, Staff, Staff:Parry,
    Stealth, Storytelling, Strategy, Streetwise, Strength, Survival, Swimming, Sword, Tactics, Tactile Search,
    Tae-Kwon-Do Lore, Target and Move, Target Perception, Teaching:Physical, Technology Perception, Throw,
    Tie Knots, Time Sense, Tracking, Turn Undead, W:Wizardry Alteration, X-Bow, Zero-G Movement`.split(/,\s+/),
};

function upgraded(table: OldTable, given: Row[]): Row[] {
  const standard = new Map(STANDARD_RULE_BOOK.tables[table].map((row) => [keyIn(table, row), row]));
  function widened(row: Row): Row {
    // Version 1 guessed a skill's effect from its name. Writing the guess into the GM's own rows keeps them working.
    const effect = table === "Skills" && effectSuggestedBy(String(row[0]));
    const later = standard.get(keyIn(table, row)) ?? (effect ? ["", "", effect] : []);
    return columnsOf(table).map((_, column) => (column < VERSION_1_COLUMNS[table] ? row : later)[column] ?? "");
  }
  const filled = given.filter((row) => !row.every(isEmpty));
  // Version 1 shipped a stray header row among its skills.
  const skills = (): Row[] =>
    withSkillsOnce(filled.filter(([name, factor]) => name !== "skill" || factor !== "factor"));
  const kept = (table === "Skills" ? skills() : filled).map(widened);
  const seen = new Set([...kept, ...SHIPPED[table].map((name) => [name])].map((row) => keyIn(table, row)));
  const rows = [...kept, ...STANDARD_RULE_BOOK.tables[table].filter((row) => !seen.has(keyIn(table, row)))];
  const order = ([name]: Row): string => nameKey(String(name));
  return table === "Skills" ? rows.sort((first, second) => (order(first) < order(second) ? -1 : 1)) : rows;
}

const isOld = (table: TableName): table is OldTable => table in VERSION_1_COLUMNS;

/** Keeps a GM's edits, additions and deletions, and gains the columns, rows and tables that have come since. */
export function fromVersion1(old: { settings?: Row[]; tables?: Partial<Record<string, Row[]>> }): RuleBook {
  return {
    settings: old.settings ?? [],
    tables: forEachTable((table) => {
      const rows = old.tables?.[table];
      return rows && isOld(table) ? upgraded(table, rows) : STANDARD_RULE_BOOK.tables[table];
    }),
  };
}
