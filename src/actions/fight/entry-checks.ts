import { poolText } from "../../combat/report/summary";
import { type Combatant, everyoneIn } from "../../combat/state/fight";
import { attempt, successesOf } from "../../input/errors";
import { sameName } from "../../input/names";
import { endsWithCarryOver } from "../../sheets/fight/log";
import { endsOf, takeSnapshot } from "../../workbook/snapshot";
import type { Workbook } from "../../workbook/workbook";
import { membersIn } from "../campaign/members";
import { type Entrant, SIDES, type Source } from "./encounters";
import { type OpenFight, wholeFightIn } from "./fights";

// Checks and defaults that the pane needs before it adds someone to a fight.

/** The combatant whose wounds go back to this character's sheet. */
function carrierOf({ done, fight }: OpenFight, sheet: string): Combatant | undefined {
  const joined = done.find((logged) => sameName(logged.sheet ?? "", sheet))?.entry;
  return everyoneIn(fight).find(({ id }) => joined?.type === "join" && id === joined.id);
}

/** Reads just the ends of a finished fight. Skips a fight whose log cannot be read, which Check workbook reports. */
async function unfinishedFights(workbook: Workbook): Promise<OpenFight[]> {
  const lastRows = await takeSnapshot(workbook, { kinds: ["fight"], areas: (entry) => endsOf(entry, 1, 1) });
  const sheets = lastRows.sheetsOf("fight").flatMap((sheet) => (endsWithCarryOver(sheet) ? [] : sheet.name));
  const snapshot = await takeSnapshot(workbook, { sheets });
  const fights = successesOf(sheets.map((sheet) => attempt(() => wholeFightIn(snapshot, sheet))));
  return fights.filter(({ fight }) => !fight.carriedOver);
}

/** A sentence for each character who is in an unfinished fight already. `joining` is the fight under way, if any. */
export async function alreadyFightingWarnings(
  workbook: Workbook,
  entrants: readonly Entrant[],
  joining?: string,
): Promise<string[]> {
  const sheets = entrants.flatMap((entrant) => ("sheet" in entrant && entrant.copies === 1 ? entrant.sheet : []));
  const fights = sheets.length > 0 ? await unfinishedFights(workbook) : [];
  return fights.flatMap((open) =>
    sheets.flatMap((sheet) => {
      const held = carrierOf(open, sheet);
      if (!held) return [];
      const { name } = held.fighter;
      if (open.sheet !== joining)
        return `${name} is still in "${open.sheet}", at HTK ${poolText(held, "HTK")}. That fight has not been carried over, so ${name} would enter without its wounds.`;
      return open.fight.combatants.includes(held)
        ? `${name} is in this fight already, so this would add a second copy.`
        : [];
    }),
  );
}

/** The side that a newcomer was on before, or that their group is on. Otherwise a player's character joins the party. */
export async function usualSide(workbook: Workbook, { fight }: OpenFight, source: Source): Promise<string> {
  const sideOf = (name: string): string | undefined =>
    everyoneIn(fight).find(({ fighter }) =>
      [fighter.name, fighter.name.replace(/ \d+$/, "")].some((one) => sameName(one, name)),
    )?.side;
  if ("foe" in source) return sideOf(source.foe) ?? SIDES[1];
  const snapshot = await takeSnapshot(workbook, { kinds: ["roster"], shortHistory: true, sheets: [source.sheet] });
  const members = membersIn(snapshot);
  const own = members.filter(({ sheet }) => sheet === source.sheet);
  const company = members.filter(({ group }) => group !== "" && sameName(group, own[0]?.group ?? ""));
  const side = [...own, ...company].map(({ name }) => sideOf(name)).find(Boolean);
  return side ?? SIDES[snapshot.character(source.sheet).character.role === "NPC" ? 1 : 0];
}
