import { isAttack } from "../../character/evaluate/action";
import { applyEvent } from "../../combat/events/apply-event";
import type { FightEvent } from "../../combat/events/events";
import type { Logged, NewEntry } from "../../combat/events/history";
import type { Side } from "../../combat/simulation/simulation";
import { copyOf, everyoneIn, type Fight, newFight } from "../../combat/state/fight";
import { type Fighter, fighterOf, foeFighter, type Orders } from "../../combat/state/fighter";
import { checkLineUp, checkSize } from "../../combat/state/line-up";
import { entryFor } from "../../combat/steps/running";
import { within } from "../../input/errors";
import { SEED } from "../../input/limits";
import { freeName, sameName } from "../../input/names";
import { freshDie } from "../../rules/core/dice";
import type { HouseRules } from "../../rules/house/house-rules";
import { FIGHT_SHEET } from "../../sheets/fight/descriptor";
import { logRowOf } from "../../sheets/fight/log";
import { type Snapshot, takeSnapshot, type Wanted } from "../../workbook/snapshot";
import { transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { foeIn } from "../campaign/foes";
import { evaluatedMember } from "../campaign/members";
import { extendFight, type ShownFight } from "./fights";

export const SIDES = ["Party", "Foes", "Others"] as const;

export const startsOnOrders = (side: string): boolean => side !== SIDES[0];

/** A character's tab, or the name on a row of the Foes sheet. */
export type Source = { sheet: string } | { foe: string };

export type Entrant = Source & {
  side: string;
  /** With more than one copy, no wounds are carried back to the sheet. */
  copies: number;
  /** Whether standing orders play them. By default that is everyone but the party. */
  onOrders?: boolean;
  orders?: Orders;
  /** Enters with its attack pre-set. */
  ambush?: boolean;
  /** The band that they shoot at. */
  range?: string;
};

function wantedFor(entrants: readonly Source[]): Wanted {
  return {
    shortHistory: true,
    sheets: entrants.flatMap((entrant) => ("sheet" in entrant ? entrant.sheet : [])),
    kinds: entrants.some((entrant) => "foe" in entrant) ? ["foes"] : [],
  };
}

function fighterFrom(snapshot: Snapshot, source: Source): Fighter {
  if ("sheet" in source) {
    const { name, evaluated } = evaluatedMember(snapshot, source.sheet);
    return { ...within(source.sheet, () => fighterOf(evaluated)), name };
  }
  return foeFighter(foeIn(snapshot, source.foe), snapshot.rules);
}

function entering(snapshot: Snapshot, entrant: Entrant): Fighter {
  const fighter = fighterFrom(snapshot, entrant);
  const attack = entrant.orders?.action || fighter.actions.find(isAttack)?.name;
  const presets = entrant.ambush && attack ? [attack] : undefined;
  const orders = entrant.orders && { ...entrant.orders, action: entrant.orders.action || undefined };
  return { ...fighter, orders, presets, range: entrant.range || undefined };
}

/** Whether the fight has had "Bandit 1" or the like from the same kind of source. */
function hasCopiesOf(done: readonly Logged[], name: string, isFoe: boolean): boolean {
  const copies = done.flatMap(({ entry }) => (entry.type === "join" && !entry.carries ? entry : []));
  return copies.some(
    (copy) => (copy.isFoe ?? false) === isFoe && sameName(copy.fighter.name.replace(/ \d+$/, ""), name),
  );
}

/**
 * The log entries that add an entrant. Only a character's first, single entry carries wounds back to the sheet. One who
 * has left the fight returns as they were.
 */
function entriesFor(snapshot: Snapshot, fight: Fight, done: readonly Logged[], entrant: Entrant): NewEntry[] {
  const { side, copies, onOrders = startsOnOrders(side) } = entrant;
  const sheet = "sheet" in entrant ? entrant.sheet : undefined;
  const own = done.find((logged) => sheet !== undefined && sameName(logged.sheet ?? "", sheet))?.entry;
  const away = fight.departed.find(({ id }) => own?.type === "join" && id === own.id);
  function added(event: FightEvent, link?: string): NewEntry {
    const entry = { ...entryFor(fight, event), sheet: link };
    applyEvent(fight, event);
    return entry;
  }
  if (away && copies === 1) return [added({ type: "return", id: away.id, side })];

  const fighter = entering(snapshot, entrant);
  const isFoe = sheet === undefined;
  const isNumbered = copies > 1 || (!own && hasCopiesOf(done, fighter.name, isFoe));
  const carries = !isFoe && !isNumbered && !own;
  return Array.from({ length: copies }, () => {
    const taken = everyoneIn(fight).map((combatant) => combatant.fighter.name);
    const first = isNumbered && !taken.some((name) => sameName(name, fighter.name)) ? " 1" : "";
    const name = freeName(taken, (suffix) => fighter.name + (suffix || first));
    const stamp = fight.nextId === 1 ? freshDie()(SEED.max).toString(36) : undefined;
    const id = fight.nextId;
    return added(
      { type: "join", id, side, fighter: { ...fighter, name }, stamp, carries, isFoe, onOrders },
      carries ? sheet : undefined,
    );
  });
}

export function startFight(workbook: Workbook, title: string, entrants: readonly Entrant[]): Promise<string> {
  return transact(workbook, wantedFor(entrants), (draft, snapshot) => {
    checkLineUp(entrants.flatMap(({ side, copies }) => Array<string>(copies).fill(side)));
    const fight = newFight();
    const log: Logged[] = [];
    for (const entrant of entrants)
      for (const entry of entriesFor(snapshot, fight, log, entrant)) log.push({ ...entry, number: log.length + 1 });
    const { name } = draft.create(FIGHT_SHEET, title, { log: log.map(logRowOf) });
    draft.describe(`starting ${name}`);
    draft.show(name);
    return name;
  });
}

/** Gives the lines that it logs. */
export async function joinFight(workbook: Workbook, seen: ShownFight, entrant: Entrant): Promise<string> {
  let entries: NewEntry[] = [];
  await extendFight(
    workbook,
    seen,
    ({ fight, done }, draft) => {
      checkSize(fight.combatants.length + entrant.copies);
      draft.describe("adding to the fight");
      entries = entriesFor(draft.snapshot, copyOf(fight), done, entrant);
      return entries;
    },
    wantedFor([entrant]),
  );
  return entries.map(({ headline }) => headline).join("\n");
}

export interface Encounter {
  sides: Side[];
  /** One for each entrant, in their order. */
  fighters: Fighter[];
  rules: HouseRules;
}

/** The entrants as they are now, with their wounds and orders. */
export async function encounterOf(workbook: Workbook, entrants: readonly Entrant[]): Promise<Encounter> {
  const snapshot = await takeSnapshot(workbook, wantedFor(entrants));
  const entered = entrants.map((entrant) => ({ ...entrant, fighter: entering(snapshot, entrant) }));
  const sides = [...new Set(entrants.map(({ side }) => side))].map((name) => ({
    name,
    fighters: entered.flatMap(({ side, copies, fighter }) => Array<Fighter>(side === name ? copies : 0).fill(fighter)),
  }));
  return { sides, fighters: entered.map(({ fighter }) => fighter), rules: snapshot.rules };
}
