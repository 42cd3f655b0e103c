import type { Evaluated } from "../../character/evaluate";
import { explainFigure, type Explanation } from "../../character/explain";
import { findSkill, type SkillUse, skillUse, USE_PARTS, workingOf } from "../../character/skill-use";
import { findWord } from "../../input/cells";
import { rankBought } from "../../rules/ranks";
import { criticalSuccessNumber } from "../../rules/success";
import { added, settledAt, type Term, type Working } from "../../rules/working";
import { isSkillRow } from "../../templates/character-ranges";
import { contains, type Position, valueAt } from "../cells";
import { SKILL_RESULT_HEADERS } from "../spills";
import { figureCells } from "./figure-blocks";
import { CARD_RESULTS, LABELS } from "./layout";
import type { CharacterSheet } from "./read";

function workingUnder(header: string, use: SkillUse, { rules }: Evaluated): Working {
  const { skill, chance } = use;
  if (header === "CSN")
    return settledAt(
      added([[`Chance ${chance.value} / 4`, chance.value / 4]]),
      "Rounded down",
      criticalSuccessNumber(chance.value),
    );
  if (header !== "Rank") return workingOf(use, findWord(header, USE_PARTS) ?? "chance");
  const bought = added([[`Bought by ${skill.packagePoints} package points`, rankBought(skill.packagePoints, rules)]]);
  return settledAt(bought, "Raised by the rank typed", skill.rank);
}

function explainCard(
  { cells, layout }: CharacterSheet,
  evaluated: Evaluated,
  { row, column }: Position,
): Explanation | undefined {
  const cell = (header: string): unknown => valueAt(cells, { row, column: layout.cards.column(header) });
  const term = (label: string, header: string, sign: number = 1): Term => [label, sign * (Number(cell(header)) || 0)];
  const header = CARD_RESULTS.find((candidate) => layout.cards.column(candidate) === column);
  if (!header || header === "END" || cell("Ready") !== true) return undefined;
  if (header === "THB") return cell("THB") === 0 ? undefined : explainFigure("THB", evaluated);
  const skill = findSkill(String(cell(LABELS.cards)), evaluated);
  const use = skillUse(evaluated, skill, skill.entry, {
    chance: [
      term("Weapon", "Weapon mod"),
      term("THB", "THB"),
      term("Situation", "Situation mod"),
      term("Modifiers", "Modifiers"),
      term("Target's DEF", "Target's DEF", -1),
    ],
    speed: [term("Penalty", "SPD penalty", -1)],
  });
  return {
    title: `${skill.name}: ${findWord(header, USE_PARTS) ?? "FSC"}`,
    working: workingUnder(header, use, evaluated),
  };
}

/** The working behind a computed cell; undefined for any other cell. */
export function explainCell(sheet: CharacterSheet, evaluated: Evaluated, position: Position): Explanation | undefined {
  const { layout, cells, table } = sheet;
  const { cards, results, skills } = layout;
  if (position.row >= cards.first && position.row < cards.first + cards.rows)
    return explainCard(sheet, evaluated, position);

  const row = table.rows[position.row - skills.row];
  if (isSkillRow(row) && contains({ ...results, rows: skills.rows, columns: SKILL_RESULT_HEADERS.length }, position)) {
    const header =
      position.column === results.column ? "Chance" : (SKILL_RESULT_HEADERS[position.column - results.column] ?? "");
    const use = skillUse(evaluated, findSkill(row.skill.name, evaluated), row.skill);
    return { title: `${row.skill.name}: ${header}`, working: workingUnder(header, use, evaluated) };
  }
  const figure = [...figureCells(cells, layout)].find(
    ([, at]) => at.row === position.row && at.column === position.column,
  )?.[0];
  const houseFactor = evaluated.rules.factors.find(
    ({ code }) =>
      code === valueAt(cells, { ...position, column: position.column - 1 }) && position.column < layout.stats.column,
  );
  const key = figure ?? houseFactor?.code;
  return key !== undefined && evaluated.figures.workings.has(key) ? explainFigure(key, evaluated) : undefined;
}
