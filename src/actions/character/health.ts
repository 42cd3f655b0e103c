import type { Evaluated } from "../../character/evaluate/evaluate";
import type { Condition } from "../../character/model/character";
import { afterHarm, type Harm, shockDue } from "../../character/play/harm";
import { afterRest, checkMeals, type Rest, type Rested, stuporAfter } from "../../character/play/rest";
import { CONDITION_FIELDS } from "../../formats/tables/detail-fields";
import { counted, listed, plain } from "../../input/wording";
import { type Dice, type Die, rollDice } from "../../rules/core/dice";
import { exact } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { changeEach } from "../campaign/members";
import { editCharacter } from "./characters";

// What wounds, tires and restores characters between fights. Each action gives back a line for each character.

export function conditionChanges(before: Condition, after: Condition): string {
  const changes = CONDITION_FIELDS.flatMap(({ key, label }) => {
    const was = before[key as keyof Condition] ?? 0;
    const now = after[key as keyof Condition] ?? 0;
    return was === now ? [] : `${/\((.*)\)/.exec(label)?.[1] ?? label} ${plain(was)} to ${plain(now)}`;
  });
  return changes.join(", ") || "no change";
}

const HARM_NAMES: Record<Harm["kind"], string> = { Damage: "damaging", Heal: "healing", Tire: "tiring" };

function describeHarm({ kind, mental, absorbed }: Harm, amount: number): string {
  if (kind === "Tire") return `spends ${amount} ${mental ? "MEN" : "END"}`;
  if (kind === "Heal") return `heals ${amount} ${mental ? "POW" : "HTK"}`;
  return `takes ${amount} ${mental ? "mental " : ""}damage${absorbed ? ", less absorption" : ""}`;
}

function describeShock(after: Evaluated, before: Condition, { kind, mental }: Harm): string {
  const pool = mental ? "POW" : "HTK";
  const left = after.figures.value(pool) - (after.character[mental ? "powWounds" : "wounds"] ?? 0);
  if (kind === "Damage" && left <= 0 && after.rules.downAtHtk === "yes") return ` With no ${pool} left, they are down.`;
  return shockDue(after, before, pool) ? ` That passes a quarter of ${pool}: roll a system shock save.` : "";
}

function describeSaves({ character: { restHours = 0 }, saves }: Rested, { healthSaveHours }: HouseRules): string[] {
  return [
    ...(saves.due > 0 ? [`Made ${saves.made} of ${counted(saves.due, "Health save")}.`] : []),
    ...(restHours > 0 ? [`Next Health save after ${counted(exact(healthSaveHours - restHours), "more hour")}.`] : []),
  ];
}

/** The dice are thrown for each character in turn. */
export function harmEach(
  workbook: Workbook,
  sheets: readonly string[],
  harm: Harm,
  dice: Dice,
  die: Die,
): Promise<string[]> {
  return transact(workbook, { logs: true, shortHistory: true, sheets }, (draft, snapshot) => {
    const { done, leftOut } = changeEach(snapshot, sheets, ({ sheet, name, evaluated }) => {
      const amount = Math.max(0, rollDice(dice, die));
      const after = afterHarm(evaluated, harm, amount);
      editCharacter(draft, sheet, () => after);
      const line = `${name} ${describeHarm(harm, amount)}: ${conditionChanges(evaluated.character, after)}.`;
      return { name, line: line + describeShock({ ...evaluated, character: after }, evaluated.character, harm) };
    });
    draft.describe(`${HARM_NAMES[harm.kind]} ${done.length > 2 ? "the group" : listed(done.map(({ name }) => name))}`);
    draft.log(done.map(({ name, line }) => [timestamp(), name, line]));
    return [...done.map(({ line }) => line), ...leftOut];
  });
}

export function restParty(workbook: Workbook, sheets: readonly string[], rest: Rest, die: Die): Promise<string[]> {
  return transact(workbook, { logs: true, shortHistory: true, sheets }, (draft, snapshot) => {
    checkMeals(rest);
    const { done, leftOut } = changeEach(snapshot, sheets, ({ sheet, name, evaluated }) => {
      const rested = afterRest(evaluated, rest, die);
      editCharacter(draft, sheet, () => rested.character);
      const changes = `${name}: ${conditionChanges(evaluated.character, rested.character)}.`;
      return { name, line: [changes, ...describeSaves(rested, snapshot.rules)].join(" ") };
    });
    const span = `${counted(rest.hours, "hour")} of ${rest.kind}`;
    const meals = rest.meals.length > 0 ? `, with ${counted(rest.meals.length, "meal")}` : "";
    const lines = [...done.map(({ line }) => line), stuporAfter(rest.meals)].filter(Boolean);
    draft.describe(span);
    draft.log([[timestamp(), listed(done.map(({ name }) => name)), [`${span}${meals}.`, ...lines].join("\n")]]);
    return [...lines, ...leftOut];
  });
}
