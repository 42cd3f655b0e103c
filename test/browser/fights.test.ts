import { addSampleFoes } from "../../src/actions/campaign/foes";
import { KAY, SAMPLE_CHARACTERS } from "../../src/character/library/characters";
import { readCharacterSheet } from "../../src/sheets/character/read";
import { contentOf } from "../../src/sheets/core/descriptor";
import { FIGHT_SHEET } from "../../src/sheets/fight/descriptor";
import { doubleClickAndUndo, eventually, expectAccessible, openExcelPane, useSite } from "../support/browser";
import { ordinary, skill } from "../support/characters";
import { tableWith } from "../support/table";

const site = useSite();
const BRANNOC = SAMPLE_CHARACTERS.find(({ name }) => name === "Brannoc");
/** Hard to fell and harmless, so that a fight lasts as long as a test needs. */
const THUG = ordinary({ name: "Thug", adjustments: { HTK: 60 }, skills: [skill("Sword", "PCF", 2)] });

async function encounter(characters, foe, copies) {
  const table = await tableWith(characters, "Excel");
  if (!characters.some(({ name }) => name === foe)) await addSampleFoes(table.workbook);
  const ui = await openExcelPane(site, table);
  // The pane's dice are seeded from Math.random, so this makes each run the same fight.
  await site.page.evaluate(
    "{ let state = 7; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }",
  );
  await ui.view("Fight");
  if (characters.some(({ name }) => name === foe)) await ui.field(foe).selectOption("Foes");
  else await ui.field("Add a foe").selectOption({ label: foe });
  await ui.field(`Copies of ${foe}`).fill(String(copies));
  const key = async (name) => {
    await site.page.keyboard.press(name);
    await ui.idle();
  };
  const log = async () => contentOf(FIGHT_SHEET, await table.cells("Fight")).log;
  const byHand = async () => (await log()).filter(({ unattended, event }) => !unattended && event.type !== "join");
  return { table, ui, key, log, byHand, events: async () => (await log()).map(({ event }) => event) };
}

test("two players against three foes take at most two presses a blow, and none for a foe's", async () => {
  const { ui, key, events, byHand } = await encounter([KAY, BRANNOC, THUG], "Thug", 3);
  await ui.press("Start fight");
  let presses = 0;
  let runs = 0;
  while (!(await ui.text("The fight is won by").isVisible()) && presses + runs < 200) {
    if (await ui.button("Run").isVisible()) runs++;
    else presses++;
    await key("Enter");
  }

  const isPlayer = ({ id }) => id <= 2;
  const blows = (await events()).filter(({ type }) => type === "land");
  // Run is needed only after a critical miss that is left to the GM.
  expect(runs).toBeLessThanOrEqual(blows.filter(({ mishap }) => mishap?.gmChooses).length);
  expect(blows.filter(isPlayer).length).toBeGreaterThan(5);
  expect(blows.filter((blow) => !isPlayer(blow)).length).toBeGreaterThan(2);
  const declared = (await events()).filter((event) => event.type === "react" && isPlayer(event));
  expect(presses).toBeLessThanOrEqual(2 * declared.length);
  expect((await byHand()).map(({ event }) => isPlayer(event))).toEqual(Array(presses).fill(true));
});

test("a hurried GM clicks twice, types dice, steps back, adjusts, undoes and carries over", async () => {
  const { table, ui, key, events, byHand } = await encounter([KAY, BRANNOC, THUG], "Thug", 2);
  const focused = () => site.page.evaluate("document.activeElement.textContent");
  await doubleClickAndUndo(ui, "Start fight", async () => {
    expect(table.sheetNames().filter((name) => name.startsWith("Fight"))).toEqual(["Fight"]);
    expect(await ui.button("Back").getAttribute("aria-disabled")).toBe("true");
  });
  await ui.press("Start fight");

  await doubleClickAndUndo(ui, "React", async () => {
    expect(await byHand()).toHaveLength(1);
    await ui.text("Brannoc reacts").waitFor();
  });
  await ui.field("Reaction (2d6)").fill("2");
  await key("Enter");
  expect((await byHand())[0].event).toMatchObject({ id: 1, dice: 2 });
  expect(await ui.field("Reaction (2d6)").inputValue()).toBe("");
  await ui.field("Reaction (2d6)").fill("12");
  await key("Enter");

  await ui.text("Kay: Sword lands").waitFor();
  await ui.field("Roll").fill("45");
  await ui.field("Damage dice (2d6)").fill("2");
  await ui.text("2d6+4 gives +6").waitFor();
  await expectAccessible(ui);
  await ui.press("Apply result");
  const sofar = (await byHand()).length;
  await key("r");
  expect((await byHand()).slice(sofar)).toMatchObject([{ event: { id: 1, intent: { target: 3, rolled: true } } }]);

  const backs = async () => (await events()).filter(({ type }) => type === "back").length;
  await doubleClickAndUndo(ui, "Back", async () => expect(await backs()).toBeLessThanOrEqual(2));
  const decided = (await events()).length;
  await ui.button("Back").focus();
  for (let press = 0; press < 3; press++) await key("Enter");
  expect([await focused(), (await events()).length - decided]).toEqual(["Back", await backs()]);
  await doubleClickAndUndo(ui, "Forward", async () => expect((await events()).at(-1).type).toBe("forward"));

  await ui.unfold("Standing orders");
  await ui.field("Whom to attack").selectOption("weakest");
  await doubleClickAndUndo(ui, "Give orders", async () =>
    expect((await events()).filter(({ changes }) => changes?.orders)).toHaveLength(2),
  );

  await ui.unfold("Adjust or remove");
  await ui.field("Wounds").fill("24");
  await doubleClickAndUndo(ui, "Adjust", async () => {
    expect((await events()).filter(({ type }) => type === "adjust")).toHaveLength(1);
    expect((await table.cells("Fight")).values[3].slice(0, 3)).toEqual(["Kay", "Party", "15/39"]);
  });
  await ui.field("Wounds").fill("24");
  await key("Enter");
  await ui.field("Combatant").selectOption({ label: "Thug 2" });
  await ui.press("Remove");
  await ui.text("Nothing of theirs carries over").waitFor();
  await doubleClickAndUndo(ui, "Take out", async () =>
    expect((await events()).at(-1)).toEqual({ type: "leave", id: 4 }),
  );

  await ui.unfold("Add a combatant");
  await ui.field("Newcomer").selectOption({ label: "Thug" });
  await doubleClickAndUndo(ui, "Add to the fight", async () =>
    expect((await events()).at(-1).fighter.name).toBe("Thug 3"),
  );

  const wounds = async () => readCharacterSheet(await table.cells("Kay")).character.wounds ?? 0;
  await ui.press("Finish and carry over");
  await doubleClickAndUndo(ui, "Carry over", async () => expect(await wounds()).toBe(24));
  expect(await wounds()).toBe(0);
  await ui.press("Finish and carry over");
  await ui.press("Carry over");
  expect(await wounds()).toBe(24);
  await expectAccessible(ui);
});

test("the forms say what is so: marked targets, and an action put to another use", async () => {
  const { ui, key, events } = await encounter([BRANNOC, KAY], "Wolf", 2);
  await ui.press("Start fight");
  await ui.unfold("Adjust or remove");
  await ui.field("Combatant").selectOption({ label: "Wolf 1" });
  await ui.field("Shock").selectOption({ label: "unconscious" });
  await ui.press("Adjust");
  expect(await ui.field("Against").locator("option").allTextContents()).toEqual([
    "Wolf 2",
    "Kay (ally)",
    "Wolf 1 (down)",
  ]);

  await key("Enter");
  await ui.unfold("Options and overrides");
  await ui.field("Use it as").selectOption("kata");
  expect(await ui.field("WSD").getAttribute("placeholder")).toBe("4");
  await ui.field("Reaction (2d6)").fill("2");
  await key("Enter");
  await ui.field("Sequences").fill("2");
  await expectAccessible(ui);
  await ui.press("Start action");
  expect((await events()).find(({ type, id }) => type === "act" && id === 2)).toMatchObject({ sequences: 2 });
});

test("a player who stops to spend ACT and hold a pre-set is offered both again", async () => {
  const { ui, key, events } = await encounter([KAY, THUG], "Thug", 1);
  const stop = ui.field("Stop before acting, to spend ACT, draw or declare pre-sets");
  await ui.press("Start fight");
  await ui.unfold("Options and overrides");
  await stop.check();
  await ui.press("React");
  await ui.field("Sword").check();
  await ui.field("ACT on chance").fill("2");
  await key("Enter");
  expect((await events()).find(({ type, id }) => type === "act" && id === 1)).toMatchObject({ chanceModifier: 4 });
  await ui.field("Roll").fill("99");
  await key("Enter");
  await ui.text("Kay reacts, pre-set").waitFor();
  expect(await stop.isChecked()).toBe(true);
});

test("a missile is given its range and movement in the tracker", async () => {
  const archer = ordinary({ name: "Robin", skills: [skill("Bow", "MCF", 6)] });
  const { ui, key, log } = await encounter([archer, ordinary()], "Pat", 1);
  await ui.press("Start fight");
  await key("Enter");
  const fell = await ui.field("Roll").getAttribute("placeholder");
  await ui.reload();
  expect(await ui.field("Roll").getAttribute("placeholder")).toBe(fell);
  await ui.field("Range").selectOption("Medium");
  await ui.unfold("Movement");
  await ui.field("Target's feet a count").fill("2");
  await expectAccessible(ui);
  await ui.press("Apply result");
  const shot = (await log()).find(({ event }) => event.range);
  expect(shot.working[0]).toMatch("medium range -20, Difference in speed -20, Target moving -40");
});

test("odds sit with the encounter, and do not outlive their inputs", async () => {
  const { table, ui } = await encounter([KAY], "Wolf", 2);
  const odds = ui.pane.getByText("After 200 fights");
  await ui.unfold("Runs and seed");
  await ui.field("Fights").fill("200");
  await ui.press("Simulate");
  await odds.waitFor();
  await expectAccessible(ui);
  await ui.field("Copies of Wolf").fill("3");
  expect(await odds.count()).toBe(0);
  await ui.press("How many are even?");
  const verdict = ui.pane.getByText(/\d+ × Wolf/);
  await verdict.waitFor();
  (await table.character("Kay")).setSkill("Sword", "Rank", 2);
  await eventually(() => verdict.count(), 0);
});
