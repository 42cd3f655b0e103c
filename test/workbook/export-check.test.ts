import { handItem } from "../../src/actions/campaign/handouts";
import { addCharacters, editCharacter } from "../../src/actions/character/characters";
import { LIMITS } from "../../src/input/limits";
import { transact } from "../../src/workbook/transaction/draft";
import { put } from "../support/changes";
import { ordinary, skill } from "../support/characters";
import { tableWith } from "../support/table";

const many = (length, entry) => Array.from({ length }, (_, index) => entry(index));
const line = () => ({ when: "2026-03-01", skill: "Sword", from: 1, to: 2 });
const PAT = ordinary({ skills: [skill("Sword", "PCF", 5)], equipment: [{ name: "Arrow", quantity: 1_000_000 }] });
const change = (workbook, fields) =>
  transact(workbook, { sheets: ["Pat"] }, (draft) => editCharacter(draft, "Pat", (now) => ({ ...now, ...fields })));

describe("what could not be exported is refused, and nothing changes", () => {
  let table;
  beforeAll(async () => (table = await tableWith([PAT])));

  test.each([
    [
      "a quantity past its limit",
      (workbook) => handItem(workbook, undefined, "Pat", { name: "Arrow" }),
      /Pat.*1,?000,?000/,
    ],
    ["notes too long for a file", (workbook) => change(workbook, { notes: "x".repeat(31_000) }), /limit is 30000/],
    [
      "notes too long for a cell",
      (workbook) => addCharacters(workbook, [ordinary({ notes: "x".repeat(40_000) })]),
      /limit is 3\d+/,
    ],
    [
      "a history past its limit",
      (workbook) => addCharacters(workbook, [ordinary({ history: many(LIMITS.history + 1, line) })]),
      /limit is 5000/,
    ],
    [
      "too many items",
      (workbook) => change(workbook, { equipment: many(101, (index) => ({ name: `Gem ${index}` })) }),
      /limit is 100/,
    ],
    [
      "a skill with no factor",
      (workbook) => addCharacters(workbook, [ordinary({ skills: [skill("Zither", "XYZ", 1)] })]),
      /XYZ/,
    ],
    [
      "a sheet whose labels are wiped",
      (workbook) =>
        transact(workbook, { sheets: ["Pat"] }, (draft) =>
          draft.add([put("Pat", Array(200).fill(Array(40).fill("")), 3)] as never),
        ),
      /Pat/,
    ],
  ])("%s", async (_, action, reason) => {
    const before = await table.everythingTyped();
    await expect(action(table.workbook)).rejects.toThrow(reason);
    expect(await table.everythingTyped()).toEqual(before);
  });
});

test("a fault that the user has typed does not block another change", async () => {
  const { workbook, character, cells } = await tableWith([PAT]);
  (await character("Pat")).setSkill("Sword", "Rank", "lots");
  await handItem(workbook, undefined, "Pat", { name: "Rope" });
  expect((await cells("Pat")).values.flat()).toEqual(expect.arrayContaining(["lots", "Rope"]));
});
