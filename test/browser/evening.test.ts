import { readCharacterSheet } from "../../src/sheets/character/read";
import { locate } from "../../src/sheets/core/cells";
import {
  doubleClickAndUndo,
  eventually,
  everythingTyped,
  expectAccessible,
  openPlayground,
  useSite,
} from "../support/browser";

// One evening on the sample campaign. Each test is a step, and starts where the last one ended.

const site = useSite({ sharedPage: true });
let ui;

const characterOn = async (sheet) => readCharacterSheet(await ui.cells(sheet)).character;
const swordRank = async () => (await characterOn("Kay")).skills.find(({ name }) => name === "Sword").rank;
const log = async () => (await ui.cells("Log")).values.slice(4).flatMap(([, , , entry]) => entry || []);

async function onRoster(name, ...headers) {
  const roster = await ui.cells("Roster");
  const row = roster.values[locate(roster, name).row];
  return headers.map((header) => row[locate(roster, header, { row: 3 }).column]);
}

test("the sample campaign opens on the roster, with its first group chosen", async () => {
  ui = await openPlayground(site);
  await ui.view("Campaign");
  await ui.press("Sample campaign");
  expect([await ui.activeSheet(), await ui.field("Group").inputValue()]).toEqual(["Roster", "Travellers"]);
  await eventually(() => onRoster("Brannoc", "HTK left", "HTK", "Penalty"), [36, 50, -10]);
});

test("the group rolls once, with the table's own dice used once, and the grid stays where it is", async () => {
  await ui.field("Skill or save").selectOption("Awareness");
  await ui.field("Kay's d100").fill("19");
  await doubleClickAndUndo(ui, "Roll for everyone", async () => {
    expect(await log()).toEqual([expect.stringContaining("Kay at 38 rolls 19: SL 2.")]);
    expect(await ui.pane.getByRole("row", { name: /^Kay/ }).getByRole("cell").allInnerTexts()).toEqual([
      "38",
      "",
      "19",
      "2",
    ]);
    expect([await ui.field("Kay's d100").inputValue(), await ui.activeSheet()]).toEqual(["", "Roster"]);
    await expectAccessible(ui);
  });
  await ui.field("Kay's d100").fill("01 65");
  await ui.field("Kay's d100").press("Enter");
  await ui.idle();
  expect(await log()).toEqual([expect.stringContaining("Kay at 38 rolls 01 then 65: SL 5.")]);
});

test("the roster is sorted, and each row keeps its character, group and figures", async () => {
  await ui.page.evaluate(() =>
    bardicTales.sheets.getSheetByName("Roster").getRange("A6:AK30").sort({ column: 0, ascending: true }),
  );
  const names = async () => (await ui.cells("Roster")).values.slice(5, 8).map(([name]) => name);
  await eventually(names, ["Bandit", "Brannoc", "Gate guard"]);
  await eventually(() => onRoster("Brannoc", "HTK left", "Group", "Player"), [36, "Travellers", "Player 2"]);
  await ui.idle();
  expect(await ui.field("Group").inputValue()).toBe("Travellers");
  expect(await ui.pane.getByRole("main").getByRole("rowheader").allInnerTexts()).toEqual([
    "Brannoc",
    "Ilsabet",
    "Kay",
    "Tam Linnet",
  ]);
});

test("a fall hurts Kay, and the roster shows it", async () => {
  await ui.press("Health");
  await ui.field("Amount").fill("10");
  await doubleClickAndUndo(ui, "Damage Kay", async () => expect((await characterOn("Kay")).wounds).toBe(10));
  await doubleClickAndUndo(ui, "Heal Brannoc", async () => expect((await characterOn("Brannoc")).wounds).toBe(4));
  await doubleClickAndUndo(ui, "Tire everyone", async () =>
    expect(await characterOn("Brannoc")).toMatchObject({ endSpent: 22, ext: 10 }),
  );
  await ui.press("Damage Kay");
  await eventually(() => onRoster("Kay", "HTK left", "Penalty"), [29, -10]);
  await expectAccessible(ui);
});

test("Kay rolls alone, with the wound's penalty", async () => {
  await ui.view("Character");
  await ui.field("Character sheet").selectOption("Kay");
  await ui.field("Skill or save").selectOption("Sword");
  await ui.field("Your d100").fill("44");
  await doubleClickAndUndo(ui, "Roll and log", async () =>
    expect((await log()).slice(2)).toEqual([expect.stringContaining("Sword at 93 rolls 44: SL 2.")]),
  );
  expect(await ui.field("Your d100").inputValue()).toBe("");
  await ui.press("Roll and log");
  expect((await characterOn("Kay")).ticked).toEqual(["Sword", "Awareness"]);
});

test("putting in play, and one experience roll, each happen once", async () => {
  await ui.unfold("Experience and history");
  await doubleClickAndUndo(ui, "Put in play", async () => expect((await characterOn("Kay")).inPlay).toBe(true));
  await ui.press("Put in play");
  await ui.field("Skill to improve").selectOption("Sword");
  await ui.field("Experience d100").fill("187");
  // The target is 60 - 2 - 1.55, and 187 is three margins of 40 over it.
  await doubleClickAndUndo(ui, "Roll for experience", async () => expect(await swordRank()).toBe(6.4));
  await ui.view("Campaign");
});

test("the loot is shared out", async () => {
  await ui.press("Give");
  const purse = async () => (await characterOn("Brannoc")).purse;
  const before = await purse();
  await ui.field("Sum").fill("100");
  await doubleClickAndUndo(ui, "Share it out", async () => expect(await purse()).toBe(before + 25));
  await ui.field("To").selectOption("Brannoc");
  await ui.field("Item").fill("Lantern");
  await ui.field("Quantity").fill("3");
  await doubleClickAndUndo(ui, "Give item", async () =>
    expect((await characterOn("Brannoc")).equipment.at(-1)).toEqual({ name: "Lantern", quantity: 3 }),
  );
  await ui.field("Item").fill("Lantern");
  await ui.field("Price each").fill("7");
  await doubleClickAndUndo(ui, "Buy for 7", async () => expect(await purse()).toBe(before - 7));
  await expectAccessible(ui);
});

test("a night passes", async () => {
  await ui.press("Rest");
  await ui.field("Meals").fill("1");
  await ui.field("Healing points").fill("3");
  await doubleClickAndUndo(ui, "Let time pass", async () => {
    // The tenth wound is in the second quarter, and costs two points.
    expect(await characterOn("Kay")).toMatchObject({ wounds: 8, restHours: 8 });
    expect((await log()).at(-1)).toContain("dazed for 30 minutes");
    await expectAccessible(ui);
  });
});

test("a character becomes a foe", async () => {
  await ui.unfold("Foes");
  await ui.field("Copy the figures of").selectOption("Bandit");
  await doubleClickAndUndo(ui, "Make a foe", () => ui.text("The Foes sheet has 13 foes.").waitFor());
});

test("the evening ends, its last step is undone, and a reload finds it all", async () => {
  await ui.press("Evening");
  await ui.unfold("Award points");
  await ui.field("Points each").fill("3");
  await doubleClickAndUndo(ui, "Award", async () => expect((await characterOn("Brannoc")).awardedPoints).toBe(3));
  await ui.field("Who").selectOption("Kay");
  await ui.field("Also used").selectOption("Riding");
  await doubleClickAndUndo(ui, "Tick", async () => expect((await characterOn("Kay")).ticked).toContain("Riding"));
  await doubleClickAndUndo(ui, "Untick Kay's Awareness", async () =>
    expect((await characterOn("Kay")).ticked).toEqual(["Sword"]),
  );
  await expectAccessible(ui);

  async function rollExperience() {
    await ui.field("Kay's roll for Sword").fill("60");
    await ui.field("Kay's roll for Awareness").fill("2");
    await ui.doubleClick("End the evening");
    expect(await swordRank()).toBe(6);
  }
  await rollExperience();
  await expectAccessible(ui);
  await doubleClickAndUndo(ui, "Approve", async () => {
    expect(await swordRank()).toBe(6.1);
    expect(await ui.undoButton.innerText()).toContain("ending the evening");
  });
  await rollExperience();
  await ui.press("Approve");
  expect((await log()).at(-1)).toContain("Kay, Sword: 60 against 56 succeeds. Rank 6 becomes 6.1.");

  const played = await everythingTyped(ui);
  await ui.reload();
  expect([await everythingTyped(ui), await ui.currentView()]).toEqual([played, "Campaign"]);
  await eventually(() => onRoster("Kay", "HTK left", "FSC"), [29, 94]);
  await ui.view("Character");
  await ui.field("Character sheet").selectOption("Kay");
  await ui.unfold("Experience and history");
  expect(await ui.pane.getByRole("row", { name: /^Sword \d{4}-.* Experience, evening 1 6 6.1$/ }).count()).toBe(1);
});
