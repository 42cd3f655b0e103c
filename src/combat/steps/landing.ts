import { isAttack } from "../../character/evaluate/action";
import { InputError } from "../../input/errors";
import { plain } from "../../input/wording";
import { speedPenaltyAfter, spellCost } from "../../rules/action/blows";
import { movingShotModifier, type Shot } from "../../rules/action/movement";
import { describeWorking, roundedDown, type Term } from "../../rules/core/working";
import { enduranceCost } from "../../rules/health/endurance";
import type { MissTable } from "../../rules/rolling/critical-miss";
import { initiativeFromLevels, levelsOnEffect } from "../../rules/rolling/effect";
import { rollOutcome } from "../../rules/rolling/outcome";
import type { Landed, Started } from "../events/events";
import { costWarning, isDown, standingModifiers } from "../state/condition";
import { type Combatant, type Fight, findCombatant } from "../state/fight";
import { type Action, isGuard, skillOf } from "../state/fighter";
import { guardAgainst } from "../state/guards";
import { hitOn, sufferMishap } from "./hits-and-misses";
import { rollLevel, type Referee } from "../../rules/rolling/referee";

export interface LandingChoice {
  levelsOnEnd?: number;
  levelsOnInit?: number;
  /** A parry or defence that the GM allows, whatever the timing. */
  guard?: Action;
  /** For a missile: its band, if not that of the last shot, and who is moving. */
  range?: string;
  movement?: Shot;
  /** The GM's overrides. */
  level?: number;
  damage?: number;
  shock?: number;
}

/** A blow is not rolled at someone who has left, or who fell before this count while it was on its way. */
export function hasLostTarget(fight: Fight, { action, target: id, onFallen }: Started): boolean {
  if (!isAttack(action)) return false;
  const target = findCombatant(fight, id);
  return !target || (!onFallen && isDown(target.beforeBlows ?? target, target.fighter));
}

/** The level of the defender's roll, which is noted in `landed`; undefined where no guard is up. */
function guardLevel(
  landed: Landed,
  fight: Fight,
  { actor, target, allowed }: { actor: Combatant; target: Combatant; allowed?: Action },
  referee: Referee,
): number | undefined {
  const guard = allowed ? { action: allowed, chance: allowed.chance } : guardAgainst(actor, target);
  if (!guard) return undefined;
  const chance = roundedDown([
    ["skill", guard.chance],
    ...standingModifiers(target, "ownChance", fight.count, referee.rules),
  ]);
  const rolled = rollLevel(chance.value, "guard", referee);
  const speedPenalty = speedPenaltyAfter(rolled.level);
  landed.guard = { id: target.id, skill: skillOf(guard.action), speedPenalty };
  referee.tell?.(
    `${target.fighter.name} answers with ${guard.action.name} at ${describeWorking(chance)}, and ${rolled.text}` +
      `${speedPenalty ? `, so ${speedPenalty} off SPD for the next reaction` : ""}.`,
  );
  return rolled.level;
}

function missTableOf(action: Action): MissTable | undefined {
  if (action.spell || action.kind === "mental strike") return "spell";
  return action.kind === "strike" ? "combat" : action.information ? "information" : undefined;
}

function chanceTerms(
  fight: Fight,
  actor: Combatant,
  start: Started,
  target: Combatant | undefined,
  referee: Referee,
): Term[] {
  const terms: Term[] = [
    ["skill", start.action.chance],
    ["modifiers", start.chanceModifier],
    ...standingModifiers(actor, "ownChance", fight.count, referee.rules),
  ];
  if (!target) return terms;
  terms.push(
    start.action.kind === "mental strike" ? ["MDF", -target.fighter.mdf] : ["DEF", -target.fighter.def],
    ...standingModifiers(target, "chanceToBeHit", fight.count, referee.rules),
  );
  return terms;
}

/** Sets what the action costs. `times` multiplies the base, after a fumbled spell. */
function charge(landed: Landed, action: Action, { levels = 0, times = 1 }, { rules }: Referee): Landed {
  const effort = { rank: action.rank, levels };
  landed.endCost = enduranceCost(action.endCost * times, effort, rules);
  if (!action.menCost && !action.menPerDamage) return landed;
  const cost = spellCost((action.menCost ?? 0) * times, action.menPerDamage ?? 0, landed.hit?.damage ?? 0);
  landed.menCost = enduranceCost(cost, effort, rules);
  return landed;
}

function landingOf(fight: Fight, actor: Combatant, choice: LandingChoice, referee: Referee): Landed {
  if (actor.activity.phase !== "acting") throw new InputError(`${actor.fighter.name} has no action to land.`);
  const { start } = actor.activity;
  const { action } = start;
  const landed: Landed = {
    type: "land",
    id: actor.id,
    rolls: {},
    level: 0,
    endCost: 0,
    initBonus: 0,
    speedPenalty: 0,
    lostCounts: 0,
  };
  if (isGuard(action) || hasLostTarget(fight, start)) return charge(landed, action, {}, referee);

  const target = isAttack(action) ? findCombatant(fight, start.target) : undefined;
  const terms = chanceTerms(fight, actor, start, target, referee);
  const band = action.missile ? referee.rules.ranges.find(choice.range ?? actor.range ?? "") : undefined;
  if (band) terms.push([`${band.name.toLowerCase()} range`, band.chance]);
  if (action.missile && choice.range !== undefined) landed.range = choice.range;
  if (action.missile && choice.movement) terms.push(...movingShotModifier(choice.movement).terms);
  const chance = roundedDown(terms);
  const rolled = rollLevel(chance.value, "roll", referee);
  referee.tell?.(`Chance ${describeWorking(chance)}; ${rolled.text}.`);

  const opposing = target && guardLevel(landed, fight, { actor, target, allowed: choice.guard }, referee);
  const extraLevel = action.piercing ? "piercing" : action.combatPerception ? "combat perception" : undefined;
  const outcome = rollOutcome(rolled.level, opposing, target !== undefined, extraLevel, referee.rules);
  const level = choice.level ?? outcome.level;
  if (outcome.own !== rolled.level) referee.tell?.(`Combat Perception makes it SL ${outcome.own}.`);
  if (opposing !== undefined) referee.tell?.(`Net SL ${outcome.net}.`);
  if (level !== outcome.net)
    referee.tell?.(`${choice.level === undefined ? "Piercing" : "The GM"} makes it SL ${level}.`);
  landed.level = level;
  const { damage, shock, levelsOnEnd = 0, levelsOnInit = 0 } = choice;
  const fromRange = band?.damage ?? 0;

  if (level < 1) {
    const critical = choice.level === undefined ? outcome.isCritical : level < 0;
    landed.speedPenalty = speedPenaltyAfter(critical ? -1 : 0);
    referee.tell?.(
      `${critical ? "A critical miss" : "It fails"}: ${landed.speedPenalty} off SPD for the next reaction.`,
    );
    const table = critical ? missTableOf(action) : undefined;
    const times = table && sufferMishap(landed, fight, actor, { table, level: Math.min(level, outcome.own) }, referee);
    if (target && (damage !== undefined || shock !== undefined))
      landed.hit = hitOn(fight, target, { start, fromRange, damage, shock }, referee);
    return charge(landed, action, { times }, referee);
  }

  const levels = levelsOnEffect(level, levelsOnEnd, levelsOnInit);
  landed.initBonus = initiativeFromLevels(levelsOnInit);
  if (target) landed.hit = hitOn(fight, target, { start, levels, fromRange, damage, shock }, referee);
  charge(landed, action, { levels: levelsOnEnd }, referee);
  if (levels < level) {
    referee.tell?.(
      `Levels: ${levels} on effect, ${levelsOnEnd} on END (cost ${plain(landed.endCost + (landed.menCost ?? 0))}), ${levelsOnInit} on INIT (+${landed.initBonus}).`,
    );
  }
  return landed;
}

export function decideLanding(fight: Fight, actor: Combatant, choice: LandingChoice, referee: Referee): Landed {
  const landed = landingOf(fight, actor, choice, referee);
  const tooCostly = referee.warn && costWarning(actor, landed.endCost, landed.menCost);
  if (tooCostly) referee.warn?.(tooCostly);
  return landed;
}
