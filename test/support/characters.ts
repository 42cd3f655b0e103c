import fc from "fast-check";
import { SAMPLE_PACKAGES } from "../../src/character/library/packages";
import { asHeld } from "../../src/character/packages/packages";
import { WEAPON_TYPES } from "../../src/character/model/character";
import { CAMPAIGNS } from "../../src/rules/building/pools";
import { BOOK_FACTOR_CODES, STATS, statsOf } from "../../src/rules/building/stats";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { rulesOf, STANDARD_RULE_BOOK } from "../../src/rules/house/rule-book";
import { forEachTable } from "../../src/rules/house/tables";

/** With 10 in every stat, each factor is 0 and the book's formulas can be done in the head. */
export function ordinary(extra = {}) {
  return { name: "Pat", height: 66, stats: statsOf(() => 10), ...extra };
}

export const skill = (name, factor, rank, extra = {}) => ({ name, factor, rank, ...extra });

/** The standard rules, with rows put first in their tables, where they count, and with some settings changed. */
export function rulesWith(rows = {}, settings = {}) {
  const tables = forEachTable((table) => [...(rows[table] ?? []), ...STANDARD_RULE_BOOK.tables[table]]);
  return rulesOf({ settings: Object.entries(settings), tables });
}

export const AWKWARD_NAMES = [
  "=1+1",
  "-Ace-",
  "@x",
  "3/4",
  "007",
  "'Bo",
  "Ælin",
  "李明",
  "<b>",
  "History",
  "__proto__",
  "Sir Percival of Aar/Dun: the long-winded",
];

const SKILL_NAMES = [
  ...["Sword", "Sword*", "S:Florentine(Bladed Weapons)", "G:Fencing", "Defense", "Endurance", "Awareness"],
  ...["Movement", "Combat Perception", "Lore, old", 'The "Eye"', ...AWKWARD_NAMES],
];
const rank = fc.integer({ min: 1, max: 120 }).map((tenths) => tenths / 10);
const name = fc.constantFrom(...SKILL_NAMES);
const some = (entry, maxLength) => fc.array(entry, { minLength: 1, maxLength });
const record = (fields, requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });

const anySkill = record(
  {
    name,
    factor: fc.constantFrom(...BOOK_FACTOR_CODES),
    rank,
    general: name,
    secondaries: some(name, 2),
    tertiaries: some(name, 2),
    supports: some(name, 3),
    speed: fc.constantFrom("PSD", "MSD"),
    bonus: fc.integer({ min: 1, max: 30 }),
  },
  ["name", "factor", "rank"],
).map((entry) => ({ ...entry, factor: DEFAULT_RULES.skills.find(entry.name)?.factor ?? entry.factor }));

export const anyCharacter = record(
  {
    name: fc.constantFrom("Pat", ...AWKWARD_NAMES),
    stats: record(Object.fromEntries(STATS.map((stat) => [stat, fc.integer({ min: 3, max: 25 })])), [...STATS]),
    skills: fc.uniqueArray(anySkill, { minLength: 1, maxLength: 12, selector: (entry) => entry.name }),
    height: fc.integer({ min: 50, max: 84 }),
    campaign: fc.constantFrom(...CAMPAIGNS),
    weightDiff: fc.constantFrom(-12, 5, 30),
    wounds: fc.integer({ min: 1, max: 20 }),
    packages: fc.subarray(SAMPLE_PACKAGES.map(asHeld), { minLength: 1, maxLength: 3 }),
    advantages: fc.subarray(
      [
        { name: "Status", level: 2 },
        { name: "Aptitude III: PCF", level: 1 },
        { name: "One eye", level: -2 },
      ],
      { minLength: 1 },
    ),
    adjustments: fc.constant({ MDF: 5 }),
    equipment: some(record({ name, weight: fc.integer({ min: 1, max: 30 }), packed: fc.constant(true) }, ["name"]), 3),
    notes: fc.constantFrom("=Two\nlines", "-"),
  },
  ["name", "stats", "skills"],
);

const WEAPON_SKILLS = ["Sword", "Knife", "Bow", "Short Bow", "Thrown Dagger", "PSI Attack", "Matter Blast", "Fist"];
const HELPERS = ["Dodge", "G:Fencing", "S:Kata", "S:Quickstrike", "S:Quickdraw", "S:Feint"];
const helper = fc.constantFrom(...HELPERS);
const weaponSkill = fc.constantFrom(...WEAPON_SKILLS);
const weapon = fc.constantFrom("Sword", "Knife", "Bow", "Thrown dagger", "PSI Attack", "Matter Blast");
const loss = fc.integer({ min: 1, max: 8 });

/** Someone with one attack card, and anything that bears on it: gear, supports, adjustments, wounds and fatigue. */
export const anyAttacker = fc
  .tuple(
    record(
      {
        name: weaponSkill,
        rank,
        general: helper,
        secondaries: some(helper, 2),
        tertiaries: some(helper, 2),
        supports: some(helper, 3),
        bonus: fc.integer({ min: -9, max: 9 }).filter(Boolean),
      },
      ["name", "rank"],
    ),
    record(
      {
        name: weapon,
        damage: fc.constantFrom("1d8+1d4", "7"),
        diffMod: fc.constantFrom(0, -15, 10),
        wsd: fc.constantFrom(3, 15),
        type: fc.constantFrom(...WEAPON_TYPES),
        weight: fc.constantFrom(0.5, 4, 90),
      },
      ["name"],
    ),
    fc.array(rank, { minLength: HELPERS.length, maxLength: HELPERS.length }),
    record(
      {
        stats: record(Object.fromEntries(STATS.map((stat) => [stat, fc.integer({ min: 9, max: 19 })])), [...STATS]),
        adjustments: fc.constantFrom({ "To hit bonus": 10 }, { WDB: 2, PSD: 1.5, PCF: -7 }),
        advantages: fc.constant([{ name: "Aptitude III: PCF", level: 1 }]),
        ...Object.fromEntries(
          ["wounds", "powWounds", "endSpent", "menSpent", "ext", "metaExt"].map((key) => [key, loss]),
        ),
      },
      ["stats"],
    ),
  )
  .map(([main, item, ranks, rest]) =>
    ordinary({
      ...rest,
      skills: [main, ...HELPERS.map((helping, index) => ({ name: helping, rank: ranks[index] }))],
      equipment: [item],
      actions: [{ skill: main.name, weapon: item.name }],
    }),
  );
