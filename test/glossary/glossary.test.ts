import { ALL_FIGURE_NAMES } from "../../src/character/model/figure-names";
import { entryFor, findEntries, GLOSSARY } from "../../src/glossary/glossary";
import { labelKey } from "../../src/input/cells";
import { markerOn } from "../../src/sheets/core/descriptor";
import { STYLES } from "../../src/sheets/core/styles";
import { BOARD_HEADERS } from "../../src/sheets/fight/layout";
import { sampleTable } from "../support/table";

const ENTRIES = Object.values(GLOSSARY).flat();

test("each entry has a name and one sentence, and no spelling has two meanings", () => {
  expect(ENTRIES.filter(({ name, meaning }) => !name || !/^[A-Z][^.]+\.$/.test(meaning))).toEqual([]);
  const spellings = ENTRIES.flatMap((entry) => entry.spellings.map(labelKey));
  expect(spellings.filter((spelling, index) => spellings.indexOf(spelling) !== index)).toEqual([]);
});

test.each([
  ["WSD", undefined, "Weapon speed", 2],
  ["Hits (HTK)", "character", "Hits to kill", 1],
  ["Height (HGT, inches)", "character", "Height", 1],
  ["Weight (lb)", "character", "Weight", 1],
  ["Secondary 2", "character", "Secondary skill", 1],
  ["PER", "character", "Perception", 1],
  ["PER passive", "roster", "Passive perception", 2],
  ["MEN", "character", "Mental endurance", 1],
  ["MEN", "equipment", "Spell cost", undefined],
  ["Second roll bonus", "rules", "Second roll bonus", undefined],
  ["", "character", undefined, undefined],
  [" ", "roster", undefined, undefined],
  ["Kay", "character", undefined, undefined],
])("%s, on a %s sheet, is %s", (label, kind, name, chapter) => {
  const entry = entryFor(label, kind);
  expect([entry?.name, entry?.chapter]).toEqual([name, chapter]);
});

test("a search knows abbreviations, names and questions", () => {
  const best = (query) => findEntries(query)[0]?.name;
  expect(["mcf", "WSD", "what is DEF?", "missile", "", "zzz"].map(best)).toEqual([
    "Missile combat factor",
    "Weapon speed",
    "Defense",
    "Missile combat factor",
    undefined,
    undefined,
  ]);
});

test("every figure, and every heading of a fight's board, is explained", () => {
  expect([...ALL_FIGURE_NAMES.values(), ...BOARD_HEADERS].filter((name) => name && !entryFor(name))).toEqual([]);
});

test("every heading in the sample campaign is explained, and every label of a character's first screen", async () => {
  const table = await sampleTable();
  const styles = table.grid.sheets.getWorkbook().getStyles();
  const unexplained = new Set();
  let seen = 0;
  for (const name of table.sheetNames()) {
    const sheet = await table.cells(name);
    const kind = markerOn(sheet)?.kind;
    // The Party's headings are whichever skills the GM types.
    if (!kind || kind === "party") continue;
    const cells = table.tab(name).getSheet();
    sheet.typed.forEach((inputs, row) =>
      inputs.forEach((text, column) => {
        if (typeof text !== "string" || !/[^.]$/.test(text) || !cells.getColVisible(column)) return;
        const style = styles.getStyleByCell(cells.getCellRaw(row, column));
        const fill = style?.bg?.rgb;
        if (style?.n?.pattern === ";;;") return;
        const isAtTheTop = kind === "character" && row > 2 && row < 8 && cells.getRowVisible(row);
        if (!isAtTheTop && ![STYLES.band.fill, STYLES.header.fill].includes(fill)) return;
        seen++;
        if (!entryFor(text, kind)) unexplained.add(`${kind}: ${text}`);
      }),
    );
  }
  expect([...unexplained]).toEqual([]);
  expect(seen).toBeGreaterThan(500);
});
