import { nameKey } from "../src/input/names";
import { FUNCTION_PREFIX, RULES_NAME } from "../src/sheets/function-names";
import { CELL_FUNCTIONS } from "./catalogue";
import type { CellFunction } from "./definition";

/** Best first: the name itself, then the phrase, then all of its words anywhere. */
export function findFunctions(query: string): CellFunction[] {
  const phrase = nameKey(query)
    .replace(/^=?(bt\.)?/, "")
    .replaceAll("-", " ");
  function closeness({ name, description, keywords }: CellFunction): number {
    const short = name.slice(FUNCTION_PREFIX.length).toLowerCase();
    const text = `${description} ${keywords}`.toLowerCase().replaceAll("-", " ");
    const tests = [
      short === phrase,
      text.startsWith(phrase),
      short.startsWith(phrase),
      text.includes(phrase),
      phrase.split(" ").every((part) => `${short} ${text}`.includes(part)),
    ];
    return tests.indexOf(true);
  }
  return CELL_FUNCTIONS.filter((candidate) => closeness(candidate) >= 0).sort(
    (first, second) => closeness(first) - closeness(second),
  );
}

function argumentCount(typed: string): number {
  return typed
    .replace(/"[^"]*"/g, "")
    .replace(/\{[^}]*\}|\([^)]*\)/g, "")
    .split(",").length;
}

/** The function's example, with the house rules in their place when the workbook has them. */
export function formulaFor({ name, parameters, example }: CellFunction, withRules: boolean): string {
  const rulesAt = parameters.findIndex((parameter) => parameter.name === "rules");
  const rules =
    withRules && rulesAt >= 0 ? `${",".repeat(rulesAt - argumentCount(example.with) + 1)} ${RULES_NAME}` : "";
  return `=${name}(${example.with}${rules})`;
}
