import * as z from "zod";
import { ACTION_KINDS } from "../../character/evaluate/action";
import { LIMITS } from "../../input/limits";
import { REACTION_MODES } from "../../rules/action/action-time";
import { SAVES } from "../../rules/building/stats";
import { SHOCK_STATES } from "../../rules/health/wounds";
import { ROLL_NAMES, type RollKind } from "../../rules/rolling/referee";
import type { Fight } from "../state/fight";
import { TARGET_CHOICES } from "../state/fighter";
import type { LogEntry } from "./events";
import type { History } from "./history";

// What is stored on a sheet can be typed over, so it is checked as it is read. The cell functions never load this file.

const number = z.number();
const id = z.int().min(1);
const counts = number.min(0);
const shock = z
  .int()
  .min(0)
  .max(SHOCK_STATES.length - 1);
const names = z.array(z.string());
const flag = z.boolean().optional();
const extra = number.optional();

const diceGroup = z.object({ count: z.int().min(0).max(LIMITS.dice), sides: z.int().min(1), times: extra });
const dice = diceGroup.extend({ bonus: number, more: z.array(diceGroup).max(LIMITS.dice).optional() });

const action = z.object({
  name: z.string(),
  skill: z.string().optional(),
  kind: z.enum(ACTION_KINDS),
  rank: number,
  chance: number,
  spd: number,
  wsd: number.min(1),
  endCost: number,
  menCost: extra,
  menPerDamage: extra,
  spell: flag,
  initBonus: extra,
  actBonus: extra,
  damage: dice.optional(),
  damageBonus: extra,
  piercing: flag,
  storedEnergy: flag,
  missile: flag,
  inches: extra,
  combatPerception: flag,
  information: flag,
  activates: flag,
  onceActive: z.array(z.object({ skill: z.string(), chance: number })).optional(),
  hasKata: flag,
});

const orders = z.object({
  action: z.string().optional(),
  target: z.union([z.enum(TARGET_CHOICES), id]),
  parry: z.boolean(),
});
const losses = z.object({ wounds: number, powWounds: number, endSpent: number, menSpent: number });

const fighter = losses.extend({
  name: z.string(),
  htk: number,
  pow: number,
  end: number,
  men: number,
  ext: extra,
  mext: extra,
  metaExt: extra,
  int: extra,
  def: number,
  mdf: number,
  pab: number,
  mab: number,
  armour: number,
  quickdraw: number,
  saves: z.partialRecord(z.enum(SAVES), number),
  fightsOn: flag,
  actions: z.array(action),
  orders: orders.optional(),
  presets: names.optional(),
  range: z.string().optional(),
});

const reacted = z.object({
  type: z.literal("react"),
  id,
  action,
  mode: z.enum(REACTION_MODES),
  dice: number,
  counts,
  penalty: number,
  overflow: number,
  intent: z.object({ target: id.optional(), rolled: flag }).optional(),
});

const started = z.object({
  type: z.literal("act"),
  id,
  action,
  target: id.optional(),
  wait: counts,
  counts,
  chanceModifier: number,
  damageModifier: number,
  extraActions: counts,
  sequence: extra,
  sequences: extra,
  presets: names.optional(),
  onFallen: flag,
  rolled: flag,
});

const lastRoll = z.object({ initBonus: number, speedPenalty: number, lostCounts: counts });

const landed = lastRoll.extend({
  type: z.literal("land"),
  id,
  rolls: z.partialRecord(z.enum(Object.keys(ROLL_NAMES) as RollKind[]), number),
  level: number,
  endCost: number,
  menCost: extra,
  shock: shock.optional(),
  mishap: z.object({ text: z.string(), gmChooses: flag }).optional(),
  guard: z.object({ id, skill: z.string(), speedPenalty: number }).optional(),
  range: z.string().optional(),
  hit: z.object({ target: id, damage: number, shock }).optional(),
});

const adjustable = losses.extend({
  endExpended: number,
  menExpended: number,
  shock,
  situations: names,
  side: z.string(),
  presets: names,
  range: z.string().optional(),
  onOrders: z.boolean(),
  orders,
});

export const entrySchema: z.ZodType<LogEntry> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("join"),
    id,
    side: z.string(),
    fighter,
    stamp: z.string().optional(),
    carries: flag,
    isFoe: flag,
    onOrders: flag,
  }),
  reacted,
  started,
  landed,
  z.object({
    type: z.literal("advance"),
    to: counts,
    regained: z.array(z.object({ id, end: number, men: number })).optional(),
  }),
  z.object({ type: z.literal("leave"), id }),
  z.object({ type: z.literal("return"), id, side: z.string() }),
  z.object({ type: z.literal("adjust"), id, changes: adjustable.partial().extend({ interrupt: flag }) }),
  z.object({ type: z.literal("carry over"), leftOut: z.array(id).optional() }),
  z.object({ type: z.literal("back") }),
  z.object({ type: z.literal("forward") }),
]);

const guard = z.object({ action, chance: number, at: counts, against: id.optional() });

const combatant = adjustable.extend({
  id,
  fighter,
  carries: z.boolean(),
  shockedAt: counts,
  activity: z.discriminatedUnion("phase", [
    z.object({ phase: z.literal("ready") }),
    z.object({ phase: z.literal("reacting"), from: counts, until: counts, reaction: reacted }),
    z.object({ phase: z.literal("acting"), from: counts, until: counts, start: started, repeats: counts }),
  ]),
  lastRoll,
  guardPenalty: number,
  last: started.optional(),
  lastAttack: started.optional(),
  activated: names.optional(),
  chain: counts,
  kata: z.object({ rank: number, length: number, left: number, later: number, begun: z.boolean() }).optional(),
  defence: guard.optional(),
  parries: z.array(guard),
  beforeBlows: losses.extend({ shock, shockedAt: counts }).optional(),
});

const fight: z.ZodType<Fight> = z.object({
  stamp: z.string(),
  count: counts,
  combatants: z.array(combatant),
  departed: z.array(combatant),
  nextId: id,
  begun: z.boolean(),
  carriedOver: z.boolean(),
  leftOut: z.array(id),
});

const logged = z.array(
  z.object({ number: id, entry: entrySchema, count: number, headline: z.string(), working: names, unattended: flag }),
);

export const historySchema: z.ZodType<History> = z.object({ length: id, base: fight, done: logged, undone: logged });
