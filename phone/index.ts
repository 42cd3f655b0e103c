import { evaluate } from "../src/character/evaluate/evaluate";
import type { PageData } from "../src/formats/pages/character-page";
import { rulesOf } from "../src/rules/house/rule-book";
import { addCounters } from "./counters";
import { element } from "./dom";
import { addRoller } from "./roller";
import { nameKey } from "../src/input/names";

// The script of the page that src/formats/pages/character-page.ts writes.

function addSearch(main: HTMLElement): void {
  const label = "Find a skill or an item";
  const box = element("input", { type: "search", className: "search", placeholder: label, ariaLabel: label });
  box.addEventListener("input", () => {
    for (const row of main.querySelectorAll<HTMLTableRowElement>(":is(.ranks, .gear) tbody tr"))
      row.hidden = !nameKey(row.cells[0]?.textContent ?? "").includes(nameKey(box.value));
  });
  main.querySelector(".belongings")?.before(box);
}

function start(main: HTMLElement): void {
  const { character, ruleBook } = JSON.parse(main.dataset.character ?? "") as PageData;
  addSearch(main);
  addCounters(main, evaluate(character, rulesOf(ruleBook)), addRoller(main));
}

start(document.querySelector("main") as HTMLElement);
