import { SPENDING } from "../../character/evaluate/budget";
import { evaluate, type Evaluated } from "../../character/evaluate/evaluate";
import { InputError } from "../../input/errors";
import { counted, listedUpTo, plain } from "../../input/wording";
import { exact, sum } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { changeInWords } from "./changes";
import type { Basis, DecidedChange, Merge } from "./merge";

export const BASIS_IN_WORDS: Record<Basis, string> = {
  copy: "These are the player's changes. What has changed here in the meantime stays.",
  "earlier version": "This version of the copy was merged before, and a later one since, so it changes nothing.",
  "new copy": "This is a new copy from the GM. It replaces what is here, except what you untick.",
  "unknown origin":
    "This file does not say what it was made from. Wounds, money, loot, experience and notes stay, unless ticked in the pane.",
};

export const takenChanges = ({ changes }: Merge): DecidedChange[] =>
  changes.filter(({ decision }) => decision === "file" || decision === "both");

/** Refuses a merge in which a clash is still open. `remedy` says how to settle it. */
export function checkDecided(merges: readonly Merge[], remedy: string): void {
  const open = merges.flatMap(({ before, changes }) =>
    changes
      .filter(({ decision }) => decision === undefined)
      .map(({ what, here, after }) => `${before.name}, ${what}: ${here} here, ${after} in the copy`),
  );
  if (open.length > 0) throw new InputError([`Both sides changed these. ${remedy}`, ...open].join("\n"));
}

const POOLS = { "ISL left": "skill", "Stat points left": "stat" } as const;

/** What the changes cost, and a warning for each pool that they overspend. */
export function priceOf({ before, after }: Merge, rules: HouseRules): { cost?: string; warnings: string[] } {
  const was = evaluate(before, rules);
  const now = evaluate(after, rules);
  const spent = ({ figures }: Evaluated): number => sum(SPENDING.map((key) => figures.value(key)));
  const left = ({ figures }: Evaluated, key: string): number => figures.workings.get(key)?.value ?? 0;
  const points = (amount: number): string => counted(Number(plain(Math.abs(amount))), "skill point");
  const cost = exact(spent(now) - spent(was));
  // In play, awarded points replace the pool, and a rank typed by hand is not deducted from them.
  const hasAwards = after.inPlay && after.awardedPoints !== undefined;
  const unpaid = hasAwards ? exact(cost - Math.max(0, (before.awardedPoints ?? 0) - (after.awardedPoints ?? 0))) : 0;
  const owed =
    unpaid > 0
      ? [`${points(unpaid)} did not come out of the awarded points, which stand at ${after.awardedPoints}.`]
      : [];
  const rest =
    after.campaign && !hasAwards && left(now, "ISL left") >= 0 ? `, which leaves ${plain(left(now, "ISL left"))}` : "";
  const overspent = Object.entries(POOLS)
    .filter(([key]) => left(now, key) < Math.min(0, left(was, key)))
    .map(([key, kind]) => `The ${kind} pool is overspent by ${counted(Number(plain(-left(now, key))), "point")}.`);
  const debt = (after.purse ?? 0) < Math.min(0, before.purse ?? 0) ? [`The purse falls to ${after.purse}.`] : [];
  return {
    cost: cost === 0 ? undefined : `The changes ${cost > 0 ? "cost" : "give back"} ${points(cost)}${rest}.`,
    warnings: [...overspent, ...owed, ...debt],
  };
}

const LONGEST_LOGGED = 200;

/** Undefined where the merge changes nothing and settles no clash. */
function logEntry(merge: Merge): string | undefined {
  const lines = takenChanges(merge).map((change) => changeInWords(change).slice(0, LONGEST_LOGGED));
  const kept = merge.changes.filter(({ kind, decision }) => kind === "clash" && decision === "here");
  if (lines.length + kept.length === 0) return undefined;
  return [
    `Merged ${merge.basis === "unknown origin" ? "a file" : "a copy"}.`,
    ...(lines.length > 0 ? [`${listedUpTo(lines, 30)}.`] : []),
    ...(kept.length > 0
      ? [
          `Kept as here: ${listedUpTo(
            kept.map(({ what }) => what),
            30,
          )}.`,
        ]
      : []),
  ].join(" ");
}

/** Rows of when, who and what happened, for the campaign's log. */
export function logRows(merges: readonly Merge[], when: string): string[][] {
  return merges.flatMap((merge) => {
    const entry = logEntry(merge);
    return entry ? [[when, merge.after.name, entry]] : [];
  });
}
