import type { WorkedAction } from "../../character/evaluate/action";
import type { Evaluated } from "../../character/evaluate/evaluate";
import type { SkillUse } from "../../character/evaluate/skill-use";
import type { ActionCard } from "../../character/model/character";
import { explainFigure, type Explanation } from "../../character/report/explain";
import { InputError } from "../../input/errors";
import { plain } from "../../input/wording";
import { rankBought, rankPrice } from "../../rules/building/ranks";
import { diceText } from "../../rules/core/dice";
import { added, describeWorking, settledAt, type Working } from "../../rules/core/working";
import { criticalSuccessNumber, successLevel } from "../../rules/rolling/success";
import { contains, indices, type Position } from "../core/cells";
import { houseFactorsOf, useOnRow } from "../core/spills";
import { actionOn, CARD_COLUMNS, type CardColumn } from "./cards";
import { figureCells, figureRuns } from "./figure-blocks";
import { type CharacterLayout, resultsBeside } from "./layout";
import type { CharacterSheet } from "./read";
import { GEAR_COLUMNS, nextRankPrice, SKILL_COLUMNS, type SkillColumn } from "./results";
import { summaryOfFigures } from "./summary";

export interface CellExplanation extends Explanation {
  /** What the terms cannot say. */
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
            note: `It takes ${wsd.value} counts (WSD).`,
          }
        : { title: "WSD", working: wsd };
    case "Cost":
      return {
        title: `${cost.pool} cost`,
        working: cost.working,
        note: cost.perDamage > 0 ? `Each point of damage costs ${plain(cost.perDamage)} more.` : undefined,
      };
    case "Penalty":
      return { title: "condition penalty", working: modifiers.condition, note: "FSC includes it." };
    case "THB":
      return modifiers.thb === 0
        ? { working: added([]), note: "THB counts only with a weapon that is swung, thrown or shot." }
        : explainFigure("THB", evaluated);
    case "SL":
      return explainLevel(action, card, evaluated);
    case "Pierce":
      return action.piercing
        ? { working: added([["A piercing weapon", 1]]), note: "Added after the contest, to a blow that hits." }
        : undefined;
    default:
      return { working: { SPD: use.spd, INIT: use.init, ACT: use.act, FSC: use.chance }[column] };
  }
}

function workingOfSkill(column: SkillColumn, use: SkillUse, { rules }: Evaluated): Working | undefined {
  const { skill, chance } = use;
  const { rank, packagePoints } = skill;
  switch (column) {
    case "CSN": {
      const quarter = added([[`Chance ${chance.value} / 4`, chance.value / 4]]);
      return settledAt(quarter, "Rounded down", criticalSuccessNumber(chance.value));
    }
    case "Rank": {
      const bought = added([[`Bought by ${packagePoints} package points`, rankBought(packagePoints, rules)]]);
      return settledAt(bought, packagePoints > 0 ? "Raised by the rank typed" : "The rank typed", rank);
    }
    case "Points": {
      const price = added([
        [`Price of rank ${Math.trunc(rank)}`, rankPrice(rank, rules)],
        ["Package points", -packagePoints],
      ]);
      return settledAt(price, "Package points that reach no rank", skill.cost);
    }
    case "Next":
      return nextRankPrice(skill, rules);
    default:
      return { Notes: chance, Chance: chance, DAM: use.dam, SPD: use.spd, INIT: use.init, ACT: use.act }[column];
  }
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

const SKILL_TITLES: Partial<Record<SkillColumn, string>> = {
  Notes: "Chance",
  Points: "points spent",
  Next: "the next rank",
};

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
  const working = workingOfSkill(column, found.use, evaluated);
  const title = `${found.row.skill.name}: ${SKILL_TITLES[column] ?? column}`;
  return working && { title, working, note: found.use.faults[0]?.describe() };
}

const GEAR_TOTALS: Partial<Record<string, string>> = { Pounds: "Load", Armour: "Armour" };

function explainShownFigure(
  sheet: CharacterSheet,
  layout: CharacterLayout,
  evaluated: Evaluated,
  { row, column }: Position,
): CellExplanation | undefined {
  const { cells } = sheet;
  const isHere = (cell: Position | undefined): boolean => cell?.row === row && cell.column === column;
  if (isHere(figureRuns(cells, layout).houseFactors)) {
    const [first, ...others] = houseFactorsOf(evaluated.rules).map(({ code }) => explainFigure(code, evaluated));
    return (
      first && {
        ...first,
        note: others.map(({ title, working }) => `${title} is ${describeWorking(working)}.`).join(" "),
      }
    );
  }
  const gearColumn =
    contains(resultsBeside(layout, layout.gear), { row, column }) && GEAR_COLUMNS[column - layout.marker.column];
  const key = gearColumn ? GEAR_TOTALS[gearColumn] : figureCells(cells, layout).find(({ cell }) => isHere(cell))?.key;
  if (key === undefined) return undefined;
  const line = summaryOfFigures(sheet, evaluated).find((candidate) => candidate.key === key);
  if (line?.working && !evaluated.figures.workings.has(key)) return { title: line.name ?? key, working: line.working };
  const left = explainFigure(key, evaluated);
  const [, pool] = /^(HTK|POW|END|MEN) left$/.exec(key) ?? [];
  if (!pool || row !== layout.pools.row) return left;
  // At the top one cell shows both what is left and the whole.
  const full = explainFigure(pool, evaluated);
  const terms = [...full.working.terms, ...left.working.terms.slice(1)];
  return { title: `${full.title} left`, working: { value: left.working.value, terms } };
}

/** The working behind a computed cell; undefined for any other cell. */
export function explainCell(sheet: CharacterSheet, evaluated: Evaluated, cell: Position): CellExplanation | undefined {
  const { layout } = sheet;
  if (!layout) return undefined;
  const offset = cell.column - layout.marker.column;
  const cardColumn = contains(resultsBeside(layout, layout.cards), cell) && CARD_COLUMNS[offset];
  if (cardColumn) return explainCard(sheet, evaluated, cell.row - layout.cards.row, cardColumn);
  const skillColumn = contains(resultsBeside(layout, layout.skills), cell) && SKILL_COLUMNS[offset];
  if (skillColumn) return explainSkill(sheet, evaluated, cell.row - layout.skills.row, skillColumn);
  return explainShownFigure(sheet, layout, evaluated, cell);
}
