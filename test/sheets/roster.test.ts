import { readMembers } from "../../src/actions/campaign/members";
import { draftRoster, refreshRoster } from "../../src/actions/campaign/roster";
import { addSampleCampaign } from "../../src/actions/campaign/sample-campaign";
import { addCharacters } from "../../src/actions/character/characters";
import { checkWorkbook, repairWorkbook } from "../../src/actions/maintenance/check";
import { KAY } from "../../src/character/library/characters";
import { beside, isFormula, locate } from "../../src/sheets/core/cells";
import { contentOf } from "../../src/sheets/core/descriptor";
import { linksIn } from "../../src/sheets/listing/linked-rows";
import { LOG_SHEET } from "../../src/sheets/log/descriptor";
import { PARTY_SHEET } from "../../src/sheets/party/descriptor";
import { ROSTER_SHEET } from "../../src/sheets/roster/descriptor";
import { activeIn, isSameMember, withDistinctNames } from "../../src/sheets/roster/member";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { transact } from "../../src/workbook/transaction/draft";
import { draftLog } from "../../src/workbook/transaction/single-sheets";
import { ordinary, skill } from "../support/characters";
import { HOSTS, sampleTable, tableWith } from "../support/table";

const PAT = ordinary({ role: "NPC", skills: [skill("Sword*", "INF", 2), skill("Awareness", "KIF", 5)] });

const rosterOf = async (table, ...headers) =>
  (await table.rowsUnder("Roster", "Character")).map((row) => headers.map((header) => row[header]));

async function typeOnRoster(table, index, header, value) {
  const { row, column } = locate(await table.cells("Roster"), header, { row: 3 });
  table.type("Roster", { row: row + 2 + index, column }, value);
}

/** The rows of the table, without the workings far below it. */
async function partyOf(table, columns = 1) {
  const sheet = await table.cells("Party");
  const rows = sheet.values.slice(locate(sheet, "Character").row + 1, 50);
  return rows.filter(([name]) => name).map((row) => row.slice(0, columns));
}

describe.each(HOSTS)("on the %s host", (host) => {
  test("the roster follows edits, and holds through renaming, moving, inserting, copying and deleting", async () => {
    const table = await tableWith([KAY, { ...PAT, wounds: 15 }], host);
    const roster = (...headers) => rosterOf(table, ...headers);
    expect(await refreshRoster(table.workbook)).toBe(2);
    expect(await roster("Character", "Role", "HTK", "END", "Main attack", "Skill points left", "Problems")).toEqual([
      ["Kay", "player", 39, 83, "Sword", 2, 0],
      ["Pat", "NPC", 30, 24, "Fist", "–", 0],
    ]);
    // Pat's Awareness of 52 is halved; Fist is PCF 0, its difficulty of 15, and the penalty.
    expect(await roster("HTK left", "HTK %", "Penalty", "PER passive", "FSC", "Attendance")).toEqual([
      [39, 1, 0, 28, 103, "active"],
      [15, 0.5, -20, 26, -5, "active"],
    ]);

    await typeOnRoster(table, 0, "Notes", "Owes 5 gold");
    table.tab("Kay").setName("O'Neil (old)");
    table.grid.sheets.moveSheet(table.tab("O'Neil (old)"), 0);
    table.tab("O'Neil (old)").insertRowsBefore(20, 2);
    table.tab("Roster").insertRowsBefore(6, 1);
    (await table.character("O'Neil (old)")).setSkill("Sword", "Rank", 7);
    expect(await roster("END", "FSC", "Problems")).toEqual([
      [84, 114, 1],
      [24, -5, 0],
    ]);

    table.grid.sheets.duplicateSheet(table.tab("O'Neil (old)")).setName("Twin");
    const twin = await table.character("Twin");
    twin.setStat("Name", "Twin");
    twin.setStat("BLD", 12);
    await table.grid.settle();
    expect([await refreshRoster(table.workbook), await refreshRoster(table.workbook)]).toEqual([1, 0]);
    expect(await table.formulaResult('=BT.GET(bt_Twin, "HTK")')).toEqual([[41]]);
    table.grid.sheets.deleteSheet(table.tab("Pat"));
    await addCharacters(table.workbook, [ordinary({ name: "Pat" })]);
    expect(await roster("Character", "HTK", "Notes")).toEqual([
      ["Kay", 39, "Owes 5 gold"],
      ["Pat (sheet deleted)", "", ""],
      ["Twin", 41, ""],
      ["Pat", 30, ""],
    ]);
    table.tab("Roster").deleteRows(6, 2);
    table.tab("Roster").insertColumnsBefore(1, 1);
    await typeOnRoster(table, 1, "Attendance", "away");
    expect((await partyOf(table)).flat()).toEqual(["Kay", "Pat"]);
    expect((await checkWorkbook(table.workbook)).findings).toEqual([]);
  });
});

test("the party table equals the sheet for any heading, and shows who is best", async () => {
  const table = await tableWith([KAY, { ...PAT, wounds: 8 }]);
  await refreshRoster(table.workbook);
  const header = locate(await table.cells("Party"), "Character");
  [" awareness", "Sword*", "sys save", "Flying", "stealth", "Physical Defense", "STR"].forEach((typed, index) =>
    table.type("Party", beside(header, 1 + index), typed),
  );
  const { values } = await table.cells("Party");
  expect([-1, 1, 2].map((offset) => values[header.row + offset].slice(0, 9))).toEqual([
    ["Best", "Pat", "Pat", "Kay", "", "Kay", "Kay", "Kay", ""],
    ["Kay", 38, "no such skill", 44, "no such skill", 10, 55, 14, 0],
    ["Pat", 52, 20, 24, "no such skill", 0, 0, 10, -10],
  ]);

  // Kay's PCF is 15.5.
  await table.setBeside("Skill list", "Stealth", "PCF");
  expect((await partyOf(table, 6))[0][5]).toBe(15);

  (await table.character("Pat")).setSkill("Awareness", "Rank", "5x");
  expect((await partyOf(table, 2))[1]).toEqual(["Pat", "⚠ see the sheet"]);
});

test("content from a file fills the empty cells of an existing roster and party, and overwrites none", async () => {
  const table = await tableWith([PAT]);
  await refreshRoster(table.workbook);
  await typeOnRoster(table, 0, "Notes", "Mine");
  const rows = [{ sheet: "Pat", cells: { Notes: "Theirs", Group: "Character" } }, { cells: { Character: "Rumours" } }];
  const party = { content: { group: "Character", headings: ["stealth", "Swimming"] } };
  for (let time = 0; time < 2; time++) {
    await transact(table.workbook, { kinds: ["character", "roster", "party"] }, (draft) =>
      draftRoster(draft, linksIn(draft), { roster: { content: { rows } }, party }),
    );
  }
  expect(await rosterOf(table, "Character", "Group", "Notes")).toEqual([
    ["Pat", "Character", "Mine"],
    ["Rumours", "", ""],
  ]);
  expect(PARTY_SHEET.read(await table.cells("Party"))).toMatchObject({
    group: "Character",
    headings: ["Awareness", "Stealth", "Persuasion", "WILL save", "PER passive", "Swimming"],
  });
});

test("the party is the chosen group's active members, also once the roster is sorted or made again", async () => {
  const table = await tableWith(["Ann", "Bo", "Cy", "Di"].map((name, index) => ordinary({ name, wounds: index })));
  await refreshRoster(table.workbook);
  for (const [index, group] of ["Heroes", "heroes ", "Heroes", "Bandits"].entries())
    await typeOnRoster(table, index, "Group", group);
  await typeOnRoster(table, 2, "Attendance", "Dead");
  expect((await partyOf(table)).flat()).toEqual(["Ann", "Bo", "Di"]);
  await table.setBeside("Party", "Group", "HEROES");
  expect((await partyOf(table)).flat()).toEqual(["Ann", "Bo"]);
  expect((await table.cells("Party")).values[3].slice(0, 2)).toEqual(["Best", "Ann +1"]);

  // A sort moves each row's entries as they are, since all their references are absolute.
  const rows = (await table.cells("Roster")).typed.slice(5, 9).reverse();
  await table.grid.workbook.write([{ type: "cells", sheet: "Roster", at: { row: 5, column: 0 }, cells: rows }]);
  expect(await rosterOf(table, "Character", "HTK left", "Group")).toEqual([
    ["Di", 27, "Bandits"],
    ["Cy", 28, "Heroes"],
    ["Bo", 29, "heroes "],
    ["Ann", 30, "Heroes"],
  ]);
  expect((await partyOf(table)).flat()).toEqual(["Ann", "Bo"]);
  expect(activeIn(await readMembers(table.workbook), "Heroes").map(({ name }) => name)).toEqual(["Bo", "Ann"]);
  expect((await checkWorkbook(table.workbook)).findings).toEqual([]);

  table.grid.sheets.deleteSheet(table.tab("Roster"));
  table.tab("Party").deleteRows(5, 1);
  await refreshRoster(table.workbook);
  expect((await partyOf(table)).flat()).toEqual(["Nobody in this group is active."]);
  await typeOnRoster(table, 3, "Group", "Heroes");
  expect((await partyOf(table)).flat()).toEqual(["Di"]);
});

test.each([
  ["Check workbook", async ({ workbook }) => repairWorkbook(workbook, (await checkWorkbook(workbook)).findings)],
  ["Refresh roster", async ({ workbook }) => expect(await refreshRoster(workbook)).toBe(0)],
])("a row pasted as values keeps its character, and %s gives it its formulas back", async (_, mend) => {
  const table = await tableWith([KAY, PAT]);
  await refreshRoster(table.workbook);
  await typeOnRoster(table, 0, "Group", "Heroes");
  const cells = [(await table.cells("Roster")).values[5]];
  await table.grid.workbook.write([{ type: "cells", sheet: "Roster", at: { row: 5, column: 0 }, cells }]);
  expect((await checkWorkbook(table.workbook)).findings[0]).toMatchObject({
    sheet: "Roster",
    cell: "A6",
    fault: '"Kay" is typed over its formula',
  });
  expect(activeIn(await readMembers(table.workbook), "Heroes")).toMatchObject([{ name: "Kay" }]);

  await mend(table);
  (await table.character("Kay")).setStat("Wounds", 9);
  expect(await rosterOf(table, "Character", "HTK left", "Group")).toEqual([
    ["Kay", 30, "Heroes"],
    ["Pat", 30, ""],
  ]);
  expect((await checkWorkbook(table.workbook)).findings).toEqual([]);
});

test("a member is known again after her tab is renamed, even if another takes its name", async () => {
  const table = await tableWith([KAY, PAT]);
  const [kay] = await readMembers(table.workbook);
  table.tab("Kay").setName("Player 1");
  table.tab("Pat").setName("Kay");
  expect((await readMembers(table.workbook)).filter((now) => isSameMember(kay, now))).toMatchObject([
    { sheet: "Player 1" },
  ]);
});

test("those who share a name are told apart by their tabs", () => {
  const named = (...pairs) =>
    withDistinctNames(pairs.map(([name, sheet]) => ({ name, sheet }))).map(({ name }) => name);
  expect(named(["Kay", "Kay"], ["kay", "Kay 2"], ["Kay", "Old"], ["Bo", "Player 3"])).toEqual([
    "Kay",
    "Kay 2",
    "Kay (Old)",
    "Bo",
  ]);
  expect(named(["Kay", "Kay"], ["Kay", "Kay 2"], ["Kay 2", "Twin"])).toEqual(["Kay", "Kay (Kay 2)", "Kay 2"]);
});

test("a shared name is distinct on the sheets and in the pane, until it is changed", async () => {
  const table = await tableWith([PAT]);
  await refreshRoster(table.workbook);
  await addCharacters(table.workbook, [PAT]);
  const everywhere = async () => [
    (await rosterOf(table, "Character")).flat(),
    (await partyOf(table)).flat(),
    (await readMembers(table.workbook)).map(({ name }) => name),
  ];
  expect(await everywhere()).toEqual(Array(3).fill(["Pat", "Pat 2"]));
  (await table.character("Pat 2")).setStat("Name", "Sam");
  expect(await everywhere()).toEqual(Array(3).fill(["Pat", "Sam"]));
  expect((await checkWorkbook(table.workbook)).findings).toEqual([]);
  (await table.character("Pat")).setStat("Name", "Sam");
  await table.grid.settle();
  await refreshRoster(table.workbook);
  expect(await everywhere()).toEqual(Array(3).fill(["Sam (Pat)", "Sam (Pat 2)"]));
});

test("a character adds at most 30 formulas to the roster and party", async () => {
  const table = await tableWith([PAT]);
  await refreshRoster(table.workbook);
  const count = async () =>
    [await table.cells("Roster"), await table.cells("Party")].flatMap(({ typed }) => typed.flat().filter(isFormula))
      .length;
  const before = await count();
  await addCharacters(table.workbook, [KAY]);
  expect((await count()) - before).toBeLessThanOrEqual(30);
});

test("the sheets' content holds all that a GM typed, and plans the same sheets again", async () => {
  const table = await tableWith([PAT, KAY]);
  await refreshRoster(table.workbook);
  await transact(table.workbook, { logs: true }, (draft) => draft.log([["2026-03-01 19:30", "Pat", "=Rolled"]]));
  const own = locate(await table.cells("Roster"), "Your own columns").column;
  const typed = [
    ["Roster", 0, 6, "Act 2"],
    ["Roster", 3, own, "Next session"],
    ["Roster", 3, own + 1, "Empty so far"],
    ["Roster", 5, own, 46095, "yyyy-mm-dd"],
    ["Roster", 6, own, 0.25, "0%"],
    ["Roster", 5, own + 2, '=BT.GET(bt_Pat,"HTK")'],
    ["Roster", 8, 0, "Rumours"],
    ["Roster", 8, 1, "The ford is watched"],
    ["Party", 2, 1, "Heroes"],
    ["Party", 4, 7, "Swimming"],
    ["Party", 3, 11, "Ask about the map"],
    ["Log", 4, 1, 12],
    ["Log", 4, 4, "Disputed"],
  ];
  for (const [sheet, row, column, value, format] of typed) {
    table.type(sheet, { row, column }, value);
    if (format)
      await table.grid.workbook.write([
        { type: "style", sheet, area: { row, column, rows: 1, columns: 1 }, style: { numberFormat: format } },
      ]);
  }
  await typeOnRoster(table, 1, "Notes", "Fell at the ford");
  table.grid.sheets.deleteSheet(table.tab("Kay"));

  const descriptors = [ROSTER_SHEET, PARTY_SHEET, LOG_SHEET];
  async function contents({ grid, workbook }) {
    await grid.settle();
    const snapshot = await takeSnapshot(workbook, { kinds: descriptors.map(({ kind }) => kind), formats: true });
    return descriptors.map((descriptor) => contentOf(descriptor, snapshot.sheetsOf(descriptor.kind)[0]));
  }
  const read = await contents(table);
  const [roster, party, log] = read;
  expect(roster).toEqual({
    ownColumns: ["Next session", "Empty so far", "Column AH"],
    jottings: [{ row: 0, column: 6, entry: "Act 2" }],
    rows: [
      {
        sheet: "Pat",
        cells: {
          Status: "active",
          "Next session": { value: 46095, format: "yyyy-mm-dd" },
          "Column AH": { value: 30, format: "General", formula: '=BT.GET(bt_Pat,"HTK")' },
        },
      },
      {
        cells: {
          Character: "Kay (sheet deleted)",
          Status: "active",
          Notes: "Fell at the ford",
          "Next session": { value: 0.25, format: "0%" },
        },
      },
      { cells: {} },
      { cells: { Character: "Rumours", "HTK left": "The ford is watched" } },
    ],
  });
  expect(party).toEqual({
    group: "Heroes",
    headings: ["Awareness", "Stealth", "Persuasion", "WILL save", "PER passive", "", "Swimming"],
    order: ["Pat"],
    jottings: [{ row: 3, column: 11, entry: "Ask about the map" }],
  });
  expect(log.rows).toEqual([
    { When: "2026-03-01 19:30", Evening: 12, Who: "Pat", "What happened": "=Rolled", "Column E": "Disputed" },
  ]);

  const copy = await tableWith([PAT]);
  await transact(copy.workbook, { kinds: ["character"] }, (draft) =>
    descriptors.forEach((descriptor, index) => draft.create(descriptor, descriptor.kind, read[index])),
  );
  await transact(copy.workbook, { kinds: ["log"] }, (draft) => draftLog(draft, { content: log }));
  expect(await contents(copy)).toEqual(read);
});

test("the sample campaign has groups, players and a caster, and is added once", async () => {
  const table = await sampleTable();
  const before = await table.everythingTyped();
  await addSampleCampaign(table.workbook);
  expect(await table.everythingTyped()).toEqual(before);
  const rows = await rosterOf(table, "Character", "Group", "Attendance", "Player", "Problems");
  expect(rows).toEqual([
    ["Kay", "Travellers", "active", "Player 1", 0],
    ["Brannoc", "Travellers", "active", "Player 2", 0],
    ["Ilsabet", "Travellers", "active", "Player 3", 0],
    ["Tam Linnet", "Travellers", "active", "Player 4", 0],
    ["Gate guard", "Town", "away", "", 0],
    ["Bandit", "Ford gang", "active", "", 0],
    ["Hedge witch", "Ford gang", "active", "", 0],
  ]);
  expect((await rosterOf(table, "Main attack")).at(-1)[0]).toMatch("Power Blast");
  expect((await partyOf(table)).flat()).toEqual(rows.slice(0, 4).map(([name]) => name));
});
