import { evaluate } from "../src/character/evaluate/evaluate";
import type { Character } from "../src/character/model/character";
import { FIGURE_GROUPS, type FigureGroup } from "../src/character/model/figure-names";
import { type Report, reportOf, RESULT_HEADERS } from "../src/character/report/report";
import { importCharacter } from "../src/formats/import";
import type { Imported } from "../src/formats/imported";
import { ruleBookOf } from "../src/formats/json/schemas/campaign";
import { settleFactors } from "../src/formats/played/own-factors";
import { storedDifferences, type StoredFigures } from "../src/formats/played/played-figures";
import { InputError } from "../src/input/errors";
import { sameName } from "../src/input/names";
import { listed, plain } from "../src/input/wording";
import { DEFAULT_RULES, type HouseRules } from "../src/rules/house/house-rules";
import { rulesOf } from "../src/rules/house/rule-book";
import { readPaths } from "./files";

const LINE_WIDTH = 100;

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

export const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];

function sheetText({ name, stats, figures, skills }: Report): string {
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
  ].join("\n");
}

interface Candidate {
  character: Character;
  rules: HouseRules;
  /** What --name may call it: its name, and in a campaign its tab. */
  names: string[];
  warnings: () => string[];
  stored?: StoredFigures;
}

function candidatesIn(imported: Imported): Candidate[] {
  if (imported.kind === "package") return [];
  if (imported.kind === "character") {
    const { character, played, ruleBook, warnings } = imported;
    const settled = settleFactors(character, played?.ownFactors ?? [], ruleBook ? rulesOf(ruleBook) : DEFAULT_RULES);
    return [{ ...settled, names: [character.name], warnings: () => warnings, stored: played?.stored }];
  }
  const rules = rulesOf(ruleBookOf(imported.campaign));
  return imported.campaign.characters.map((character) => ({
    character,
    rules,
    names: [character.name, character.tab ?? character.name],
    warnings: () => importCharacter(character, rules).warnings,
  }));
}

export function chosenFrom(imports: readonly Imported[], name: string | undefined): Candidate {
  const all = imports.flatMap(candidatesIn);
  const called = (place: number): Candidate[] => all.filter(({ names }) => sameName(names.at(place) ?? "", name ?? ""));
  const fitting = name === undefined ? all : ([called(0), called(-1)].find(({ length }) => length === 1) ?? called(0));
  if (fitting[0] && fitting.length === 1) return fitting[0];
  const choices = listed(
    (fitting.length > 1 ? fitting : all).map(({ names }) => `"${names.at(-1)}"`),
    "or",
  );
  const faults = imports.flatMap((imported) => (imported.kind === "campaign" ? imported.warnings : []));
  if (all.length === 0) {
    const holds = imports[0]?.kind === "package" ? "a package" : "no character";
    throw new InputError([`That file holds ${holds}, and a character is needed.`, ...faults].join("\n"));
  }
  if (fitting.length > 1)
    throw new InputError(`There are ${fitting.length} characters. Pick one with --name: ${choices}.`);
  throw new InputError([`There is no character "${name}". With --name, pick ${choices}.`, ...faults].join("\n"));
}

export async function show(paths: readonly string[], asJson: boolean, name?: string): Promise<string> {
  if (paths.length === 0)
    throw new InputError("Name the character's file or files: bardic-tales show FILE... [--name NAME] [--json]");
  const { character, rules, stored, ...chosen } = chosenFrom(await readPaths(paths), name);
  const evaluated = evaluate(character, rules);
  const report = reportOf(evaluated);
  const warnings = chosen.warnings();
  const differences = stored && Object.values(storedDifferences(stored, evaluated)).flat();
  if (asJson) return JSON.stringify({ ...report, warnings, differences }, null, 2);
  return [
    sheetText(report),
    ...section("Warnings", warnings),
    ...section(
      "Where the workbook's own figures differ",
      (differences ?? []).map((figure) => `${figure.name}: ${plain(figure.theirs)} there, ${plain(figure.ours)} here`),
    ),
  ].join("\n");
}
