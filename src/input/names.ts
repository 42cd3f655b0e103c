import { distance } from "fastest-levenshtein";

// Soft hyphens, zero-width spaces and direction marks come along with pasted text. Joiners shape some scripts, and stay.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

export function tidy(text: string): string {
  return text.replace(INVISIBLE, "").normalize("NFC").trim().replace(/\s+/g, " ");
}

const PLAIN_WORDS = /^[a-z\d]+(?: [a-z\d]+)*$/i;

/** Names match ignoring case, spare spaces, invisible characters and the style of quotes and dashes; never as patterns. */
export function nameKey(name: string): string {
  if (PLAIN_WORDS.test(name)) return name.toLowerCase();
  return tidy(name.replace(/\p{Default_Ignorable_Code_Point}/gu, ""))
    .toLowerCase()
    .replace(/[‘’‚‛ʼ′´`]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .replace(/[\p{Dash_Punctuation}−]/gu, "-")
    .replace(/ ?([-:;,./&+'"()[\]]) ?/g, "$1");
}

export function sameName(first: string, second: string): boolean {
  return first === second || nameKey(first) === nameKey(second);
}

export function findByName<T extends { name: string }>(items: readonly T[], name: string): T | undefined {
  // Two tabs may differ only in a dash or a quote, so an exact match comes first.
  const exact = items.find((item) => item.name === name);
  if (exact) return exact;
  const key = nameKey(name);
  return items.find((item) => nameKey(item.name) === key);
}

/** The candidate that `typed` is most likely a slip for, if any is close enough. */
export function nearestName(typed: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(typed);
  let nearest: string | undefined;
  let allowed = Math.min(3, Math.ceil(key.length / 3));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - key.length) > allowed) continue;
    const edits = distance(key, nameKey(candidate));
    if (edits > allowed) continue;
    nearest = candidate;
    allowed = edits - 1;
  }
  return nearest;
}

export function suggestion(typed: string, candidates: Iterable<string>): string {
  const nearest = nearestName(typed, candidates);
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}

/** The first of "Kay", "Kay 2", "Kay 3"... that is free. */
export function freeName(taken: readonly string[], nameWith: (suffix: string) => string): string {
  const keys = new Set(taken.map(nameKey));
  for (let number = 1; ; number++) {
    const name = nameWith(number === 1 ? "" : ` ${number}`);
    if (!keys.has(nameKey(name))) return name;
  }
}
