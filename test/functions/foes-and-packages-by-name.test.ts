import { KAY } from "../../src/character/library/characters";
import { ErrorCell } from "../../src/input/error-cell";
import { BT, byLabel, house, rangesOf } from "../support/bt";
import { HOSTS, sampleTable } from "../support/table";

const foes = (blank) => [
  ["If left blank", 25, 5, "Attack", 50, "2d4", blank, blank],
  ["Foe", "HTK", "DEF", "Attack 1", "Chance 1", "Damage 1", "Attack 2", "Damage 2"],
  ["Ogre", 70, blank, "Club", 65, "3d6", "Rock", "2d8"],
  ["Rat", "lots", blank, blank, blank, blank, blank, blank],
  Array(8).fill(blank),
];

test.each([null, 0])("BT.FOE reads a row, with the sheet's defaults for cells that arrive as %s", (blank) => {
  const ogre = { Name: "Ogre", HTK: 70, DEF: 5 };
  expect(byLabel(BT.FOE(foes(blank), " ogre"))).toMatchObject({ ...ogre, Chance: 65, Damage: "3d6" });
  for (const attack of ["rock", 2])
    expect(byLabel(BT.FOE(foes(blank), "Ogre", attack))).toMatchObject({ ...ogre, Chance: 50, Damage: "2d8" });
});

test.each([
  [() => BT.FOE(foes(0), "Oger"), '#N/A There is no foe "Oger". Did you mean "Ogre"?'],
  [() => BT.FOE(foes(0), "Ogre", "Bite"), '#N/A Ogre has no attack "Bite", only "Club" and "Rock".'],
  [() => BT.FOE(foes(0), "Rat"), '#VALUE! The foe "Rat": HTK is "lots"'],
  [() => BT.FOE("Foes", "Rat"), "Use bt_Foes."],
  [() => BT.GET("Gate guard", "HTK"), "Use the name bt_Gate_guard, without quotes."],
  [() => BT.ATTACKS("bt_Kay", BT.FOE(foes(0), "Ogre")), "Use the name bt_Kay, without quotes."],
  [() => BT.GET(new ErrorCell("#NAME?"), [["HTK", "END"]]), "Check the spelling of the name"],
  [() => BT.COMBAT(...rangesOf(KAY), "Sword", "Harpoon"), "give bt_Rules as the last argument"],
  [() => BT.COMBAT(...rangesOf(KAY), "Sword", "2d"), "it must be dice such as"],
])("a message names the cure: case %#", (call, message) => expect(call()).toMatch(message));

const guard = (...skills) => [["Name", "Guard"], ["Type", "professional"], ["Skill", "Factor", "Rank"], ...skills];

test("BT.GET gives a package's price, and its ranks", () => {
  const cells = guard(["Sword", "", 5], ["Law", "", 2]);
  const asked = [["Type", "total", "Discount", "Cost", "sword", "Bow", "Balance", "Cots"]];
  expect(BT.GET(cells, asked)).toEqual([
    [
      ...["professional", 8, 2, 6, 5, 0, "⚠ Narrow: Sword holds 75% of the points"],
      expect.stringMatching(/^#N\/A .*"Cots".*Did you mean "Cost"/),
    ],
  ]);
  expect(BT.GET(cells, "Sword", "points", house({ "Price of rank 5": 7 }))).toBe(7);
  expect(BT.ADVISE(cells, "Sword")).toMatch("character is a package");
});

test("BT.COMPARE refuses a package past the limit", () => {
  const long = guard(...Array.from({ length: 61 }, (_, index) => [`Craft ${index}`, "SKF", 1]));
  expect(BT.COMPARE(long, guard(["Sword", "", 1]))[1]).toEqual([
    ...["Type", "", "⚠ It has 61 skills, and the limit is 60.", "professional"],
  ]);
});

test.each(HOSTS)("on the %s host, names stand for characters and foes", async (host) => {
  const table = await sampleTable(host);
  const result = (formula) => table.formulaResult(formula);
  const ogre = 'BT.FOE(bt_Foes, "Ogre")';
  expect(await result(`=INDEX(BT.DUEL(bt_Kay, ${ogre}, 20), 3, 1)`)).toEqual([["Ogre"]]);
  expect(await result('=BT.GET(INDIRECT("bt_"&SUBSTITUTE("Gate guard"," ","_")), "problems")&"."')).toEqual([["."]]);

  const kay = await table.character("Kay");
  kay.setSkill("Sword", "Secondary 1", "Knif");
  kay.setSkill("Riding", "Rank", "2x");
  const [[problems]] = await result('=BT.GET(bt_Kay, "problems")');
  expect(problems).toMatch(/Rank of "Riding" is "2x".*no skill "Knif". Did you mean "Knife"/);
});
