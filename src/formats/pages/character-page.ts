import { evaluate } from "../../character/evaluate/evaluate";
import type { Character } from "../../character/model/character";
import type { RollRequest } from "../../character/play/roll-types";
import { type Paper, type PaperFigure, paperOf, type PaperTable } from "../../character/report/paper";
import type { CellValue } from "../../input/cells";
import { type RuleBook, rulesOf } from "../../rules/house/rule-book";
import { CHARACTER_PAGE_CSS } from "./character-page-css";
import { html, type Html, htmlPage } from "./html";

// The page is complete without its script, which a phone's file preview may not run. The script is in phone/.

/** What the page's script works from. */
export interface PageData {
  character: Character;
  ruleBook: RuleBook;
}

/** More skills than this are printed in three columns of smaller type, to stay on two pages. */
const ROOMY_SKILLS = 150;

/** The script fills `now` with the chance under the current wounds and fatigue. Paper shows the fresh one. */
function chance(value: CellValue, roll: RollRequest | undefined): Html {
  if (!roll) return html`${value}`;
  return html`<button data-roll="${JSON.stringify(roll)}">
    <span class="now">${value}</span><span class="fresh">${value}</span>
  </button>`;
}

function table({ headers, rows, rolls = [] }: PaperTable, kind: string): Html {
  const cell = (value: CellValue, column: number, row: number): Html =>
    html`<td data-heading="${value !== "" && headers[column]}">
      ${chance(value, headers[column] === "Chance" ? rolls[row] : undefined)}
    </td>`;
  const line = (cells: CellValue[], row: number): Html =>
    cells.length === 1
      ? html`<tr>
          <td colspan="${headers.length}">${cells[0]}</td>
        </tr>`
      : html`<tr>
          ${cells.map((value, column) => cell(value, column, row))}
        </tr>`;
  const headings = headers.map((header) => html`<th data-heading="${header}">${header}</th>`);
  return html`${
    rows.length > 0 &&
    html`<table class="${kind}">
      <thead>
        <tr>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>
    </table>`
  }`;
}

function figureLine({ code, name, value, rolls }: PaperFigure): Html {
  const parts = String(value)
    .split(" / ")
    .map((part, index) => [index > 0 && " / ", chance(part, rolls?.[index])]);
  return html`<p>
    <span>${name} <small>${code}</small></span> <b>${parts}</b>
  </p>`;
}

function sheet({ name, about, stats, pools, groups, actions, gear, skills, texts }: Paper): Html {
  const stat = ({ code, name: full, value }: PaperFigure): Html =>
    html`<p><span>${code}</span> <b>${value}</b> <small>${full}</small></p>`;
  const pool = ({ code, name: full, value, left }: Paper["pools"][number]): Html =>
    html`<p>
      <span>${code} <b>${value}</b></span> <small>${full}${left !== value && `, ${left} left`}</small>
    </p>`;
  return html` <header>
      <h1>${name}</h1>
      <p>${about}</p>
    </header>
    <div class="stats">${stats.map(stat)}</div>
    <div class="pools">${pools.map(pool)}</div>
    <div class="groups">
      ${groups.map(
        ({ title, figures }) =>
          html`<section>
            <h2>${title}</h2>
            ${figures.map(figureLine)}
          </section>`,
      )}
    </div>
    ${table(actions, "actions")}
    <div class="belongings">
      ${table(gear, "gear")}${texts.map(({ title, text }) => html`<p><b>${title}.</b> <span>${text}</span></p>`)}
    </div>
    <div class="skills ${skills.rows.length > ROOMY_SKILLS && "dense"}">${table(skills, "ranks")}</div>`;
}

/** One file for a phone and for paper. Without `script`, which is dist/phone.js, it can only be read and printed. */
export function characterPage({ character, ruleBook }: PageData, script?: string): string {
  const data: PageData = { character: { ...character, history: undefined, records: undefined }, ruleBook };
  const paper = paperOf(evaluate(character, rulesOf(ruleBook)));
  const body = html`<main data-character="${script && JSON.stringify(data)}">${sheet(paper)}</main>`;
  return htmlPage({ title: character.name, css: CHARACTER_PAGE_CSS, body, script });
}
