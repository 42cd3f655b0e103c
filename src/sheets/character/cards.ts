import { workAction, type WorkedAction } from "../../character/evaluate/action";
import type { Evaluated } from "../../character/evaluate/evaluate";
import type { ActionCard, Item } from "../../character/model/character";
import type { CharacterBlocks } from "../../formats/grid/character-blocks";
import type { FieldRow } from "../../formats/tables/field-table";
import type { CellValue } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { plain } from "../../input/wording";
import { toHitBonus } from "../../rules/building/secondary-stats";
import { exact, sum } from "../../rules/core/rounding";
import { skillKey } from "../../rules/house/skill-key";
import { briefWarning, rankCells } from "../core/spills";

/** What a card shows, from the sheet's first column. */
export const CARD_COLUMNS = ["Damage", "Cost", "SPD", "INIT", "ACT", "Penalty", "THB", "SL", "Pierce", "FSC"] as const;
export type CardColumn = (typeof CARD_COLUMNS)[number];

/** Runs of neighbouring columns that the sheet copies from the workings. The others call a function, for players to learn from. */
export const COPIED_COLUMNS = [["Damage", "Cost"], ["ACT", "Penalty"], ["Pierce"]] as const;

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

/** The workings of a card: what is copied, and then the arguments of its functions. */
export const CARD_TERMS = [
  ...COPIED_COLUMNS.flat(),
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

/** The character lacks a row or cell that cannot be read, so an action that rests on one would look right and be wrong. */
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

function termsOf(action: WorkedAction, { character }: Evaluated): Record<CardTerm, CellValue> {
  const { use, modifiers, damage, cost, wsd } = action;
  const { bonuses } = use;
  const { difficulty, thb, condition, other } = modifiers;
  return {
    Damage: `${damage ? `${damage.text}, ` : ""}WSD ${wsd.value}`,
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
export function cardRow(card: FieldRow<ActionCard>, blocks: CharacterBlocks, evaluated: Evaluated): CellValue[] {
  const action = actionOn(card, blocks, evaluated);
  if (!action) return [];
  if (action instanceof InputError) return [briefWarning(action)];
  const [badRoll] = card.faults;
  const terms = { ...termsOf(action, evaluated), ...(badRoll && { Damage: briefWarning(badRoll.error) }) };
  return CARD_TERMS.map((term) => terms[term]);
}
