import type { WorkedAction } from "../../character/evaluate/action";
import { DERIVED_FIGURES } from "../../character/evaluate/derived-figures";
import type { Evaluated } from "../../character/evaluate/evaluate";
import type { KnownSkill } from "../../character/evaluate/known-skills";
import type { SkillUse } from "../../character/evaluate/skill-use";
import type { ActionCard } from "../../character/model/character";
import { explainFigure, type Explanation } from "../../character/report/explain";
import { InputError } from "../../input/errors";
import { counted, plain } from "../../input/wording";
import { rankBought } from "../../rules/building/ranks";
import { diceText } from "../../rules/core/dice";
import { added, describeWorking, settledAt } from "../../rules/core/working";
import { criticalSuccessNumber, successLevel } from "../../rules/rolling/success";
import { type Area, contains, indices, type Position } from "../core/cells";
import { houseFactorsOf, useOnRow } from "../core/spills";
import { figureCells } from "./figure-cells";
import { type CharacterLayout, RESULT_COLUMNS, resultsBeside } from "./layout";
import type { CharacterSheet } from "./read";
import { actionOn, CARD_COLUMNS, type CardColumn } from "./results/cards";
import { GEAR_COLUMNS } from "./results/gear";
import { nextRankPrice, SKILL_COLUMNS } from "./results/skills";
import { SUMMARY_KEYS } from "./results/summary";

export interface CellExplanation extends Explanation {
  /** Any explanation that does not fit into the terms. */
  note?: string;
}

type Explained = Omit<CellExplanation, "title"> & { title?: string };

function explainLevel({ use, doubleTime }: WorkedAction, card: Partial<ActionCard>, { rules }: Evaluated): Explained {
  const chance = use.chance.value;
  // A roll of 01 has rules of its own.
  const rolls = indices(2, 99);
  const levelOf = (first: number): number => successLevel(chance, { first, doubleTime }, rules);
  const bands = [3, 2, 1, 0].flatMap((least) => {
    const highest = rolls.findLast((roll) => levelOf(roll) >= least);
    return highest && levelOf(highest) === least ? `${least} up to a roll of ${highest}` : [];
  });
  const note = bands.length > 0 ? `SL is at least ${bands.join(", ")}.` : "";
  const { roll: first, secondRoll: second } = card;
  if (first === undefined) return { working: added([]), note: `Type a roll on the card. ${note}` };
  const level = successLevel(chance, { first, second, doubleTime }, rules);
  const rolled = first === 1 && second ? `01, then ${second},` : first;
  return { working: added([[`A roll of ${rolled} against ${chance}`, level]]), note };
}

function explainAction(
  column: CardColumn,
  action: WorkedAction,
  card: Partial<ActionCard>,
  evaluated: Evaluated,
): Explained | undefined {
  const { use, damage, wsd, cost, modifiers } = action;
  switch (column) {
    case "Damage":
      return damage
        ? {
            title: `added to ${diceText(damage.dice)}`,
            working: damage.bonus,
            note: `It takes ${wsd.value} counts (WSD).${action.piercing ? " It pierces: a blow that hits gains 1 SL." : ""}`,
          }
        : { title: "WSD", working: wsd };
    case "Cost":
      return {
        title: `${cost.pool} cost`,
        working: cost.working,
        note: cost.perDamage > 0 ? `Each point of damage costs ${plain(cost.perDamage)} more.` : undefined,
      };
    case "THB":
      return modifiers.thb === 0
        ? { working: added([]), note: "THB counts only with a weapon that is swung, thrown or shot." }
        : explainFigure("THB", evaluated);
    case "SL":
      return explainLevel(action, card, evaluated);
    default:
      return { working: { SPD: use.spd, INIT: use.init, ACT: use.act, FSC: use.chance }[column] };
  }
}

/** The rank that counts, and what has been paid for it. */
function explainRank({ rank, packagePoints, cost }: KnownSkill, { rules }: Evaluated): Explained {
  const bought = added([[`Bought by ${packagePoints} package points`, rankBought(packagePoints, rules)]]);
  return {
    title: "Rank",
    working: settledAt(bought, packagePoints > 0 ? "Raised by the rank typed" : "The rank typed", rank),
    note: `It has cost ${counted(cost, "skill point")}, besides any package.`,
  };
}

type SkillColumn = (typeof SKILL_COLUMNS)[number] | "Rank";

function explainUse(column: SkillColumn, use: SkillUse, evaluated: Evaluated): Explained | undefined {
  const { skill, chance } = use;
  if (column === "Rank" || (column === "Also from" && skill.rank > (skill.entry.rank ?? 0)))
    return explainRank(skill, evaluated);
  if (column === "Chance" || column === "Also from") {
    const note = `Its critical success number (CSN) is ${criticalSuccessNumber(chance.value)}.`;
    return { title: "Chance", working: chance, note };
  }
  if (column !== "Next") return { working: { DAM: use.dam, SPD: use.spd, INIT: use.init, ACT: use.act }[column] };
  const working = nextRankPrice(skill, evaluated.rules);
  return working && { title: "the next rank", working };
}

function explainCard(
  sheet: CharacterSheet,
  evaluated: Evaluated,
  row: number,
  column: CardColumn,
): CellExplanation | undefined {
  const card = sheet.cards[row - 1];
  const action = card && actionOn(card, sheet, evaluated);
  if (action instanceof InputError) throw action;
  const explained = card && action && explainAction(column, action, card.entry, evaluated);
  return explained && { ...explained, title: `${action.name}: ${explained.title ?? column}` };
}

function explainSkill(
  sheet: CharacterSheet,
  evaluated: Evaluated,
  index: number,
  column: SkillColumn,
): CellExplanation | undefined {
  const row = sheet.table.rows[index];
  if (row instanceof InputError) throw row;
  const found = row && useOnRow(row, evaluated);
  if (typeof found !== "object") return undefined;
  const explained = explainUse(column, found.use, evaluated);
  const note = found.use.faults[0]?.describe() ?? explained?.note;
  return explained && { ...explained, title: `${found.row.skill.name}: ${explained.title ?? column}`, note };
}

const GEAR_TOTALS: Partial<Record<string, string>> = { Pounds: "Load", Armour: "Armour" };

function explainKey(key: string, evaluated: Evaluated): Explanation {
  const derived = DERIVED_FIGURES.find((figure) => figure.key === key);
  return derived ? { title: derived.name, working: derived.work(evaluated) } : explainFigure(key, evaluated);
}

function explainHouseFactors(evaluated: Evaluated): CellExplanation | undefined {
  const [first, ...others] = houseFactorsOf(evaluated.rules).map(({ code }) => explainFigure(code, evaluated));
  const note = others.map(({ title, working }) => `${title} is ${describeWorking(working)}.`).join(" ");
  return first && { ...first, note };
}

function explainShownFigure(
  { cells }: CharacterSheet,
  layout: CharacterLayout,
  evaluated: Evaluated,
  { row, column }: Position,
): CellExplanation | undefined {
  const key = figureCells(cells, layout).find(({ cell }) => cell.row === row && cell.column === column)?.key;
  if (key === undefined) return undefined;
  if (key === SUMMARY_KEYS.houseFactors) return explainHouseFactors(evaluated);
  const left = explainKey(key, evaluated);
  const [, pool] = /^(HTK|POW|END|MEN) left$/.exec(key) ?? [];
  if (!pool || row > layout.all.row) return left;
  // At the top of the sheet one cell shows both what is left and the full pool, so both are explained.
  const full = explainFigure(pool, evaluated);
  const terms = [...full.working.terms, ...left.working.terms.slice(1)];
  return { title: `${full.title} left`, working: { value: left.working.value, terms } };
}

/** The working behind a computed cell or a rank; undefined for any other cell. */
export function explainCell(sheet: CharacterSheet, evaluated: Evaluated, cell: Position): CellExplanation | undefined {
  const { layout } = sheet;
  if (!layout) return undefined;
  const { cards, skills, gear, lists } = layout;
  // The last column of each list is text that runs on into the cells beside it.
  const columnIn = <Column>(block: Area, columns: readonly Column[]): Column | undefined =>
    contains(resultsBeside(layout, block, RESULT_COLUMNS), cell)
      ? (columns[cell.column - layout.resultColumn] ?? columns.at(-1))
      : undefined;
  const cardColumn = columnIn(cards, CARD_COLUMNS);
  if (cardColumn) return explainCard(sheet, evaluated, cell.row - cards.row, cardColumn);
  const isRank = contains(skills, cell) && cell.column === lists.skills.columns.get("Rank");
  const skillColumn = isRank ? "Rank" : columnIn(skills, SKILL_COLUMNS);
  if (skillColumn) return explainSkill(sheet, evaluated, cell.row - skills.row, skillColumn);
  const total = GEAR_TOTALS[columnIn(gear, GEAR_COLUMNS) ?? ""];
  return total ? explainKey(total, evaluated) : explainShownFigure(sheet, layout, evaluated, cell);
}
