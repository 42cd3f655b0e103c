import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { show } from "../../cli/show";
import { builtWorkbook } from "../../playground/xlsx/build";
import { writeXlsx } from "../../playground/xlsx/write";
import { exportFile } from "../../src/actions/export/exporting";
import { importAll } from "../../src/actions/import/importing";
import { readFiles } from "../../src/actions/import/read-files";
import { fileText } from "../../src/formats/json/json-files";
import { DEFAULT_RULES } from "../../src/rules/house/house-rules";
import { ordinary, skill } from "../support/characters";
import { releasedTable } from "../support/table";
import { playedTabs, textFile, workbookFile } from "../support/workbook-files";

const folder = mkdtempSync(join(tmpdir(), "bardic-tales-"));
afterAll(() => rmSync(folder, { recursive: true }));
function saved({ name, bytes }) {
  writeFileSync(join(folder, name), bytes);
  return [join(folder, name)];
}
const shown = async (paths, name?) => JSON.parse(await show(paths, true, name));

const twin = (tab, rank) => ordinary({ tab, skills: [skill("Sword", "PCF", rank)] });
const CAMPAIGN = textFile(
  "campaign.json",
  fileText("campaign", {
    characters: [twin("Pat A", 5), twin("Pat B", 2), ordinary({ name: "Robin" })],
    rules: { "Factor addition at rank 5": 3 },
    roster: { rows: [{ sheet: "Pat B", cells: { Due: { value: 46_095, format: "yyyy-mm-dd" } } }] },
  }),
);

test("--name picks a character by its name or tab, under the house rules of its campaign or saved workbook", async () => {
  let exported;
  const bytes = await builtWorkbook(async (workbook) => {
    await importAll(workbook, await readFiles([CAMPAIGN], DEFAULT_RULES));
    exported = await exportFile(workbook);
  });
  for (const paths of [saved(CAMPAIGN), saved({ name: "campaign.xlsx", bytes })]) {
    expect((await shown(paths, "pat a")).skills).toMatchObject([{ chance: 50 + 3 }]);
    expect((await shown(paths, "Robin")).figures.HTK).toBe(30);
    await expect(shown(paths, "Pat")).rejects.toThrow('Pick one with --name: "Pat A" or "Pat B".');
    await expect(shown(paths, "Kay")).rejects.toThrow('There is no character "Kay"');
    await expect(shown(paths)).rejects.toThrow("There are 3 characters");
  }
  const [{ campaign, warnings }] = await readFiles([{ name: "campaign.xlsx", bytes }], DEFAULT_RULES);
  expect([JSON.parse(fileText("campaign", campaign)), warnings]).toEqual([JSON.parse(exported.text), []]);
});

test("a player's own workbook is shown with its own factor, and the figures that differ", async () => {
  const paths = saved(workbookFile("tamsin.xls", playedTabs({ extraSkills: [["Far sight", "PSF", 5]] })));
  const { figures, differences } = await shown(paths);
  expect(figures).toMatchObject({ PSF: 2, HTK: 34 });
  expect(differences).toContainEqual({ name: "HTK", theirs: 35, ours: 34 });
  expect(await show(paths, false)).toContain("HTK: 35 there, 34 here");
});

test("a saved workbook of layout 1 is read whole", async () => {
  const { grid, workbook } = await releasedTable(1);
  const file = { name: "old.xlsx", bytes: (await writeXlsx(grid.contents(), {})).bytes };
  const [{ campaign, warnings }] = await readFiles([file], DEFAULT_RULES);
  expect([fileText("campaign", campaign), warnings]).toEqual([
    (await exportFile(workbook)).text,
    ["Left out: Anything typed outside the blocks of the sheets from an earlier release."],
  ]);
  expect((await shown(saved(file), "Kay")).figures).toMatchObject({ HTK: 39, "Stat pool": 120 });
});
