import { withoutBlanks } from "../../character/model/character";
import { readNumber, readText, shown } from "../../input/cells";
import { InputError } from "../../input/errors";
import { RANK } from "../../input/limits";

/** One package's part in one skill. The rank is kept, not its points, so that house prices reach it. */
export interface Grant {
  packageName: string;
  rank: number;
  general?: string;
  secondaries?: string[];
}

const HELPER = /, ?(general|secondary) "((?:[^"]|"")*)"/g;
const GRANT = /(.+?) ?\((\d[\d.,]*?)((?:, ?(?:general|secondary) "(?:[^"]|"")*")*)\)(?: ?; ?|$)/gy;

/** Such as: Town guard (3); Fencing (2, general "G:Fencing", secondary "Knife"). */
export function grantsText(grants: readonly Grant[]): string {
  const helper = (role: string, name: string): string => `, ${role} "${name.replaceAll('"', '""')}"`;
  return grants
    .map(({ packageName, rank, general, secondaries = [] }) => {
      const helpers = [
        general ? helper("general", general) : "",
        ...secondaries.map((name) => helper("secondary", name)),
      ];
      return `${packageName} (${rank}${helpers.join("")})`;
    })
    .join("; ");
}

export function readGrants(cell: unknown): Grant[] {
  const text = readText(cell, "Packages", 10_000);
  if (text === "") return [];
  const matches = [...text.matchAll(GRANT)];
  if (matches.map(([matched]) => matched).join("") !== text) {
    throw new InputError(
      `Packages is ${shown(cell)}; write each package with the rank it gives, like "Town guard (3); Fencing (2)".`,
    );
  }
  return matches.map(([, packageName = "", rank, helpers = ""]) => {
    const named = (role: string): string[] =>
      [...helpers.matchAll(HELPER)].flatMap(([, found, name = ""]) =>
        found === role ? name.replaceAll('""', '"') : [],
      );
    return withoutBlanks<Grant>({
      packageName,
      rank: readNumber(rank, `The rank from "${packageName}"`, RANK),
      general: named("general")[0],
      secondaries: named("secondary"),
    });
  });
}
