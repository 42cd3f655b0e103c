import MiniSearch from "minisearch";
import { FUNCTION_PREFIX } from "../src/sheets/core/function-names";
import { CELL_FUNCTIONS, isForSheets } from "./catalogue";
import type { CellFunction } from "./definition";

const QUESTION_WORDS = new Set(
  "a an and are bt can do does far for from how i in is it many me much my of on or the what when which with".split(
    " ",
  ),
);
const SPELLINGS: Record<string, string> = { armor: "armour", defence: "defense", optimize: "optimise" };
/** A match that scores less than this share of the best is noise, such as one common word of a question. */
const LEAST_SHARE_OF_BEST = 0.1;

/** Enough of English for "running", "runs" and "carried" to find "run" and "carry". */
function stemOf(term: string): string | undefined {
  const word = term.toLowerCase();
  if (QUESTION_WORDS.has(word)) return undefined;
  return (SPELLINGS[word] ?? word).replace(/(\w{3})ie[sd]$/, "$1y").replace(/(\w{2}(\w))\2?ing$|(\w{2}[^s])s$/, "$1$3");
}

const shortName = ({ name }: CellFunction): string => name.slice(FUNCTION_PREFIX.length);

/** The others are found only by their names. */
const OFFERED = CELL_FUNCTIONS.filter((cellFunction) => !isForSheets(cellFunction));

const INDEX = new MiniSearch({
  fields: ["name", "keywords", "description", "parameters"],
  processTerm: stemOf,
  searchOptions: {
    boost: { name: 3, keywords: 2, parameters: 0.3 },
    prefix: (term): boolean => term !== "to",
  },
});
INDEX.addAll(
  OFFERED.map((cellFunction, id) => ({
    id,
    name: shortName(cellFunction),
    keywords: cellFunction.keywords,
    description: cellFunction.description,
    parameters: cellFunction.parameters.map(({ description }) => description).join(" "),
  })),
);

/** Best first, with a function's own name ahead of all else. A query with no word to look for gives them all. */
export function findFunctions(query: string): readonly CellFunction[] {
  const words = query.split(/[^\p{L}\p{N}]+/u).filter((word) => word && stemOf(word));
  if (words.length === 0) return OFFERED;
  const phrase = words.join(" ").toLowerCase();
  const boostDocument = (id: number): number => (OFFERED[id]?.description.toLowerCase().startsWith(phrase) ? 3 : 1);
  const asTyped = INDEX.search(phrase, { boostDocument });
  // Fuzzy matching is used only when nothing matches exactly, or "carry" would find "parry".
  const results = asTyped.length > 0 ? asTyped : INDEX.search(phrase, { fuzzy: 0.25 });
  const least = (results[0]?.score ?? 0) * LEAST_SHARE_OF_BEST;
  const ranked = results.flatMap(({ id, score }) => (score >= least && OFFERED[id]) || []);
  const named = CELL_FUNCTIONS.filter((candidate) => shortName(candidate) === words.join("").toUpperCase());
  return [...new Set([...named, ...ranked])];
}
