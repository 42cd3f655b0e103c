import fc from "fast-check";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { sum } from "../../src/rules/core/rounding";
import { readHouseRules } from "../../src/rules/house/house-rules";
import { CARD_TERMS, cardRow, damageAndNotes } from "../../src/sheets/character/results/cards";
import { explainCell } from "../../src/sheets/character/explain-cell";
import { figureCells } from "../../src/sheets/character/figure-cells";
import { readCharacterSheet } from "../../src/sheets/character/read";
import { SKILL_COLUMNS } from "../../src/sheets/character/results/skills";
import { valueAt } from "../../src/sheets/core/cells";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { BT, house, SEEDED } from "../support/bt";
import { characterView, plannedSheet } from "../support/character-view";
import { ordinary, skill } from "../support/characters";
import { tableWith } from "../support/table";

test("every computed cell explains the number that it shows", async () => {
  const table = await tableWith([{ ...KAY, wounds: 10 }]);
  const kay = await table.character("Kay");
  const read = (await takeSnapshot(table.workbook, { sheets: ["Kay"] })).character("Kay");
  const explained = (cell) => explainCell(read, read.evaluated, cell);
  const cells = [
    ...figureCells(kay.sheet, kay.layout).flatMap(({ key, cell }) => (key === "House factors" ? [] : cell)),
    kay.skillCell("Sword", "Rank"),
    ...["Cost", "SPD", "INIT", "ACT", "THB", "SL", "FSC"].map((header) => kay.cardCell(0, header)),
    ...["Sword", "Sailing"].flatMap((name) => SKILL_COLUMNS.slice(0, -1).map((header) => kay.resultCell(name, header))),
  ];
  expect(cells.length).toBeGreaterThan(120);
  for (const cell of cells) {
    const { value, terms } = explained(cell).working;
    // "29/39" and "1 END" start with their number.
    expect([cell, value]).toEqual([cell, expect.closeTo(parseFloat(valueAt(kay.sheet, cell)), 6)]);
    expect(sum(terms.map(([, term]) => term))).toBeCloseTo(value, 6);
  }

  const titles = [kay.cardCell(0, "SL"), kay.cardCell(0, "Cost"), kay.cardCell(0, "Damage"), kay.figureCell("Load")];
  expect(titles.map((cell) => explained(cell).title)).toEqual([
    "Sword: SL",
    "Sword: END cost",
    "Sword: added to 2d6+4",
    "Pounds carried",
  ]);
  // A quarter of her HTK is gone, so the chance is 93.
  expect(explained(kay.cardCell(0, "SL")).note).toBe(
    "SL is at least 3 up to a roll of 23, 2 up to a roll of 46, 1 up to a roll of 93, 0 up to a roll of 100.",
  );
  expect([kay.statCell("STR"), kay.cardCell(4, "FSC")].map(explained)).toEqual([undefined, undefined]);
});

test("a card's functions, given its workings, agree with its explanation for any character and house rules", () => {
  const ranks = fc.array(
    fc.integer({ min: 0, max: 95 }).map((tenths) => tenths / 10),
    { minLength: 6, maxLength: 6 },
  );
  const small = fc.integer({ min: -20, max: 20 });
  const card = fc.record({
    weapon: fc.constantFrom("Sword", "Dagger", "Bow", "PSI Attack", undefined),
    situation: fc.constantFrom("Mounted", "Dazed", undefined),
    modifiers: small,
    targetDef: small,
    speedPenalty: fc.nat(9),
  });
  const settings = fc.constantFrom({}, { "Half ranks in speed": "round down" }, { "LVF in speed": "twice" });
  fc.assert(
    fc.property(ranks, small, fc.nat(29), card, settings, ([main, ...others], adjust, wounds, typed, changed) => {
      const helpers = ["Knife", "Dodge", "G:Fencing", "S:Quickstrike", "S:Lunge"];
      const roles = { secondaries: ["Knife"], tertiaries: ["Dodge"], general: "G:Fencing", supports: helpers.slice(3) };
      const character = ordinary({
        stats: { ...ordinary().stats, DEX: 14 },
        wounds,
        adjustments: { THB: adjust },
        skills: [
          skill("Sword", "PCF", main, { ...roles, bonus: 3 }),
          ...helpers.map((name, at) => skill(name, "PCF", others[at])),
        ],
        actions: [{ skill: "Sword", ...typed }],
      });
      const { cells } = plannedSheet(character);
      const sheet = readCharacterSheet(cells);
      const rules = house(changed);
      const evaluated = evaluate(sheet.character, readHouseRules(rules));
      const row = cardRow(sheet.cards[0], sheet, evaluated, damageAndNotes);
      const term = (name) => row[CARD_TERMS.indexOf(name)];
      const pair = (role) => [[term(`${role} 1`), term(`${role} 2`)]];

      const ranksUsed = [pair("Secondary"), pair("Tertiary"), term("General"), term("Supports")];
      const speed = [term("Speed stat"), term("LVF"), term("Primary"), pair("Secondary"), term("General")];
      const spd = BT.SPD(...speed, term("SPD bonus"), term("SPD penalty"), pair("Tertiary"), rules);
      const shown = {
        FSC: BT.FSC(term("Primary"), term("LVF"), ...ranksUsed, term("Difficulty"), term("Modifiers")),
        SPD: spd,
        INIT: BT.INIT(spd, term("INIT bonus")),
        THB: term("THB adjust") === "" ? 0 : BT.THB(14, 10) + term("THB adjust"),
      };
      for (const [header, value] of Object.entries(shown))
        expect(explainCell(sheet, evaluated, characterView(cells).cardCell(0, header)).working.value).toBe(value);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});
