import { workAction, type WorkedAction } from "../../../character/evaluate/action";
import type { Evaluated } from "../../../character/evaluate/evaluate";
import type { ActionCard, Item } from "../../../character/model/character";
import type { CharacterBlocks } from "../../../formats/grid/character-blocks";
import type { FieldRow } from "../../../formats/tables/field-table";
import type { CellValue } from "../../../input/cells";
import { attempt, InputError } from "../../../input/errors";
import { sameName } from "../../../input/names";
import { plain } from "../../../input/wording";
import { toHitBonus } from "../../../rules/building/secondary-stats";
import { exact, sum } from "../../../rules/core/rounding";
import { skillKey } from "../../../rules/house/skill-key";
import { briefWarning, rankCells } from "../../core/spills";

/** What a card shows. The one text comes last, where it has room to run on. */
export const CARD_COLUMNS = ["FSC", "SL", "SPD", "INIT", "ACT", "THB", "Cost", "Damage"] as const;
export type CardColumn = (typeof CARD_COLUMNS)[number];

/** In the order of `rankCells`. */
const RANK_TERMS = [
  "Primary",
  "LVF",
  "Secondary 1",
  "Secondary 2",
  "Tertiary 1",
  "Tertiary 2",
  "General",
  "Supports",
] as const;
type RankTerm = (typeof RANK_TERMS)[number];

/** A card's columns in BT.SHEET: results, and then the arguments of its functions. Layout 2 reads them by position. */
export const CARD_TERMS = [
  "Damage",
  "Cost",
  "ACT",
  "Penalty",
  "Pierce",
  ...RANK_TERMS,
  "Difficulty",
  "Modifiers",
  "THB adjust",
  "Speed stat",
  "SPD bonus",
  "SPD penalty",
  "INIT bonus",
] as const;
export type CardTerm = (typeof CARD_TERMS)[number];

const isDie = (key: keyof ActionCard): boolean => key === "roll" || key === "secondRoll";

const WEAPON_CELLS: readonly (keyof Item)[] = ["damage", "wsd", "diffMod", "type"];

/**
 * An unreadable row or cell that this action depends on. Ignoring it would give figures that look right but are wrong.
 */
export function faultBehind(
  { use, implement }: WorkedAction,
  { table, gear }: CharacterBlocks,
): InputError | undefined {
  const { name, entry, taught } = use.skill;
  const { general = taught.general, secondaries = taught.secondaries, tertiaries, supports } = entry;
  const skills = [name, general, secondaries, tertiaries, supports].flatMap((named) => named ?? []);
  const held = gear.filter((row) => implement && sameName(row.entry.name ?? "", implement.name));
  return [
    ...skills.flatMap((skill) => table.unread.get(skillKey(skill)) ?? []),
    ...held.flatMap(({ faults }) => faults.flatMap(({ key, error }) => (WEAPON_CELLS.includes(key) ? error : []))),
  ][0];
}

/** Undefined for an empty card. A bad roll spoils only the SL. */
export function actionOn(
  { entry, faults }: FieldRow<ActionCard>,
  blocks: CharacterBlocks,
  evaluated: Evaluated,
): WorkedAction | InputError | undefined {
  const fault = faults.find(({ key }) => !isDie(key));
  if (fault) return fault.error;
  if (!entry.skill && !entry.weapon) return undefined;
  const action = attempt(() => workAction(evaluated, entry));
  return action instanceof InputError ? action : (faultBehind(action, blocks) ?? action);
}

export type CardText = (action: WorkedAction, card: Partial<ActionCard>) => string;

export const damageAndWsd: CardText = ({ damage, wsd }) => `${damage ? `${damage.text}, ` : ""}WSD ${wsd.value}`;

/** Also names whatever counts in the card's folded columns. */
export const damageAndNotes: CardText = ({ damage, piercing, doubleTime }, { secondRoll, speedPenalty, supports }) =>
  [
    damage?.text,
    piercing && "+1 SL",
    doubleTime && "double time",
    secondRoll && `second roll ${secondRoll}`,
    speedPenalty && `SPD penalty ${speedPenalty}`,
    supports && `with ${supports.join(", ") || "no supports"}`,
  ]
    .filter(Boolean)
    .join(", ");

function termsOf(action: WorkedAction, { character }: Evaluated): Record<Exclude<CardTerm, "Damage">, CellValue> {
  const { use, modifiers, cost } = action;
  const { bonuses } = use;
  const { difficulty, thb, condition, other } = modifiers;
  return {
    Cost: `${plain(cost.working.value)} ${cost.pool}`,
    ACT: use.act.value,
    Penalty: condition.value,
    Pierce: action.piercing ? "+1 SL" : "",
    ...(Object.fromEntries(rankCells(use).map((cell, index) => [RANK_TERMS[index], cell])) as Record<RankTerm, number>),
    Difficulty: difficulty,
    Modifiers: sum([bonuses.chance, thb, condition.value, other.value]),
    "THB adjust": thb === 0 ? "" : exact(thb - toHitBonus(character.stats).value),
    "Speed stat": use.speedStat,
    "SPD bonus": bonuses.speed,
    "SPD penalty": action.speedPenalty,
    "INIT bonus": bonuses.initiative,
  };
}

/** One row of CARD_TERMS, or the start of one. */
export function cardRow(
  card: FieldRow<ActionCard>,
  blocks: CharacterBlocks,
  evaluated: Evaluated,
  textOf: CardText,
): CellValue[] {
  const action = actionOn(card, blocks, evaluated);
  if (!action) return [];
  if (action instanceof InputError) return [briefWarning(action)];
  const [badRoll] = card.faults;
  const terms = {
    ...termsOf(action, evaluated),
    Damage: badRoll ? briefWarning(badRoll.error) : textOf(action, card.entry),
  };
  return CARD_TERMS.map((term) => terms[term]);
}
