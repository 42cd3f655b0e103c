import * as z from "zod";
import { TOPICS } from "../functions/catalogue";
import { type CellFunction, exampleResult, formulaFor, signatureOf } from "../functions/definition";
import { SCHEMAS } from "../src/formats/json/schemas/by-file-kind";
import { type Entry, GLOSSARY, titleOf } from "../src/glossary/glossary";
import { GUIDE, guideResult } from "./reference-guide";

export const REFERENCE_INTRODUCTION =
  "Arguments in [brackets] are optional, and an empty cell means the same as 0. Words match whatever their case. " +
  "Pass bt_Rules as rules to follow the workbook's house rules. The examples that name bt_Kay use the built-in character Kay.";

function functionSection(cellFunction: CellFunction): string {
  const { name, description, parameters, example, spills } = cellFunction;
  return [
    `### ${name}`,
    `\`${signatureOf(cellFunction)}\``,
    `${description}${spills ? " It gives a table." : ""}`,
    parameters.map((parameter) => `- \`${parameter.name}\`: ${parameter.description}`).join("\n"),
    `\`${formulaFor(cellFunction, false)}\` gives ${exampleResult(cellFunction)}. ${example.meaning}.`,
  ].join("\n\n");
}

function functionReference(): string {
  const link = ({ name }: CellFunction): string => `[${name}](#${name.replace(".", "").toLowerCase()})`;
  return `${[
    "# Function reference",
    "<!-- Generated from functions/topics by `npm run docs`. -->",
    REFERENCE_INTRODUCTION,
    [
      "| Topic | Functions |",
      "| --- | --- |",
      ...Object.entries(TOPICS).map(([topic, members]) => `| ${topic} | ${members.map(link).join(", ")} |`),
    ].join("\n"),
    ...GUIDE.flatMap(({ title, paragraphs, examples }) => [
      `## ${title}`,
      ...paragraphs,
      [
        "| Formula | Gives | |",
        "| --- | --- | --- |",
        ...examples.map((example) => `| \`${example.formula}\` | ${guideResult(example)} | ${example.meaning} |`),
      ].join("\n"),
    ]),
    ...Object.entries(TOPICS).flatMap(([topic, members]) => [`## ${topic}`, ...members.map(functionSection)]),
  ].join("\n\n")}\n`;
}

function glossaryRow(entry: Entry): string {
  const title = titleOf(entry);
  const others = entry.spellings.map((spelling) => spelling.replace(/^[a-z]+: /, ""));
  const also = [...new Set(others)].filter((spelling) => !title.includes(spelling));
  return `| ${title} | ${entry.meaning} | ${also.join("; ")} | ${entry.chapter ?? ""} |`;
}

function glossary(): string {
  const header = ["| Term | Meaning | Also seen as | Chapter |", "| --- | --- | --- | --- |"];
  return `${[
    "# Glossary",
    "<!-- Generated from src/glossary by `npm run docs`. -->",
    "The pane shows these when you select a heading on a sheet. A term with no chapter is not in the rulebook.",
    ...Object.entries(GLOSSARY).flatMap(([topic, entries]) => [
      `## ${topic}`,
      [...header, ...entries.map(glossaryRow)].join("\n"),
    ]),
  ].join("\n\n")}\n`;
}

/** The docs that are made from the code, by their paths from the project's root. */
export function generatedDocs(): Record<string, string> {
  const schemas = Object.entries(SCHEMAS).map(([kind, schema]) => [
    `docs/schemas/${kind}.schema.json`,
    `${JSON.stringify(z.toJSONSchema(schema), null, 2)}\n`,
  ]);
  return { "docs/functions.md": functionReference(), "docs/glossary.md": glossary(), ...Object.fromEntries(schemas) };
}
