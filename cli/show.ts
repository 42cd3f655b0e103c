import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { evaluate } from "../src/character/evaluate";
import { FIGURE_GROUPS, type FigureGroup } from "../src/character/figure-names";
import { type Report, reportOf, RESULT_HEADERS } from "../src/character/report";
import { InputError } from "../src/input/errors";
import { plain } from "../src/input/wording";
import { DEFAULT_RULES } from "../src/rules/house-rules";
import { checkFileSize, decodeFile, importFiles, type TextFile } from "../src/templates/import";

const LINE_WIDTH = 100;

function readFile(path: string): TextFile {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || found.isDirectory())
    throw new InputError(`${path} ${found ? "is a folder, not a file" : "does not exist"}.`);
  checkFileSize(basename(path), found.size);
  return decodeFile(basename(path), readFileSync(path));
}

function block(title: string, figures: [string, number | undefined][]): string[] {
  const entries = figures.flatMap(([key, value]) => (value === undefined ? [] : `${key} ${plain(value)}`));
  const width = Math.max(...entries.map(({ length }) => length)) + 3;
  const perLine = Math.floor(LINE_WIDTH / width);
  const lines = entries.flatMap((_, index) =>
    index % perLine
      ? []
      : `  ${entries
          .slice(index, index + perLine)
          .map((entry) => entry.padEnd(width))
          .join("")
          .trimEnd()}`,
  );
  return ["", title, ...lines];
}

function sheetText({ name, stats, figures, skills }: Report, warnings: readonly string[]): string {
  const nameWidth = Math.max("Skill".length, ...skills.map((skill) => skill.name.length));
  const skillLine = ([first, ...rest]: (string | number)[]): string =>
    `  ${String(first).padEnd(nameWidth)}${rest.map((cell) => String(cell).padStart(8)).join("")}`;
  return [
    name,
    ...block("Stats", Object.entries(stats)),
    ...Object.entries<FigureGroup>(FIGURE_GROUPS).flatMap(([title, group]) =>
      block(
        title,
        group.map(([key]) => [key, figures[key]]),
      ),
    ),
    "",
    "Skills",
    ...[["Skill", "Factor", ...RESULT_HEADERS], ...skills.map((skill) => Object.values(skill))].map(skillLine),
    ...(warnings.length > 0 ? ["", "Warnings", ...warnings.map((warning) => `  ${warning}`)] : []),
  ].join("\n");
}

export function show(paths: readonly string[], asJson: boolean): string {
  if (paths.length === 0)
    throw new InputError("Name the character's file or files: bardic-tales show FILE... [--json]");
  const imported = importFiles(paths.map(readFile), DEFAULT_RULES);
  if (imported.kind !== "character")
    throw new InputError(`That file holds a ${imported.kind}, and show reads one character.`);
  const report = reportOf(evaluate(imported.character, DEFAULT_RULES));
  return asJson
    ? JSON.stringify({ ...report, warnings: imported.warnings }, null, 2)
    : sheetText(report, imported.warnings);
}
