import { FUNCTION_PREFIX } from "./function-names";

// An .xlsx file spells a formula differently from the user: see "Workbook files" in docs/architecture.md.

const CUSTOM = "_xldudf_";
const STORED_PREFIX = CUSTOM + FUNCTION_PREFIX.replaceAll(".", "_");
const WORKSHEET_ONLY = new Set(["FILTER", "SORT"]);
const BINDS_NAMES = new Set(["LET", "LAMBDA"]);
const TOKEN = /"(?:[^"]|"")*"|'(?:[^']|'')*'|\[[^\]]*\]|[\p{L}_\\][\p{L}\p{N}_.\\]*|\d[\w.]*|\s+|[^]/gu;

/** The tokens that are names bound by LET or LAMBDA, by their places. */
function boundNames(tokens: readonly string[]): Set<number> {
  const places = new Set<number>();
  const scopes: { binder?: string; argument: number; names: Set<string> }[] = [];
  const solid = tokens.flatMap((token, place) => (token.trim() === "" ? [] : { word: token.toUpperCase(), place }));
  solid.forEach(({ word, place }, index) => {
    const before = solid[index - 1]?.word ?? "";
    const after = solid[index + 1]?.word;
    const scope = scopes.at(-1);
    if (word === "(" || word === "{")
      scopes.push({
        binder: word === "(" && BINDS_NAMES.has(before) ? before : undefined,
        argument: 0,
        names: new Set(),
      });
    else if (word === ")" || word === "}") scopes.pop();
    else if (word === "," && scope) scope.argument++;
    else {
      const standsAlone = (before === "(" || before === ",") && after === ",";
      if (standsAlone && (scope?.binder === "LAMBDA" || (scope?.binder === "LET" && scope.argument % 2 === 0)))
        scope.names.add(word);
      const isPartOfAddress = before === "$" || before === "!" || after === "$" || after === "!";
      if (!isPartOfAddress && scopes.some(({ names }) => names.has(word))) places.add(place);
    }
  });
  return places;
}

/** A typed formula as the file holds it, without its = sign. `newer` are the built-in functions that take a prefix. */
export function storedFormula(typed: string, newer: ReadonlySet<string>): string {
  const tokens = typed.replace(/^=/, "").match(TOKEN) ?? [];
  const bound = boundNames(tokens);
  const stored = tokens.map((token, place) => {
    const name = token.toUpperCase();
    if (bound.has(place)) return `_xlpm.${token}`;
    if (tokens[place + 1] !== "(") return token;
    if (name.startsWith(FUNCTION_PREFIX)) return CUSTOM + name.replaceAll(".", "_");
    if (WORKSHEET_ONLY.has(name)) return `_xlfn._xlws.${name}`;
    return newer.has(name) || BINDS_NAMES.has(name) ? `_xlfn.${name}` : token;
  });
  return stored.join("");
}

export function typedFormula(stored: string): string {
  const typed = (stored.match(TOKEN) ?? []).map((token) =>
    token.toUpperCase().startsWith(STORED_PREFIX.toUpperCase())
      ? FUNCTION_PREFIX + token.slice(STORED_PREFIX.length)
      : token.replace(/^(_xl(fn|ws|pm)\.)+/i, ""),
  );
  return `=${typed.join("")}`;
}

/**
 * True if a formula may work on arrays. Unless stored as an array formula, Excel would reduce each range to one cell.
 */
export function mayUseArrays(stored: string): boolean {
  return (stored.match(TOKEN) ?? []).some((token) => /^([:{]$|_xl|bt_)/i.test(token));
}
