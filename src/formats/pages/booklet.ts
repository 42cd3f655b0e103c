import { distinctSkills } from "../../character/evaluate/known-skills";
import { type Item, itemLabel, type PackageSkill, type SkillPackage } from "../../character/model/character";
import { isOffered } from "../../character/packages/offer";
import { summarisePackage } from "../../character/packages/packages";
import { requirementLabel } from "../../character/packages/requirements";
import { type CellValue, isEmpty } from "../../input/cells";
import { counted, listed, plain, signed } from "../../input/wording";
import { PACKAGE_TYPES, type PackageType } from "../../rules/building/pools";
import { findSetting, type HouseRules } from "../../rules/house/house-rules";
import { type RuleBook, ruleDifferences, rulesOf, STANDARD_RULE_BOOK } from "../../rules/house/rule-book";
import { headersOf, keyIn, TABLE_NAMES, type TableName } from "../../rules/house/tables";
import { type CampaignFile, ruleBookOf } from "../json/schemas/campaign";
import { html, type Html, htmlPage } from "./html";

const CSS = `
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 11pt/1.4 Georgia, serif; color: #1f2937; overflow-wrap: anywhere }
h1, h2, h3 { color: #4b2e83; break-after: avoid }
h2 { border-bottom: 2px solid; margin: 1.5em 0 .4em }
h3 { display: flex; justify-content: space-between; gap: 1em; margin: 0 }
h3 span { white-space: nowrap }
p { margin: .3em 0 }
.typed { white-space: pre-line }
.note { font-style: italic; color: #5b6472; break-after: avoid }
article { break-inside: avoid; margin: .8em 0; padding: .6em .8em; border: 1px solid #dcdfe5; border-radius: 4px }
ul { columns: 15rem; margin: .4em 0; padding-left: 1.1em }
li, tr { break-inside: avoid }
small { color: #5b6472 }
table { width: 100%; border-collapse: collapse; margin: .8em 0; overflow-wrap: break-word }
th, td { padding: .2em .5em; border-bottom: 1px solid #dcdfe5; text-align: left; vertical-align: top }
th { background: #e9e3f5 }
@page { margin: 18mm }
@media print { body { max-width: none; margin: 0; padding: 0 } }`;

const PACKAGE_SECTIONS: Record<PackageType, [title: string, note: string]> = {
  native: ["Native packages", "Where you grew up. One is free; another costs half of its points."],
  cultural: ["Cultural packages", "Other ways of life that you know, at half price."],
  educational: ["Educational packages", "Your schooling, at half price."],
  professional: ["Professional packages", "Your trade, at three quarters of the price."],
};

/** A section with nothing in it is left out. */
function section(title: string, parts: readonly Html[], note?: string): Html[] {
  if (parts.length === 0) return [];
  return [
    html`<section>
      <h2>${title}</h2>
      ${note && html`<p class="note">${note}</p>`}${parts}
    </section>`,
  ];
}

/** Leaves out a table with no rows, and any column that is empty throughout. */
function table(headers: readonly string[], rows: readonly (readonly CellValue[])[]): Html[] {
  if (rows.length === 0) return [];
  const columns = [...headers.keys()].filter((column) => rows.some((row) => !isEmpty(row[column])));
  const head = columns.map((column) => html`<th scope="col">${headers[column]}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>
        ${columns.map((column) => html`<td>${String(row[column] ?? "")}</td>`)}
      </tr>`,
  );
  return [
    html`<table>
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>`,
  ];
}

function skillLine({ name, rank, general, secondaries = [] }: PackageSkill): Html {
  const helpers = listed([general ?? [], secondaries].flat());
  return html`<li>${name} <strong>${plain(rank)}</strong>${helpers && html` <small>with ${helpers}</small>`}</li>`;
}

function itemText(item: Item): string {
  const figures = [
    item.damage && `damage ${item.damage}`,
    item.type,
    item.wsd && `WSD ${item.wsd}`,
    item.diffMod && `difficulty ${signed(item.diffMod)}`,
    item.absorption && `absorbs ${plain(item.absorption)}`,
    item.weight && `${plain(item.weight)} lb`,
  ].filter(Boolean);
  return itemLabel(item) + (figures.length > 0 ? ` (${figures.join(", ")})` : "");
}

function packageCard(design: SkillPackage, rules: HouseRules): Html {
  const { name, description, requirements = [], offeredIn = [], gear = [] } = design;
  const { cost, total } = summarisePackage(design, rules);
  const price = `${cost === 0 ? "Free" : counted(cost, "point")}, worth ${plain(total)}`;
  const line = (label: string, entries: readonly string[]): Html | false =>
    entries.length > 0 && html`<p><strong>${label}:</strong> ${listed(entries)}.</p>`;
  const parts = [
    html`<h3>${name} <span>${price}</span></h3>`,
    description && html`<p class="typed">${description}</p>`,
    html`<ul>
      ${distinctSkills(design.skills).map(skillLine)}
    </ul>`,
    line("Gear", gear.map(itemText)),
    line("Requires", requirements.map(requirementLabel)),
    line("Offered in", offeredIn),
  ];
  return html`<article>${parts}</article>`;
}

/** The rows that the GM has added to one of the rules' tables. */
function ownRows({ tables }: RuleBook, name: TableName): Html[] {
  const standard = new Set(STANDARD_RULE_BOOK.tables[name].map((row) => keyIn(name, row)));
  return table(
    headersOf(name),
    tables[name].filter((row) => !isEmpty(row[0]) && !standard.has(keyIn(name, row))),
  );
}

function changedRules(book: RuleBook): Html[] {
  const changes = ruleDifferences(book, STANDARD_RULE_BOOK).filter(({ isAddition }) => !isAddition);
  return table(
    ["Rule", "In this setting", "Usually", "Meaning"],
    changes.map(({ name, now, wanted }) => [name, now, wanted, findSetting(name)?.about ?? ""]),
  );
}

/** A campaign's setting as one page to print or send. It holds no character, and no package that is for the GM only. */
export function bookletOf(campaign: CampaignFile): string {
  const book = ruleBookOf(campaign);
  const rules = rulesOf(book);
  const offered = (campaign.packages ?? [])
    .filter((design) => isOffered(design, { players: true }) && design.skills.length > 0)
    .sort((first, second) => first.name.localeCompare(second.name));
  const own = (...names: TableName[]): Html[] =>
    TABLE_NAMES.flatMap((name) => (names.includes(name) ? ownRows(book, name) : []));
  const sections = [
    ...PACKAGE_TYPES.flatMap((type) => {
      const [title, note] = PACKAGE_SECTIONS[type];
      const cards = offered.filter((design) => design.type === type).map((design) => packageCard(design, rules));
      return section(title, cards, note);
    }),
    ...section("Skills of this setting", own("Skills")),
    ...section("Equipment and spells of this setting", own("Weapons", "Armour", "Gear", "Spells")),
    ...section("House rules", [...changedRules(book), ...own("Situations", "Ranges")]),
  ];
  const nothing = html`<p>
    This setting has no packages of its own, and uses the standard skills, equipment and rules.
  </p>`;
  return htmlPage({
    title: "Bardic Tales: the setting",
    css: CSS,
    body: html`<main>
      <h1>Bardic Tales: the setting</h1>
      ${sections.length > 0 ? sections : nothing}
    </main>`,
  });
}
