import { decideAction } from "../../src/combat/acting";
import { applyEvent, newFight } from "../../src/combat/fight";
import { isAttack } from "../../src/combat/fighter";
import { decideLanding } from "../../src/combat/landing";
import { decideReaction } from "../../src/combat/reacting";
import { rollerOf } from "../../src/combat/rolls";
import { fightRulesOf } from "../../src/combat/standing";
import { decisionDue, isStanding, nextCount } from "../../src/combat/turn-order";
import { seededDie } from "../../src/rules/dice";
import { DEFAULT_RULES } from "../../src/rules/house-rules";
import { SITUATIONS } from "../../src/rules/tables";

export const FIGHT_RULES = fightRulesOf(DEFAULT_RULES, SITUATIONS);

export function action(extra = {}) {
  return {
    name: "Sword",
    kind: "strike",
    rank: 2,
    chance: 80,
    spd: 0,
    wsd: 10,
    endCost: 1,
    damage: { count: 1, sides: 10, bonus: 0 },
    ...extra,
  };
}

export function fighter(name, extra = {}) {
  const zeros = ["def", "mdf", "pab", "mab", "armour", "quickdraw", "wounds", "powWounds", "endSpent", "menSpent"];
  return {
    name,
    ...{ htk: 40, pow: 20, end: 50, men: 50, saves: { SYS: 50, DEX: 50 }, actions: [action()] },
    ...Object.fromEntries(zeros.map((key) => [key, 0])),
    ...extra,
  };
}

/** What a GM who accepts every default would enter next. */
export function plainEvent(fight, die) {
  const due = decisionDue(fight);
  if (!due) return { type: "advance", to: nextCount(fight) };
  const { step, combatant } = due;
  const table = { ...FIGHT_RULES, roll: rollerOf({}, die, {}) };
  if (step === "land") return decideLanding(fight, combatant, {}, table);
  if (step === "react")
    return decideReaction(
      fight,
      combatant,
      { action: combatant.fighter.actions.find(isAttack), mode: "normal" },
      table,
    );
  const foe = fight.combatants.find((other) => other.side !== combatant.side && isStanding(other));
  return decideAction(fight, combatant, { target: foe.id }, table);
}

/** A fight played with chosen dice, each on a side of their own. Every step checks that it was the one due. */
export class Rehearsal {
  readonly state = newFight();
  readonly lines = [];
  private readonly die = seededDie(1);

  constructor(...fighters) {
    fighters.forEach((joining, index) =>
      this.apply({ type: "join", id: index + 1, side: joining.name, fighter: joining }),
    );
  }

  of = (name) => this.state.combatants.find((combatant) => combatant.fighter.name === name);
  due = () => decisionDue(this.state);

  apply(event) {
    applyEvent(this.state, event);
    return event;
  }

  private decide(step, name, decide, choice, rolls = {}) {
    expect([this.due()?.step, this.due()?.combatant.fighter.name]).toEqual([step, name]);
    const table = { ...FIGHT_RULES, roll: rollerOf(rolls, this.die, {}), tell: (line) => this.lines.push(line) };
    return this.apply(decide(this.state, this.of(name), choice, table));
  }

  react = (name, chosen, mode, rolls?) => this.decide("react", name, decideReaction, { action: chosen, mode }, rolls);
  act = (name, choice) => this.decide("act", name, decideAction, choice);
  land = (name, rolls?, choice = {}) => this.decide("land", name, decideLanding, choice, rolls);

  /** Starts an action on this count. */
  begin(name, chosen, choice = {}) {
    this.decide("react", name, decideReaction, { action: chosen, mode: "normal", counts: 0 }, { reaction: 12 });
    this.act(name, choice);
  }

  advance() {
    expect(this.due()).toBeUndefined();
    return this.apply({ type: "advance", to: nextCount(this.state) }).to;
  }
}
