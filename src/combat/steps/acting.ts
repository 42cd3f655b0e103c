import { isAttack } from "../../character/evaluate/action";
import { InputError } from "../../input/errors";
import { counted, listed } from "../../input/wording";
import { countsToDraw, extraActions, reducedWsd, traded } from "../../rules/action/action-time";
import { instantAttackModifier, kataActivationModifier, kataBonuses } from "../../rules/action/kata";
import { actionPoints } from "../../rules/action/speed";
import { added, describeWorking, type Term } from "../../rules/core/working";
import type { Reacted, Started } from "../events/events";
import { costWarning } from "../state/condition";
import { type Combatant, type Fight, findCombatant } from "../state/fight";
import { type Action, checkPresetCount } from "../state/fighter";
import { parryCounts, parryFault } from "../state/guards";
import { isStanding } from "../state/turn-order";
import type { Referee } from "../../rules/rolling/referee";

export interface ActionChoice {
  /** Set if it differs from the action reacted for. */
  action?: Action;
  target?: number;
  /** ACT not spent on these goes on speed. */
  actOnChance?: number;
  actOnDamage?: number;
  /** Percentage points and damage given up for more ACT. */
  chanceSold?: number;
  damageSold?: number;
  drawInches?: number;
  modifier?: number;
  /** By default a parry waits until it would land in its window. */
  wait?: number;
  kataSequences?: number;
  kataActions?: number;
  /** The actions to hold pre-set from now on, in place of those held. */
  presets?: string[];
  /** The GM's own figure for the counts. */
  counts?: number;
}

export const USUAL_SEQUENCE = 3;

/** The ACT that an action has after this reaction. */
export function actFor(action: Action, reaction: Reacted, extra: number = action.actBonus ?? 0): number {
  return actionPoints(action.spd - reaction.penalty, reaction.overflow + extra).value;
}

function activeSupports({ activated }: Combatant, { onceActive = [] }: Action): Term[] {
  return activated
    ? onceActive.flatMap(({ skill, chance }) => (activated.includes(skill) ? [[skill, chance] as const] : []))
    : [];
}

function checkPresets({ fighter, presets: held }: Combatant, reaction: Reacted, choice: ActionChoice): void {
  const { action = reaction.action, presets } = choice;
  if (reaction.mode === "preset" && (action.name !== reaction.action.name || action.kind !== reaction.action.kind))
    throw new InputError(`${fighter.name}'s pre-set was for ${reaction.action.name}, so the action cannot change.`);
  if (!presets) return;
  if (reaction.mode !== "normal" && presets.some((name) => !held.includes(name)))
    throw new InputError("A pre-set can be declared only after a normal reaction.");
  checkPresetCount(fighter, presets);
}

export function decideAction(
  fight: Fight,
  actor: Combatant,
  choice: ActionChoice,
  referee: Pick<Referee, "tell" | "warn">,
): Started {
  if (actor.activity.phase !== "reacting") throw new InputError(`${actor.fighter.name} is not reacting.`);
  const { reaction } = actor.activity;
  const { action = reaction.action, actOnChance = 0, actOnDamage = 0, chanceSold = 0, damageSold = 0 } = choice;
  const target = findCombatant(fight, choice.target);
  checkPresets(actor, reaction, choice);
  if (isAttack(action) && !target) throw new InputError(`Choose whom ${actor.fighter.name} attacks.`);
  if (damageSold > 0 && (action.storedEnergy || !action.damage))
    throw new InputError("Only a muscle-powered blow can trade damage for ACT.");

  const drawing = choice.drawInches === undefined ? 0 : countsToDraw(choice.drawInches);
  const bonus = drawing ? Math.max(action.actBonus ?? 0, actor.fighter.quickdraw) : (action.actBonus ?? 0);
  const bought = traded("chance for ACT", chanceSold) + traded("damage for ACT", damageSold);
  const act = actFor(action, reaction, bonus + bought);
  const onSpeed = act - actOnChance - actOnDamage;
  if (onSpeed < 0) throw new InputError(`${actor.fighter.name} has ${act} ACT, not ${actOnChance + actOnDamage}.`);

  const wsd = action.wsd + drawing;
  const counts = choice.counts ?? reducedWsd(wsd, onSpeed);
  const extra = choice.counts === undefined && counts === 1 && isAttack(action) ? extraActions(wsd, onSpeed) : 0;
  const window = action.kind === "parry" && target ? parryCounts(target) : undefined;
  const wait = choice.wait ?? (window ? Math.max(0, window.first - fight.count - counts) : 0);
  const isKata = action.kind === "kata";
  const sequences = isKata ? (choice.kataSequences ?? 1) : undefined;
  const modifiers = added([
    ["instant attack", instantAttackModifier(actor.chain)],
    ["kata", actor.kata && !action.hasKata && !isKata ? kataBonuses(actor.kata.rank).chance : 0],
    ...activeSupports(actor, action),
    ["kata sequences", kataActivationModifier(sequences ?? 1)],
    ["ACT", traded("ACT for chance", actOnChance) - chanceSold],
    ["modifier", choice.modifier ?? 0],
  ]);

  referee.tell?.(
    `ACT ${act}, ${onSpeed} of it on speed: WSD ${wsd}${drawing ? ` (${drawing} to draw)` : ""} takes ${counted(counts, "count")}` +
      `${choice.counts === undefined ? "" : ", as the GM says"}${wait ? `, after waiting ${wait}` : ""}${extra ? `, with ${counted(extra, "extra action")}` : ""}.`,
  );
  if (modifiers.value !== 0) referee.tell?.(`To the chance: ${describeWorking(modifiers)}.`);
  if (choice.presets?.length) referee.tell?.(`Pre-set: ${listed(choice.presets)}. Perception is halved meanwhile.`);
  const tooCostly = referee.warn && costWarning(actor, action.endCost, action.menCost);
  if (tooCostly) referee.warn?.(tooCostly);
  if (referee.warn && action.kind === "parry") {
    const fault = parryFault(fight, actor, target?.id, fight.count + wait + counts);
    if (fault) referee.warn(`As things stand the parry will not be rolled: ${fault}.`);
  }
  return {
    type: "act",
    id: actor.id,
    action,
    target: target?.id,
    wait,
    counts,
    chanceModifier: modifiers.value,
    damageModifier: traded("ACT for damage", actOnDamage) - damageSold,
    extraActions: extra,
    sequence: isKata ? (choice.kataActions ?? USUAL_SEQUENCE) : undefined,
    sequences,
    presets: choice.presets,
    onFallen: target && !isStanding(target) ? true : undefined,
    rolled: reaction.intent?.rolled,
  };
}
