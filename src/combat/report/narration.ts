import { isAttack } from "../../character/evaluate/action";
import { listed, plain } from "../../input/wording";
import { SPEED_PENALTIES } from "../../rules/action/speed";
import { SHOCK_STATES } from "../../rules/health/wounds";
import type { Adjustment, FightEvent, Landed, Started } from "../events/events";
import { isDown } from "../state/condition";
import { type Combatant, everyoneIn, type Fight } from "../state/fight";
import { type Orders } from "../state/fighter";
import { parryFault } from "../state/guards";
import { hasLostTarget } from "../steps/landing";

export const LOSS_NAMES = {
  wounds: "Wounds",
  powWounds: "POW wounds",
  endSpent: "END spent",
  menSpent: "MEN spent",
} as const;

export const TARGET_NAMES = {
  anyone: "anyone, at random",
  attacker: "whoever attacks them",
  weakest: "the weakest",
} as const;

const anyone = (fight: Fight, id: number | undefined): Combatant | undefined =>
  everyoneIn(fight).find((combatant) => combatant.id === id);

export const nameOf = (fight: Fight, id: number | undefined): string => anyone(fight, id)?.fighter.name ?? "nobody";

function hitText(victim: Combatant, { action }: Started, { damage, shock }: NonNullable<Landed["hit"]>): string {
  const { fighter } = victim;
  const mental = action.kind === "mental strike";
  const loss = mental ? "powWounds" : "wounds";
  const pool = mental ? fighter.pow : fighter.htk;
  const after = { ...victim, [loss]: victim[loss] + damage };
  const state = isDown(after, fighter) ? ", and is down" : shock > 0 ? `, and is ${SHOCK_STATES[shock]}` : "";
  return `${fighter.name} has ${plain(pool - after[loss])} of ${plain(pool)} ${mental ? "POW" : "HTK"}${state}.`;
}

function landingText(fight: Fight, actor: Combatant, start: Started, landed: Landed): string {
  const { level, hit, guard, mishap } = landed;
  const { action } = start;
  const badly = mishap || landed.speedPenalty > SPEED_PENALTIES.failed ? " critically" : "";
  const whose = `${actor.fighter.name}'s ${action.name}`;
  const fault = action.kind === "parry" ? parryFault(fight, actor, start.target, fight.count) : undefined;
  if (fault) return `${whose} comes to nothing: ${fault}.`;
  if (action.kind === "parry") return `${whose} is up. It is rolled when the blow lands.`;
  if (action.kind === "active defence") return `${whose} is up until the next action starts.`;
  if (!isAttack(action))
    return level < 1
      ? `${whose} fails${badly}.`
      : `${whose} ${action.kind === "kata" || action.activates ? "is active" : `succeeds, at SL ${level}`}.`;
  const victim = anyone(fight, start.target);
  const target = nameOf(fight, start.target);
  if (!victim || hasLostTarget(fight, start)) return `${whose} is not rolled: ${target} is out of the fight.`;
  if (!hit)
    return guard?.speedPenalty === 0
      ? `${target} stops ${whose}${badly && ", a critical miss"}.`
      : `${whose} misses ${target}${badly}.`;
  if (level >= 1 && hit.damage === 0 && hit.shock === 0) return `${whose} hits ${target}, and does no harm.`;
  const verb = level < 1 ? `misses ${target}${badly}, but does` : `hits ${target} for`;
  return `${whose} ${verb} ${hit.damage}. ${hitText(victim, start, hit)}`;
}

function ordersText(fight: Fight, { action = "the main attack", target, parry }: Orders): string {
  const whom = typeof target === "number" ? nameOf(fight, target) : TARGET_NAMES[target];
  return `${action} on ${whom}${parry ? ", with parries" : ""}`;
}

function adjustmentText(fight: Fight, changes: Adjustment): string {
  const { shock, side, situations, presets, range, onOrders, orders, interrupt } = changes;
  const losses = Object.entries(LOSS_NAMES).flatMap(([key, label]) => {
    const value = changes[key as keyof typeof LOSS_NAMES];
    return value === undefined ? [] : `${label} ${plain(value)}`;
  });
  const others = [
    shock !== undefined && SHOCK_STATES[shock],
    side && `now for ${side}`,
    situations && `situations: ${listed(situations) || "none"}`,
    presets && `pre-sets: ${listed(presets) || "none"}`,
    range !== undefined && `range: ${range || "not set"}`,
    onOrders !== undefined && (onOrders ? "on orders" : "played by hand"),
    orders && `orders: ${ordersText(fight, orders)}`,
    interrupt && "interrupted",
  ];
  return [...losses, ...others.filter(Boolean)].join("; ");
}

/** One sentence for an event. `fight` is as it stands before it. */
export function headlineOf(fight: Fight, event: FightEvent): string {
  if (event.type === "advance") return "Time passes.";
  if (event.type === "carry over") {
    const waiting = listed((event.leftOut ?? []).map((id) => nameOf(fight, id)));
    return `The fight is over, and carried to the sheets${waiting && `, except for ${waiting}`}.`;
  }
  if (event.type === "join") return `${event.fighter.name} joins for ${event.side}.`;
  const name = nameOf(fight, event.id);
  switch (event.type) {
    case "leave":
      return `${name} leaves the fight.`;
    case "return":
      return `${name} returns for ${event.side}.`;
    case "adjust":
      return `The GM adjusts ${name}: ${adjustmentText(fight, event.changes)}.`;
    case "react":
      return `${name} reacts for ${event.action.name}, and is ready on count ${fight.count + event.counts}.`;
    case "act": {
      const against = event.target === undefined ? "" : ` against ${nameOf(fight, event.target)}`;
      return `${name} starts ${event.action.name}${against}; it lands on count ${fight.count + event.wait + event.counts}.`;
    }
    case "land": {
      const actor = anyone(fight, event.id);
      if (actor?.activity.phase !== "acting") return `${name} has no action to land.`;
      const mishap = event.shock
        ? ` Blowback leaves ${name} ${SHOCK_STATES[event.shock]}.`
        : event.mishap
          ? ` ${event.mishap.text}`
          : "";
      const cost = event.menCost ? ` It costs ${plain(event.menCost)} MEN.` : "";
      return landingText(fight, actor, actor.activity.start, event) + mishap + cost;
    }
  }
}
