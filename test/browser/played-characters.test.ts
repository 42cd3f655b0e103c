import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { eventually, openPlayground, useSite } from "../support/browser";

// Characters from real play are not published with the project. The variable names their folder.
const folder = process.env.PLAYED_CHARACTERS;

(folder ? describe : describe.skip)("a played character imports through show and through the pane", () => {
  const site = useSite();

  test.each([
    ["played-a", { END: 65, MEN: 154, MAB: 13, THB: 4 }],
    ["played-b", { CTF: 42, HTK: 28, THB: -2 }],
    ["played-c", {}],
    ["played-d", {}],
  ])("%s", async (name, known) => {
    const files = ["skills", "stats"].map((part) => join(folder, `${name}-${part}.csv`));
    const { figures, skills } = JSON.parse(
      execFileSync(process.execPath, ["dist/cli.js", "show", ...files, "--json"], { encoding: "utf8" }),
    );
    expect(figures).toMatchObject(known);

    const ui = await openPlayground(site);
    await ui.field("Import from").selectOption("JSON or CSV files");
    await ui.pane.locator("input[type=file]").setInputFiles(files);
    await ui.button("Add to workbook").click();
    await ui.text("is on the new sheet").waitFor();
    const [keys, last] = [["END", "MEN", "MAB", "THB", "CTF", "HTK"], skills.at(-1)];
    await eventually(async () => {
      const sheet = await ui.character(name);
      return [...keys.map(sheet.figure), sheet.result(last.name)];
    }, [...keys.map((key) => figures[key]), last.chance]);
  });
});
