import { isAttack } from "../../character/evaluate/action";
import { InputError } from "../../input/errors";
import { averageOf, TWO_D6 } from "../../rules/core/dice";
import { diceOdds } from "../../rules/core/dice-odds";
import { exact, roundUp, sum } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { applyEvent } from "../events/apply-event";
import type { Landed } from "../events/events";
import { combatantOf, type Fight, newFight } from "../state/fight";
import { type Action, type Fighter, skillOf } from "../state/fighter";
import { decideAction } from "../steps/acting";
import { decideLanding } from "../steps/landing";
import { decideReaction } from "../steps/reacting";
import type { Referee, Rolls } from "../../rules/rolling/referee";

// This restates no rule. Each outcome of the dice goes through the tracker's own steps, weighted by its probability.

export interface AttackOdds {
  /** Such as "Mace (Club)", whose two parts follow. */
  name: string;
  skill: string;
  weapon: string;
  /** The probability of a hit. */
  hits: number;
  /** The mean damage that gets through per blow, misses included. */
  damage: number;
  /** The mean counts for a reaction and a blow. */
  counts: number;
  damagePerCount: number;
}

const ATTACKER = 1;
const TARGET = 2;
const UNHARMED = { wounds: 0, powWounds: 0, endSpent: 0, menSpent: 0, ext: 0, mext: 0, metaExt: 0 };

/** Only a first roll of 01 is followed by a second. */
const ATTACK_ROLLS = Array.from({ length: 100 }, (_, index) => index + 1).flatMap((roll) => [
  { rolls: { roll: 1, second: roll }, probability: 1 / 10_000 },
  ...(roll > 1 ? [{ rolls: { roll }, probability: 1 / 100 }] : []),
]);

/** Dice that are not given, such as the miss table's, do not affect the blow, and take their average. */
const refereeWith = (rolls: Rolls, rules: HouseRules): Referee => ({
  rules,
  roll: (kind, dice) => rolls[kind] ?? roundUp(averageOf(dice)),
});

/** A fight in which the attacker has reacted and started the blow, with all ACT on speed. */
function blowStarted(
  fighters: readonly [Fighter, Fighter],
  action: Action,
  referee: Referee,
): { fight: Fight; counts: number } {
  const fight = newFight();
  for (const fighter of fighters)
    applyEvent(fight, { type: "join", id: fight.nextId, side: String(fight.nextId), fighter });
  const attacker = combatantOf(fight, ATTACKER);
  const reacted = decideReaction(fight, attacker, { action, mode: "normal" }, referee);
  applyEvent(fight, reacted);
  const started = decideAction(fight, attacker, { target: TARGET }, referee);
  applyEvent(fight, started);
  return { fight, counts: reacted.counts + started.counts };
}

function oddsOf(fighters: readonly [Fighter, Fighter], action: Action, rules: HouseRules): AttackOdds {
  const timings = [...diceOdds(TWO_D6)].map(
    ([reaction, probability]) => probability * blowStarted(fighters, action, refereeWith({ reaction }, rules)).counts,
  );
  const { fight } = blowStarted(fighters, action, refereeWith({}, rules));
  // Passing a shock of 0 skips the shock save.
  const land = (rolls: Rolls): Landed =>
    decideLanding(fight, combatantOf(fight, ATTACKER), { shock: 0 }, refereeWith(rolls, rules));

  // Rolls that reach one level do the same damage, so one of them stands for all.
  const hitsByLevel = new Map<number, { rolls: Rolls; probability: number }>();
  for (const { rolls, probability } of ATTACK_ROLLS) {
    const { level } = land(rolls);
    if (level >= 1)
      hitsByLevel.set(level, { rolls, probability: probability + (hitsByLevel.get(level)?.probability ?? 0) });
  }
  const hits = [...hitsByLevel.values()];
  const totals = [...diceOdds(action.damage ?? { count: 0, sides: 1, bonus: 0 })];
  const damage = sum(
    hits.flatMap(({ rolls, probability }) =>
      totals.map(([total, odds]) => probability * odds * (land({ ...rolls, damage: total }).hit?.damage ?? 0)),
    ),
  );
  const skill = skillOf(action);
  return {
    name: action.name,
    skill,
    weapon: action.name.startsWith(`${skill} (`)
      ? action.name.slice(skill.length).replace(/^ \((.*?)\)(?= with |$)/, "$1")
      : action.name,
    hits: exact(sum(hits.map(({ probability }) => probability))),
    damage: exact(damage),
    counts: exact(sum(timings)),
    damagePerCount: exact(damage / sum(timings)),
  };
}

/** Each of the attacker's attacks against a fresh target who does not parry, the most damage a count first. */
export function attackOdds(attacker: Fighter, target: Fighter, rules: HouseRules): AttackOdds[] {
  const attacks = attacker.actions.filter(isAttack);
  if (attacks.length === 0) throw new InputError(`${attacker.name || "The attacker"} has no attack.`);
  return attacks
    .map((action) => oddsOf([attacker, { ...target, ...UNHARMED }], action, rules))
    .sort((first, second) => second.damagePerCount - first.damagePerCount || second.hits - first.hits);
}
