import { applyEvent } from "../../src/combat/events/apply-event";
import { headlineOf } from "../../src/combat/report/narration";
import { newFight } from "../../src/combat/state/fight";
import { advanceTo, decisionDue, nextCount } from "../../src/combat/state/turn-order";
import { decideAction } from "../../src/combat/steps/acting";
import { decideLanding } from "../../src/combat/steps/landing";
import { byOrders } from "../../src/combat/steps/orders";
import { decideReaction } from "../../src/combat/steps/reacting";
import { rollerOf } from "../../src/rules/rolling/referee";
import { seededDie } from "../../src/rules/core/dice";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";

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
  return byOrders(fight, due, { rules: DEFAULT_RULES, roll: rollerOf({}, die, {}) }, die);
}

/** Log lines for these events. */
export const logOf = (events) =>
  events.map((entry, index) => ({ number: index + 1, entry, count: 0, headline: entry.type, working: [] }));

/** A fight played with chosen dice, each on a side of their own. Every step checks that it was the one due. */
export class ScriptedFight {
  readonly state = newFight();
  readonly lines = [];
  rules = DEFAULT_RULES;
  private readonly die = seededDie(1);

  constructor(...fighters) {
    fighters.forEach((joining, index) =>
      this.apply({ type: "join", id: index + 1, side: joining.name, fighter: joining }),
    );
  }

  of = (name) => this.state.combatants.find((combatant) => combatant.fighter.name === name);
  told = () => this.lines.join("\n");
  due = () => decisionDue(this.state);

  apply(event) {
    applyEvent(this.state, event);
    return event;
  }

  private decide(step, name, decide, choice, rolls = {}) {
    expect([this.due()?.step, this.due()?.combatant.fighter.name]).toEqual([step, name]);
    const tell = (line) => this.lines.push(line);
    const referee = { rules: this.rules, roll: rollerOf(rolls, this.die, {}), tell, warn: tell };
    const event = decide(this.state, this.of(name), choice, referee);
    tell(headlineOf(this.state, event));
    return this.apply(event);
  }

  react = (name, chosen, mode, rolls?, extra = {}) =>
    this.decide("react", name, decideReaction, { action: chosen, mode, ...extra }, rolls);
  act = (name, choice) => this.decide("act", name, decideAction, choice);
  land = (name, rolls?, choice = {}) => this.decide("land", name, decideLanding, choice, rolls);

  /** Starts an action on this count. */
  begin(name, chosen, choice = {}) {
    this.decide("react", name, decideReaction, { action: chosen, mode: "normal", counts: 0 }, { reaction: 12 });
    this.act(name, choice);
  }

  advance() {
    expect(this.due()).toBeUndefined();
    return this.apply(advanceTo(this.state, nextCount(this.state), this.rules)).to;
  }
}
