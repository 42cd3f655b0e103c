import { distance } from "fastest-levenshtein";

export function tidy(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ");
}

/** Names match ignoring case and spare spaces, and never as patterns. */
export function nameKey(name: string): string {
  return tidy(name).toLowerCase();
}

export function sameName(first: string, second: string): boolean {
  return nameKey(first) === nameKey(second);
}

export function findByName<T extends { name: string }>(items: readonly T[], name: string): T | undefined {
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
    const edits = distance(key, candidate.toLowerCase());
    if (edits <= allowed) [nearest, allowed] = [candidate, edits - 1];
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
