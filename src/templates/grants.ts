import { readNumber, readText, shown } from "../input/cells";
import { InputError } from "../input/errors";
import { RANK } from "../input/limits";

/** One package's part in one skill. The rank is kept, not its points, so that house prices reach it. */
export interface Grant {
  packageName: string;
  rank: number;
}

export function grantsText(grants: readonly Grant[]): string {
  return grants.map(({ packageName, rank }) => `${packageName} (${rank})`).join("; ");
}

export function readGrants(cell: unknown): Grant[] {
  const text = readText(cell, "Packages", 10_000);
  const matches = [...text.matchAll(/(.+?) ?\(([\d.,]+)\)(?: ?; ?|$)/gy)];
  if (matches.map(([matched]) => matched).join("") !== text) {
    throw new InputError(
      `Packages is ${shown(cell)}; write each package with the rank it gives, like "Town guard (3); Fencing (2)".`,
    );
  }
  return matches.map(([, packageName = "", rank]) => ({
    packageName,
    rank: readNumber(rank, `The rank from "${packageName}"`, RANK),
  }));
}
