import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { campaignWorkbook } from "../../playground/xlsx/build";
import { exportFile } from "../../src/actions/export/exporting";
import { copyForGm, copyForPlayer, originOf, pageOf } from "../../src/actions/export/sharing";
import { previewImport } from "../../src/actions/import/import-preview";
import { importAll } from "../../src/actions/import/importing";
import { readFiles } from "../../src/actions/import/read-files";
import { evaluate } from "../../src/character/evaluate/evaluate";
import { KAY } from "../../src/character/library/characters";
import { reportOf } from "../../src/character/report/report";
import { importFiles } from "../../src/formats/import";
import { fileText } from "../../src/formats/json/json-files";
import { ruleBookOf } from "../../src/formats/json/schemas/campaign";
import { sharedCopy } from "../../src/formats/sharing/shared-copy";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { rulesOf } from "../../src/rules/house/rule-book";
import { STANDARD_ROWS } from "../../src/rules/house/standard-tables";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { undoLast } from "../../src/workbook/undo/undo";
import { ordinary, skill } from "../support/characters";
import { openTable, tableWith } from "../support/table";

const readText = (text) => importFiles([{ name: "file.json", text }], DEFAULT_RULES);
const read = (campaign) => readText(fileText("campaign", campaign));
const design = (name, more = {}) => ({ name, type: "professional", skills: [skill("Sword", "PCF", 3)], ...more });

const HOUSE = {
  rules: { "Save multiplier": 3, "House factor 1": "SEF", "House factor 1 stat": "CON" },
  tables: {
    Skills: [...STANDARD_ROWS.Skills, ["Whaling", "SEF", "", "Flensing hook"], ["Kite flying", "DXF"]],
    Weapons: [...STANDARD_ROWS.Weapons, ["Flensing hook", "3d6", 12, 6, -10, "melee", "piercing"]],
  },
};
const MARA = ordinary({ name: "Mara", purse: 100, skills: [{ name: "Whaling", rank: 6 }, skill("Sword", "PCF", 4)] });

/** `secret` gives the text for each place that a player must not see. */
function campaignWith(secret) {
  const own = () => ({ [secret()]: secret() });
  const mara = {
    ...MARA,
    ...own(),
    tab: secret(),
    carriedFights: secret(),
    records: { lastEvening: secret(), merged: [{ id: secret(), seen: [] }] },
    stats: { ...MARA.stats, ...own() },
    skills: MARA.skills.map((entry) => ({ ...entry, ...own() })),
    equipment: [{ name: "Rope", ...own() }],
    history: [{ when: "2026-03-01", skill: "Sword", from: 3, to: 4, ...own() }],
    packages: [design("Guild", { gmOnly: true, description: secret(), ...own() })],
  };
  return read({
    ...own(),
    characters: [{ ...KAY, name: secret(), notes: secret() }, mara],
    packages: [
      design("Whalers", { description: "Open to all", tab: secret(), gear: [{ name: "Oar", ...own() }], ...own() }),
      design("Guild", { gmOnly: true, description: secret(), gear: [{ name: secret() }] }),
      design(secret(), { gmOnly: true }),
    ],
    rules: { ...HOUSE.rules, [secret()]: secret() },
    tables: { ...HOUSE.tables, Ranges: STANDARD_ROWS.Ranges.map((row) => [...row, "", "", secret()]) },
    rulesTab: secret(),
    roster: {
      rows: [{ sheet: mara.tab, cells: { Notes: secret() } }],
      jottings: [{ row: 40, column: 30, entry: secret() }],
    },
    foes: [{ rows: [{ Foe: secret() }] }],
    fights: [{ tab: secret(), log: [] }],
    logs: [{ rows: [{ When: "2026-03-01", Who: "Mara", "What happened": secret() }] }],
  }).campaign;
}

const unpacked = (bytes) =>
  Object.values(unzipSync(bytes))
    .map((part) => strFromU8(part))
    .join("\n");

test("no secret, wherever it is planted, is in a shared file, and the copy's figures are the GM's", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^zq[a-z]{6}$/), fc.boolean(), (stem, isKit) => {
      let count = 0;
      const campaign = campaignWith(() => `${stem}${count++}`);
      const [, mara] = campaign.characters;
      const setting = { ruleBook: ruleBookOf(campaign), packages: campaign.packages };
      const copy = sharedCopy(setting, isKit ? undefined : { tab: mara.tab, character: mara });
      expect(fileText("campaign", campaign).split(stem).length).toBeGreaterThan(count);
      for (const text of [fileText("campaign", copy), pageOf(copy, "/* script */").text]) {
        expect(text.toLowerCase()).not.toContain(stem);
        expect(text).toContain(isKit ? "Open to all" : "Whaling");
      }
      const figuresIn = (file, character) => ({
        ...reportOf(evaluate(character, rulesOf(ruleBookOf(file)))),
        stats: undefined,
      });
      if (!isKit) expect(figuresIn(copy, read(copy).campaign.characters[0])).toEqual(figuresIn(campaign, mara));
    }),
    { seed: 21, numRuns: 10 },
  );
});

test("a workbook goes out with no secret in its bytes, and comes home once, also after an undo", async () => {
  let count = 0;
  const campaign = campaignWith(() => `zqsecret${count++}x`);
  const sheet = campaign.characters[1].tab;
  const gm = openTable();
  await importAll(gm.workbook, [{ kind: "campaign", campaign: { ...campaign, fights: [] }, warnings: [] }]);
  gm.type("Sheet1", { row: 0, column: 0 }, "zqsecret of my own");
  gm.type(sheet, { row: 300, column: 30 }, "zqsecret in the margin");
  await gm.workbook.write([{ type: "add name", name: "zqsecretName", target: { formula: "=Sheet1!$A$1" } }]);
  const bytes = await campaignWorkbook(await copyForPlayer(gm.workbook, sheet));
  expect(unpacked(bytes)).toContain("Flensing hook");
  expect(unpacked(bytes).toLowerCase()).not.toContain("zqsecret");

  const [sent] = await readFiles([{ name: "Mara.xlsx", bytes }], DEFAULT_RULES);
  expect(sent).toMatchObject({ warnings: [], campaign: { packages: [{ name: "Whalers" }] } });
  const player = openTable();
  await importAll(player.workbook, [sent]);
  expect([await originOf(player.workbook, "Mara"), await originOf(gm.workbook, sheet)]).toEqual(["copy", undefined]);
  (await player.character("Mara")).setStat("Purse", 80);
  await player.setBeside("Rules", "Save multiplier", 9);
  (await gm.character(sheet)).setStat("Purse", 150);
  const returned = [read(await copyForGm(player.workbook, "Mara"))];
  const purse = async () => (await takeSnapshot(gm.workbook, { sheets: [sheet] })).character(sheet).character.purse;
  const merge = () => importAll(gm.workbook, returned, { update: true });

  const before = await gm.everythingTyped();
  expect(await merge()).toBe("Mara: 1 change merged.");
  await undoLast(gm.workbook);
  expect(await gm.everythingTyped()).toEqual(before);
  await merge();
  expect([await merge(), await purse()]).toEqual(["Mara: nothing to change.", 130]);
  expect((await takeSnapshot(gm.workbook)).rules.saveMultiplier).toBe(3);
  expect((await gm.rowsUnder("Log", "When")).filter((row) => /Merged/.test(row["What happened"]))).toHaveLength(1);
});

test("a character sent alone brings what it uses, and says where its rules differ and what that moves", async () => {
  const gm = openTable();
  await importAll(gm.workbook, [read({ ...HOUSE, characters: [MARA] })]);
  const { text } = await exportFile(gm.workbook, "Mara");
  const { rules, tables } = JSON.parse(text).houseRules;
  expect(rules).toEqual(HOUSE.rules);
  expect(
    Object.values(tables)
      .flat()
      .map(([name]) => name)
      .sort(),
  ).toEqual(["Flensing hook", "Whaling"]);

  const home = await tableWith([KAY]);
  const { added, differences, moves } = (await previewImport(home.workbook, [readText(text)])).houseRules;
  expect(added.sort()).toEqual(["Skills: Whaling", "Weapons: Flensing hook", "the factor SEF"]);
  expect(differences).toMatchObject([{ name: "Save multiplier", now: "2", wanted: "3" }]);
  const { before, after } = moves[0].moves.figures.find(({ name }) => name === "AGL save");
  expect(before / after).toBe(3 / 2);
  await importAll(home.workbook, [readText(text)]);
  expect((await home.character("Mara")).result("Whaling")).toBe((await gm.character("Mara")).result("Whaling"));
  expect((await takeSnapshot(home.workbook)).rules.saveMultiplier).toBe(2);
});
