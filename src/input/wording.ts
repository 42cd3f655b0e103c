/** Starts a text that a sheet shows as a warning. */
export const WARNING_MARK = "⚠";

export function listed(items: readonly (string | number)[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** At most `most` entries, of which the last may be such as "3 more". */
export function listedUpTo(items: readonly string[], most: number): string {
  return listed(items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A number as a person would write it: at most two decimals. */
export function plain(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function signed(value: number): string {
  return value < 0 ? plain(value) : `+${plain(value)}`;
}

export function percent(probability: number): string {
  if (probability > 0 && probability < 0.0005) return "<0.1%";
  return `${(probability * 100).toFixed(1)}%`;
}
