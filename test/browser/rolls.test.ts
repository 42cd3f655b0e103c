import { addSampleFoes } from "../../src/actions/campaign/foes";
import { KAY } from "../../src/character/library/characters";
import { contentOf } from "../../src/sheets/core/descriptor";
import { FIGHT_SHEET } from "../../src/sheets/fight/descriptor";
import { expectAccessible, openExcelPane, useSite } from "../support/browser";
import { ordinary, skill } from "../support/characters";
import { tableWith } from "../support/table";

const site = useSite();
const PAT = ordinary({
  skills: [skill("Sword", "PCF", 5, { supports: ["S:Florentine"] }), skill("S:Florentine", "PCF", 5)],
});

async function openPane() {
  const table = await tableWith([KAY, PAT], "Excel");
  await addSampleFoes(table.workbook);
  const ui = await openExcelPane(site, table);
  await site.page.evaluate("Math.random = () => 0.25");
  return { table, ui };
}

test("the roller takes a weapon, supports, a contest, a critical miss and an everyday roll", async () => {
  const { ui } = await openPane();
  await ui.view("Character");
  await ui.field("Character sheet").selectOption("Kay");
  await ui.field("Skill or save").selectOption("Knife");
  await ui.text("Chance 87").waitFor();
  await ui.field("Weapon").selectOption({ label: "None" });
  await ui.text("Chance 73").waitFor();

  await ui.field("Skill or save").selectOption("Stealth");
  await ui.field("Opponent").selectOption({ label: "Goblin" });
  await ui.field("Your d100").fill("5");
  await ui.field("Their d100").fill("40");
  await ui.press("Roll and log");
  await ui.text("Goblin's PER aware at 45 rolls 40: SL 1. The contest is won.").waitFor();
  await expectAccessible(ui);

  await ui.field("Character sheet").selectOption("Pat");
  await ui.field("Skill or save").selectOption("Sword");
  await ui.text("Chance 49").waitFor();
  await ui.field("Your d100").fill("99");
  await ui.field("Critical miss roll").fill("63");
  await ui.field("Save roll").fill("70");
  await ui.press("Roll and log");
  await ui.text(/63: Trip.*rolls 70.*Failed/).waitFor();
  await ui.unfold("Situation and more");
  await ui.field("S:Florentine").check();
  await ui.text("Chance 64").waitFor();

  await ui.field("Skill or save").selectOption("Lift a weight");
  await ui.field("Pounds").fill("80");
  await ui.text("No save is needed up to 90 lb").waitFor();
});

test("damage that passes a quarter offers its shock save, until it is undone", async () => {
  const { ui } = await openPane();
  await ui.view("Campaign");
  await ui.field("Opponent").selectOption({ label: "A chance that I type" });
  await ui.field("Their chance").fill("60");
  await ui.press("Roll for everyone");
  await ui.press("Health");
  await ui.field("Amount").fill("20");
  await ui.press("Damage Kay");
  await ui.field("Kay's d100").fill("20");
  await ui.press("Roll shock save");
  await ui.text("Kay: The shock leaves them stunned.").waitFor();
  await expectAccessible(ui);
  await ui.undo();
  await ui.undo();
  expect(await ui.button("Roll shock save").count()).toBe(0);
});

test("the tracker does what it shows, keeps typed dice, and asks before anyone enters twice", async () => {
  const { table, ui } = await openPane();
  const log = async () => contentOf(FIGHT_SHEET, await table.cells("Fight")).log;
  const lastOf = async (type, id) => (await log()).findLast(({ event }) => event.type === type && event.id === id);
  await ui.view("Fight");
  await ui.field("Pat").selectOption({ label: "Not in it" });
  await ui.field("Add a foe").selectOption({ label: "Goblin" });
  await ui.field("Copies of Goblin").fill("2");
  await ui.unfold("Orders, range and ambush");
  await ui.field("Attack with").selectOption("Sling");
  await ui.field("Shoots at range").selectOption("Medium");
  await ui.press("Start fight");
  await ui.unfold("Standing orders");
  await ui.field("Shoots at range").selectOption("Long");
  await ui.press("Give orders");
  expect((await lastOf("adjust", 3)).event.changes).toEqual({ range: "Long" });
  expect(await ui.field("Attack with").inputValue()).toBe("Sling");

  await ui.unfold("Options and overrides");
  await ui.field("WSD").fill("2");
  await ui.field("Reaction (2d6)").fill("2");
  await ui.press("React");
  await ui.field("Roll").fill("01 65");
  await ui.field("Damage dice (2d6)").fill("2");
  await ui.text("rolls 01 then 65").waitFor();
  await ui.unfold("Options and overrides");
  await ui.field("Damage (GM)").fill("1");
  await ui.press("Apply result");
  await ui.press("Back");
  expect(await ui.field("Roll").inputValue()).toBe("01 65");
  await ui.press("Forward");

  await ui.button("Repeat and roll: Sword at Goblin 1 (R)").waitFor();
  await ui.field("Against").selectOption({ label: "Goblin 2" });
  await ui.press("React and roll: Sword at Goblin 2 (R)");
  expect((await lastOf("act", 1)).event).toMatchObject({ target: 3, action: { wsd: 10 } });

  await ui.unfold("Add a combatant");
  for (const answer of ["Pat joins for Party.", "would add a second copy"]) {
    await ui.field("Newcomer").selectOption({ label: "Pat" });
    await ui.idle();
    await ui.press("Add to the fight");
    await ui.text(answer).waitFor();
  }
  await ui.press("Cancel");
  await ui.unfold("Start an encounter");
  await ui.press("Start fight");
  await ui.text('Kay is still in "Fight"').waitFor();
  await expectAccessible(ui);
  await ui.press("Start anyway");
  expect(table.sheetNames()).toContain("Fight 2");
});
