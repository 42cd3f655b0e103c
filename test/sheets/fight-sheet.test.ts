import { appendEvent, openFight, stepFight } from "../../src/actions/fight/fights";
import { applyEvent } from "../../src/combat/events/apply-event";
import { fightAfter } from "../../src/combat/events/history";
import { newFight } from "../../src/combat/state/fight";
import { entryFor, run } from "../../src/combat/steps/running";
import { fightSchema } from "../../src/formats/json/schemas/fight";
import { LIMITS } from "../../src/input/limits";
import { seededDie } from "../../src/rules/core/dice";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { locate } from "../../src/sheets/core/cells";
import { contentOf } from "../../src/sheets/core/descriptor";
import { FIGHT_SHEET } from "../../src/sheets/fight/descriptor";
import { logRowOf } from "../../src/sheets/fight/log";
import { replayLog } from "../../src/sheets/fight/replay";
import { transact } from "../../src/workbook/transaction/draft";
import { action, fighter, logOf, plainEvent } from "../support/scripted-fight";
import { openTable, releasedTable } from "../support/table";

const AROUND = { rules: DEFAULT_RULES, sheetsOf: () => [] };
const planned = (content) => FIGHT_SHEET.plan("Ford", content, AROUND).cells;
const contentFor = (events) => ({ log: logOf(events).map(logRowOf) });
const joining = (id, name, side, extra = {}) => ({
  type: "join",
  id,
  side,
  fighter: fighter(name, extra),
  onOrders: true,
});

/** Two who cannot hurt each other, fighting for this many entries. */
function longFight(length) {
  const fight = newFight();
  const entries = ["Ann", "Bo"].map((name, index) => {
    const event = joining(index + 1, name, name, { armour: 999 });
    const entry = entryFor(fight, event);
    applyEvent(fight, event);
    return entry;
  });
  entries.push(...run(fight, DEFAULT_RULES, seededDie(1), length - 2));
  return { log: entries.map((entry, index) => logRowOf({ ...entry, number: index + 1 })) };
}

async function tableWithFight(content) {
  const table = openTable();
  await transact(table.workbook, {}, (draft) => void draft.create(FIGHT_SHEET, "Ford", content));
  return table;
}

test("the board shows health, state, who does what to whom, and the counts to come", () => {
  const react = (id, counts) => ({
    type: "react",
    id,
    action: action(),
    mode: "normal",
    dice: 7,
    counts,
    penalty: 0,
    overflow: 0,
  });
  const modifiers = { chanceModifier: 0, damageModifier: 0, extraActions: 0 };
  const { values } = planned(
    contentFor([
      joining(1, "Ann", "Party", { wounds: 10, endSpent: 5, ext: 5 }),
      joining(2, "Bo", "Foes"),
      joining(3, "Cy", "Party", { wounds: 40 }),
      react(1, 2),
      react(2, 5),
      { type: "advance", to: 2 },
      { type: "act", id: 1, action: action(), target: 2, wait: 0, counts: 6, ...modifiers },
    ]),
  );
  const shown = (row) => [...values[row].slice(0, 8).map((cell) => cell ?? ""), values[row].slice(8).join("")];
  expect(values[0]).toContain("Count 2. Next blow: Ann, on 8.");
  expect(values[2].slice(8, 11)).toEqual([2, 3, 4]);
  expect(shown(3)).toEqual(["Ann", "Party", "30/40", 0.75, "40/50", 0.8, "-10%", "▶ Sword → Bo, on 8", "▪▪▪▪○○✖"]);
  expect(shown(4)).toEqual(["Cy", "Party", "0/40", 0, "50/50", 1, "down", ""]);
  expect(shown(5)).toEqual(["Bo", "Foes", "40/40", 1, "50/50", 1, "", "reacting until 5", "····"]);
  expect(values.slice(6, 9).map(([first]) => first)).toEqual(["Latest first", "Count 0:  act", "Count 0:  react"]);
});

test.each(["Combatant", "What happened", "Event", "Doing"])("a fight and its combatants may be called %s", (name) => {
  const content = contentFor([joining(1, name, "Party"), joining(2, "Bo", "Foes")]);
  const { cells } = FIGHT_SHEET.plan(name, content, AROUND);
  expect([cells.values[3][0], contentOf(FIGHT_SHEET, cells).log.length]).toEqual([name, 2]);
});

test("the board prints without the log, and wraps a long state", () => {
  const { changes } = FIGHT_SHEET.plan("Ford", contentFor([joining(1, "Ann", "Party")]), AROUND);
  // Three rows of headings and 24 of the board; eight columns and twenty counts.
  expect(changes.find(({ type }) => type === "page")).toMatchObject({
    setup: { printArea: { rows: 27, columns: 28 } },
  });
  expect(changes).toContainEqual(
    expect.objectContaining({ area: { row: 3, column: 6, rows: 24, columns: 1 }, style: { size: 8, wrap: true } }),
  );
});

test("a log goes through a file and onto a sheet unchanged, even one that was typed over", () => {
  const content = longFight(40);
  content.log[7].event = "oops";
  const read = contentOf(FIGHT_SHEET, planned(fightSchema.parse(JSON.parse(JSON.stringify(content)))));
  expect(read.log.map((row) => ({ working: [], ...row }))).toEqual(content.log);
  expect(planned(content).values[0].join()).toMatch('The Event of entry 8 on "Ford"');
});

test.each([
  [{ type: "dance" }, /entry 3 .*"type"/],
  [{ type: "advance", to: "soon" }, /entry 3 .*"to"/],
  [{ type: "adjust", id: 1, changes: { wounds: null } }, /"changes.wounds"/],
  [{ ...joining(3, "Cy", "Foes"), fighter: { name: "Cy" } }, /"fighter.wounds"/],
  [{ type: "adjust", id: 9, changes: {} }, /no longer make a fight \(Combatant 9/],
])("the event %j is refused when read", (event, message) => {
  const content = contentFor([joining(1, "Ann", "Party"), joining(2, "Bo", "Foes"), event]);
  expect(() => replayLog("Ford", content)).toThrow(message);
});

test("a version 1 log replays as it did, and keeps whose wounds carry over", async () => {
  const { workbook } = await releasedTable(1);
  const { fight, done } = await openFight(workbook, "Ford");
  expect(done.map(({ sheet }) => sheet).slice(0, 2)).toEqual(["Kay", undefined]);
  expect(fight).toMatchObject({
    count: 6,
    combatants: [
      { wounds: 4, endSpent: 1, situations: ["Higher ground"], carries: true, onOrders: false },
      { wounds: 53, carries: false, onOrders: false },
    ],
  });
});

describe("a long log", () => {
  /** Characters of JSON read from the fight's sheet and written to it, over twenty decisions. */
  async function traffic(length) {
    const { workbook } = await tableWithFight(longFight(length));
    const sizes = { read: 0, written: 0 };
    const metered = Object.create(workbook);
    metered.read = async (wanted) => {
      const sheets = await workbook.read(wanted);
      for (const { values, typed } of sheets) sizes.read += JSON.stringify([...values, ...typed].flat()).length;
      return sheets;
    };
    metered.write = (changes) => {
      sizes.written += JSON.stringify(changes).length;
      return workbook.write(changes);
    };
    const die = seededDie(2);
    for (let step = 0; step < 20; step++) {
      const open = await openFight(metered, "Ford");
      await appendEvent(metered, open, plainEvent(open.fight, die));
    }
    const whole = replayLog("Ford", contentOf(FIGHT_SHEET, (await workbook.read(["Ford"]))[0]));
    expect((await openFight(workbook, "Ford")).fight).toEqual(fightAfter(whole.history));
    return sizes;
  }

  test("costs a decision about as much at 5,000 entries as at 50", async () => {
    const short = await traffic(50);
    const long = await traffic(5000);
    expect(long.read).toBeLessThan(short.read * 1.25);
    expect(long.written).toBeLessThan(short.written * 1.25);
  });

  test("steps back past what its digest keeps", async () => {
    const content = longFight(200);
    const { workbook } = await tableWithFight(content);
    for (let step = 0; step < 55; step++) await stepFight(workbook, await openFight(workbook, "Ford"), "back");
    const { fight, done } = await openFight(workbook, "Ford");
    const { number } = done.at(-1);
    expect(number).toBeLessThan(200 - 60);
    expect(fight).toEqual(fightAfter(replayLog("Ford", { log: content.log.slice(0, number) }).history));
  });

  test.each([
    ["its last rows are undone", 197, (table, { values }) => table.tab("Ford").deleteRows(values.length - 3, 3)],
    [
      "its digest is typed over",
      200,
      (table, { values }) => table.type("Ford", { row: 0, column: values[0].length - 1 }, "x"),
    ],
    ["a note is typed far below", 200, (table) => table.type("Ford", { row: 300, column: 2 }, "Remember the horses")],
    ["a row of the board is deleted", 200, (table) => table.tab("Ford").deleteRows(3, 1)],
    ["a column is inserted", 200, (table) => table.tab("Ford").insertColumnsBefore(1, 1)],
  ])("still follows its events when %s", async (_, length, harm) => {
    const content = longFight(200);
    const table = await tableWithFight(content);
    harm(table, await table.cells("Ford"));
    const open = await openFight(table.workbook, "Ford");
    expect(open.fight).toEqual(fightAfter(replayLog("Ford", { log: content.log.slice(0, length) }).history));
    await appendEvent(table.workbook, open, { type: "adjust", id: 1, changes: { wounds: 3 } });
    const sheet = await table.cells("Ford");
    expect(sheet.values[3][locate(sheet, "HTK left").column]).toBe("37/40");
    expect((await openFight(table.workbook, "Ford")).length).toBe(length + 1);
  });

  test("is refused more at its limit", async () => {
    const table = await tableWithFight(longFight(30));
    const limit = jest.replaceProperty(LIMITS, "fightEntries", 30);
    const step = appendEvent(table.workbook, { sheet: "Ford", length: 30 }, { type: "leave", id: 1 });
    await expect(step.finally(() => limit.restore())).rejects.toThrow("holds 30 entries. Carry this one over");
  });
});
