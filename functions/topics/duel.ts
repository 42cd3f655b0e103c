import { isAttack, workAction } from "../../src/character/evaluate/action";
import { WEAPON_TYPES, withoutBlanks } from "../../src/character/model/character";
import { simulate } from "../../src/combat/simulation/simulation";
import { estimate, quantile } from "../../src/combat/simulation/statistics";
import { combatBlockOf, readCombatBlock } from "../../src/combat/state/combat-block";
import { actionOf, fighterWith } from "../../src/combat/state/fighter";
import { InputError } from "../../src/input/errors";
import { RUNS, SEED, WSD } from "../../src/input/limits";
import { FRESH } from "../../src/rules/health/condition";
import { checkedCharacter } from "../character-parameter";
import { define } from "../definition";
import { amount, grid, number, optional, orZero, rules, skills, stats, text, word } from "../parameters";
import { KAY } from "./character";

const DUMMY = '{"Chance",0;"WSD",10;"Damage","1d1-1";"HTK",10;"SYS save",0}';

// A cell shows a long fraction as 8.2069E-01, and no number of duels justifies more places.
const toShow = (share: number): number => Math.round(share * 1000) / 1000;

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
    name: "DUEL",
    description: "Simulates a duel many times: each side's chance of winning, with its 95% interval.",
    keywords: "fight odds encounter versus",
    parameters: [
      grid("first", "A combat block, from BT.COMBAT or typed."),
      grid("second", "The other combat block."),
      optional(number("runs", "Duels to fight; 2000 if left out.", RUNS), 2000),
      orZero(number("seed", "The same seed gives the same result.", SEED)),
      rules,
    ],
    spills: true,
    cancellable: true,
    example: {
      with: `BT.COMBAT(${KAY}, "Sword", "Sword"), ${DUMMY}`,
      gives: ["Kay", 1],
      meaning: "Kay always beats a training dummy; the interval follows",
    },
    async run(firstCells, secondCells, runs, seed, house, invocation) {
      const fighters = [readCombatBlock(firstCells, "first", house), readCombatBlock(secondCells, "second", house)];
      let cancelled = false;
      invocation.onCanceled = (): void => void (cancelled = true);
      const sides = fighters.map((fighter, index) => ({ name: index ? "Second" : "First", fighters: [fighter] }));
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
