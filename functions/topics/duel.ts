import { isAttack, workAction } from "../../src/character/evaluate/action";
import { attacksOf } from "../../src/character/evaluate/usual-actions";
import { WEAPON_TYPES, withoutBlanks } from "../../src/character/model/character";
import { attackOdds } from "../../src/combat/simulation/attack-odds";
import { simulate } from "../../src/combat/simulation/simulation";
import { estimate, quantile } from "../../src/combat/simulation/statistics";
import { combatBlockOf } from "../../src/combat/state/combat-block";
import { actionOf, fighterWith, foeFighter } from "../../src/combat/state/fighter";
import { attempt, InputError, MissingInput } from "../../src/input/errors";
import { RUNS, SEED, WSD } from "../../src/input/limits";
import { findByName, suggestion } from "../../src/input/names";
import { listed } from "../../src/input/wording";
import { readDice } from "../../src/rules/core/dice";
import { FRESH } from "../../src/rules/health/condition";
import { DEFAULT_RULES, type HouseRules } from "../../src/rules/house/house-rules";
import { foeInRange } from "../../src/sheets/foes/named-range";
import { checkedCharacter } from "../character-parameter";
import { define } from "../definition";
import { fighter, opponents } from "../fighter-parameter";
import { amount, givenRules, grid, number, optional, orZero, rules, skills, stats, text, word } from "../parameters";
import { KAY } from "./character";

const DUMMY = '{"Chance",0;"WSD",10;"Damage","1d1-1";"HTK",10;"SYS save",0}';

// A cell shows a long fraction as 8.2069E-01, and no number of duels justifies more places.
const toShow = (share: number): number => Math.round(share * 1000) / 1000;

const OGRE = '{"Foe","HTK","Attack 1","Chance 1","Damage 1";"Ogre",70,"Club",65,"3d6"}';

function checkIsDice(weapon: string, house: HouseRules): void {
  const fault = attempt(() => readDice(weapon, "weapon"));
  if (!(fault instanceof InputError)) return;
  if (/^\d*d\d|^\d/i.test(weapon)) throw fault;
  const cure =
    house === DEFAULT_RULES
      ? "For a weapon of your own, give bt_Rules as the last argument."
      : "Add it to the workbook's weapons.";
  const hint = suggestion(weapon, [...house.weapons.names, ...house.spells.names]);
  throw new InputError(
    `weapon is "${weapon}", which is neither a listed weapon nor dice such as 2d6+4.${hint} ${cure}`,
  );
}

export const DUEL_FUNCTIONS = [
  define({
    name: "COMBAT",
    description: "A character and one attack as a compact block for BT.DUEL.",
    keywords: "fight stat block",
    parameters: [
      stats,
      skills,
      text("skill", "Name of the attacking skill."),
      text("weapon", 'A weapon or spell on Rules, such as "Sword", or its damage, such as "2d6+4".'),
      optional(number("wsd", "The weapon's WSD.", WSD), undefined),
      optional(number("diffMod", "The weapon's difficulty modifier."), undefined),
      optional(word("type", "melee, piercing, thrown, missile or mental.", WEAPON_TYPES), undefined),
      orZero(amount("armour", "Absorption of the armour worn.")),
      rules,
    ],
    spills: true,
    example: { with: `${KAY}, "Sword", "Sword"`, gives: ["Chance", 103], meaning: "99, with THB 9 and the sword's -5" },
    run(statCells, skillCells, skill, name, wsd, diffMod, type, armour, house) {
      const evaluated = checkedCharacter(statCells, skillCells, house);
      const isListed = house.weapons.has(name) || house.spells.has(name);
      if (!isListed) checkIsDice(name, house);
      const weapon = withoutBlanks({ name, damage: isListed ? undefined : name, wsd, diffMod, type });
      const attack = actionOf(workAction(evaluated, { skill, weapon, strain: FRESH }));
      if (attack.kind === "skill")
        throw new InputError(`weapon is "${name}", which does no damage; it must be an attack.`);
      if (!isAttack(attack))
        throw new InputError(`skill is "${skill}", whose use is ${attack.kind}; it must be an attack.`);
      return combatBlockOf({ ...fighterWith(evaluated, [attack]), armour }, attack);
    },
  }),
  define({
    name: "FOE",
    description: "A row of the Foes sheet as a combat block, for BT.DUEL and BT.ATTACKS.",
    keywords: "monster enemy creature fight stat block",
    parameters: [
      grid("foes", "The Foes table, bt_Foes."),
      text("name", "The foe's name."),
      optional(text("attack", "The name or number of the attack to use; the first if left out."), "1"),
    ],
    spills: true,
    example: { with: `${OGRE}, "Ogre"`, gives: ["HTK", 70], meaning: "With a Foes sheet, give bt_Foes as the table" },
    run(cells, name, wanted) {
      const foe = foeFighter(foeInRange(cells, name), DEFAULT_RULES);
      const attack = findByName(foe.actions, wanted) ?? foe.actions[Number(wanted) - 1];
      if (attack) return combatBlockOf(foe, attack);
      const known = foe.actions.map((action) => `"${action.name}"`);
      throw new MissingInput(`${foe.name} has no attack "${wanted}", only ${listed(known)}.`);
    },
  }),
  define({
    name: "ATTACKS",
    description: "Each attack against one target, best first: its exact chance to hit, mean damage and time.",
    keywords: "which best weapon against enemy foe expected average damage",
    parameters: [fighter("attacker"), fighter("target"), givenRules],
    spills: true,
    example: {
      with: `bt_Kay, BT.FOE(${OGRE}, "Ogre")`,
      gives: ["Attack", "With", "Hits", "Damage", "Counts", "Damage a count"],
      meaning: "A row follows for each of Kay's attacks on the ogre",
    },
    run(attacker, target, given) {
      const { fighters, rules: house } = opponents(attacker, target, given, [attacksOf, (): [] => []]);
      return [
        ["Attack", "With", "Hits", "Damage", "Counts", "Damage a count"],
        ...attackOdds(...fighters, house).map(({ skill, weapon, hits, damage, counts, damagePerCount }) => [
          skill,
          weapon,
          hits,
          damage,
          counts,
          damagePerCount,
        ]),
      ];
    },
  }),
  define({
    name: "DUEL",
    description: "Simulates a duel many times: each side's chance of winning, with its 95% interval.",
    keywords: "fight odds encounter versus",
    parameters: [
      fighter("first"),
      fighter("second"),
      optional(number("runs", "Duels to fight; 2000 if left out.", RUNS), 2000),
      orZero(number("seed", "The same seed gives the same result.", SEED)),
      givenRules,
    ],
    spills: true,
    cancellable: true,
    example: {
      with: `bt_Kay, ${DUMMY}`,
      gives: ["Kay", 1],
      meaning: "Kay always beats a training dummy; the interval follows",
    },
    async run(first, second, runs, seed, given, invocation) {
      const { fighters, rules: house } = opponents(first, second, given);
      let cancelled = false;
      invocation.onCanceled = (): void => void (cancelled = true);
      const sides = fighters.map((side, index) => ({ name: index ? "Second" : "First", fighters: [side] }));
      const tally = await simulate({
        sides,
        runs,
        seed,
        rules: house,
        isCancelled: () => cancelled,
      });
      if (cancelled) throw new InputError("The duel was cancelled.");
      const row = (label: string, count: number): (string | number)[] => [
        label,
        ...Object.values(estimate(count, tally.runs)).map(toShow),
      ];
      return [
        ["Winner", "Chance", "Low", "High"],
        ...tally.sides.map(({ name, wins }, index) => row(fighters[index]?.name || name, wins)),
        row("Draw", tally.draws),
        ["Counts (median, 5% to 95%)", ...[0.5, 0.05, 0.95].map((share) => quantile(tally.lengths, share))],
      ];
    },
  }),
];
