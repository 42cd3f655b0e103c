import { isAttack } from "../../character/evaluate/action";
import { InputError } from "../../input/errors";
import { pause } from "../../input/events";
import { listed } from "../../input/wording";
import { type Die, rollDice, seededDie } from "../../rules/core/dice";
import type { HouseRules } from "../../rules/house/house-rules";
import { applyEvent } from "../events/apply-event";
import type { Landed } from "../events/events";
import { type Combatant, type Fight, newFight } from "../state/fight";
import { type Fighter } from "../state/fighter";
import { checkLineUp, startsDown } from "../state/line-up";
import { advanceTo, decisionDue, nextCount, outcomeOf } from "../state/turn-order";
import { byOrders } from "../steps/orders";
import type { Referee } from "../../rules/rolling/referee";

export interface Side {
  name: string;
  fighters: readonly Fighter[];
}

export interface SideTally {
  name: string;
  wins: number;
  blows: number;
  hits: number;
  /** Fights by the share of the side's HTK or POW lost, in tenths. */
  woundTenths: number[];
}

export interface Tally {
  runs: number;
  draws: number;
  sides: SideTally[];
  /** Fights by their length in counts. */
  lengths: Map<number, number>;
}

function record(fight: Fight, winner: string | undefined, tally: Tally): void {
  tally.runs++;
  tally.lengths.set(fight.count, (tally.lengths.get(fight.count) ?? 0) + 1);
  if (winner === undefined) tally.draws++;
  for (const side of tally.sides) {
    if (side.name === winner) side.wins++;
    const members = fight.combatants.filter((combatant) => combatant.side === side.name);
    const lost = members.reduce(
      (total, { wounds, powWounds, fighter }) =>
        total + Math.min(1, Math.max(wounds / fighter.htk, powWounds / fighter.pow) || 0),
      0,
    );
    const tenth = Math.min(9, Math.floor((lost / members.length) * 10));
    side.woundTenths[tenth] = (side.woundTenths[tenth] ?? 0) + 1;
  }
}

function countBlow({ sides }: Tally, { side: own, last }: Combatant, { level }: Landed): void {
  const side = last && isAttack(last.action) && sides.find(({ name }) => name === own);
  if (!side) return;
  side.blows++;
  if (level >= 1) side.hits++;
}

const EVENTS_BETWEEN_PAUSES = 500;

/** Yields after a number of events rather than fights, since one large fight can take a long time. */
function* fights(sides: readonly Side[], runs: number, die: Die, referee: Referee, tally: Tally): Generator<void> {
  let events = 0;
  while (tally.runs < runs) {
    const fight = newFight();
    for (const { name, fighters } of sides) {
      for (const fighter of fighters) applyEvent(fight, { type: "join", id: fight.nextId, side: name, fighter });
    }
    for (;;) {
      if (++events % EVENTS_BETWEEN_PAUSES === 0) yield;
      const due = decisionDue(fight);
      const outcome = outcomeOf(fight, due) ?? (fight.count >= referee.rules.stalemateCounts && !due ? {} : undefined);
      if (outcome) {
        record(fight, outcome.winner, tally);
        break;
      }
      const event = due
        ? byOrders(fight, due, referee, die)
        : advanceTo(fight, Math.min(nextCount(fight), referee.rules.stalemateCounts), referee.rules);
      if (due && event.type === "land") countBlow(tally, due.combatant, event);
      applyEvent(fight, event);
    }
  }
}

export interface Simulation {
  sides: readonly Side[];
  runs: number;
  seed: number;
  rules: HouseRules;
  onProgress?: (runsDone: number) => void;
  isCancelled?: () => boolean;
}

/** Names those whose sheets have them down before the fight begins; "" if there are none. */
export function downText(sides: readonly Side[]): string {
  const names = [...new Set(sides.flatMap(({ fighters }) => fighters.filter(startsDown).map(({ name }) => name)))];
  return names.length === 0
    ? ""
    : `${listed(names)} ${names.length > 1 ? "start" : "starts"} down, with no HTK or POW left.`;
}

const SLICE_MS = 25;

/**
 * Plays the fight many times with everyone on orders, in short slices so that the pane and Excel stay responsive. If
 * cancelled, it returns the fights so far.
 */
export async function simulate({ sides, runs, seed, rules, onProgress, isCancelled }: Simulation): Promise<Tally> {
  checkLineUp(sides.flatMap(({ name, fighters }) => fighters.map(() => name)));
  const beaten = sides.find(({ fighters }) => fighters.length > 0 && fighters.every(startsDown));
  if (beaten) throw new InputError(`${downText([beaten])} That leaves ${beaten.name} with nobody to fight.`);
  const die = seededDie(seed);
  const referee: Referee = { rules, roll: (_, dice) => rollDice(dice, die) };
  const tallies = sides.map(({ name }) => ({
    name,
    wins: 0,
    blows: 0,
    hits: 0,
    woundTenths: Array<number>(10).fill(0),
  }));
  const tally: Tally = { runs: 0, draws: 0, sides: tallies, lengths: new Map() };

  const work = fights(sides, runs, die, referee, tally);
  for (let sliceEnds = Date.now() + SLICE_MS; !work.next().done;) {
    if (Date.now() < sliceEnds) continue;
    onProgress?.(tally.runs);
    await pause();
    if (isCancelled?.()) break;
    sliceEnds = Date.now() + SLICE_MS;
  }
  return tally;
}
