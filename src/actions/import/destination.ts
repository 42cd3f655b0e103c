import type { Imported } from "../../formats/imported";
import { copyIn } from "../../formats/sharing/copy-records";
import { copyIdOf, incomingCharactersIn } from "../../formats/sharing/incoming";
import { attempt, InputError } from "../../input/errors";
import { sameName } from "../../input/names";
import { statsOf } from "../../rules/building/stats";
import { templateOf } from "../../sheets/character/read";
import type { Snapshot, Wanted } from "../../workbook/snapshot";
import { charactersIn } from "../campaign/members";
import { packageNamesIn } from "../packages/designs";
import type { Destination, ImportChoices } from "./import-plan";

/**
 * Reads only the characters with matching names. If a shared copy matches none, all are read, as the GM may have
 * renamed it.
 */
export function wantedFor(
  imports: readonly Imported[],
  snapshot: Snapshot,
  { prefer }: ImportChoices,
): Required<Pick<Wanted, "kinds" | "sheets">> {
  const present = charactersIn(snapshot);
  const sheets = imports.flatMap(incomingCharactersIn).flatMap((returned) => {
    const { name } = copyIn(returned.character)?.base.character ?? returned.character;
    const namesakes = present.filter((one) => sameName(one.name, name));
    return namesakes.length === 0 && copyIdOf(returned) ? present : namesakes;
  });
  return { kinds: ["package"], sheets: [...sheets.map(({ sheet }) => sheet), ...(prefer ? [prefer] : [])] };
}

/** The snapshot must have what `wantedFor` asks. */
export function destinationOf(snapshot: Snapshot, sheets: readonly string[]): Destination {
  const present = charactersIn(snapshot);
  const existing = present
    .filter(({ sheet }) => sheets.includes(sheet))
    .map(({ sheet: tab, name }) => {
      const whole = attempt(() => templateOf(snapshot.character(tab), snapshot.rules));
      if (!(whole instanceof InputError)) return { tab, character: whole };
      // A stand-in that still matches by name, so that the sheet's error is reported and no duplicate sheet is made.
      const read = attempt(() => snapshot.character(tab).character);
      const character = read instanceof InputError ? { name, stats: statsOf(() => 1) } : read;
      return { tab, character, fault: whole.message };
    });
  return {
    ruleBook: snapshot.ruleBook,
    existing,
    hasCharacters: present.length > 0,
    packages: packageNamesIn(snapshot),
  };
}
