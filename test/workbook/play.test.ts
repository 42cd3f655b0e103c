import { KAY } from "../../src/character/library/characters";
import { seededDie } from "../../src/rules/dice";
import { putInPlay, restParty, rollCheck, rollExperience } from "../../src/workbook/play";
import { HOSTS, tableWith } from "../support/table";

const rolled = (roll) => ({ typed: { roll }, die: seededDie(1) });

test.each(HOSTS)("rolls, experience and rest change the sheet and are logged, on the %s host", async (host) => {
  const table = await tableWith([{ ...KAY, wounds: 12, endSpent: 30, ext: 20, metaExt: 2 }], host);
  const { workbook } = table;
  expect(await rollCheck(workbook, "Kay", "SYS save", -4, rolled(20))).toBe("System shock save at 40 rolls 20: SL 2.");

  await expect(rollExperience(workbook, "Kay", "Swimming", rolled(60))).rejects.toThrow("still being built");
  await putInPlay(workbook, "Kay");
  // Swimming has rank 2 from a package alone: the target is 20 - 2 - 1.05.
  expect(await rollExperience(workbook, "Kay", "Swimming", rolled(60))).toMatch(
    "60 against 17 succeeds. Rank 2 becomes 2.2.",
  );

  const rest = { kind: "sleep", hours: 3, meals: ["normal"], healingPoints: 8, healthSaves: 1 };
  expect(await restParty(workbook, ["Kay"], rest)).toEqual([
    "Kay: Wounds 12 to 6, END spent 30 to 0, EXT 20 to 4, M-EXT 2 to 1.",
  ]);
  const kay = await table.character("Kay");
  expect([kay.result("Swimming"), kay.figure("HTK left"), kay.figure("END left")]).toEqual([32, 33, 78]);
  expect((await table.rowsUnder("Log", "When")).map(({ Who }) => Who)).toEqual(["Kay", "Kay", "Kay"]);
});
