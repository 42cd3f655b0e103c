import { withTicks } from "../../character/model/ticks";
import { carried, skillsRolledBy } from "../../combat/report/carry-over";
import { carriersIn, type Combatant } from "../../combat/state/fight";
import { entryFor } from "../../combat/steps/running";
import { attempt, InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { listed } from "../../input/wording";
import { takeSnapshot } from "../../workbook/snapshot";
import { type Draft, timestamp } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { editCharacter } from "../character/characters";
import { conditionChanges } from "../character/health";
import { extendFight, FINISHED, type OpenFight, type ShownFight, wholeFightIn } from "./fights";

/** Describes what changed on the character's sheet; undefined if this fight was already carried over. */
function carryOne(draft: Draft, { done, fight }: OpenFight, combatant: Combatant): string | undefined {
  const link = done.find(({ entry }) => entry.type === "join" && entry.id === combatant.id)?.sheet;
  const sheet = findByName(draft.snapshot.sheetsOf("character"), link ?? "")?.name;
  if (!sheet) throw new InputError("The sheet is gone.");
  const { character, carriedFights } = draft.snapshot.character(sheet);
  const after = carried(character, carriedFights, fight.stamp, combatant);
  if (!after) return undefined;
  const rolled = skillsRolledBy(combatant.id, done);
  editCharacter(draft, sheet, (now) => ({ ...now, ...after.condition, ticked: withTicks(now.ticked, rolled) }), {
    carriedFights: after.receipts,
  });
  return `${conditionChanges(character, after.condition)}.${rolled.length > 0 ? ` Ticked: ${listed(rolled)}.` : ""}`;
}

/**
 * Writes the fight's wounds and fatigue to the sheets, ticks the skills rolled, and closes the fight. Those who fled
 * take their wounds with them. It is safe to repeat, as for someone who was left out. `spared` are the ids of those to
 * leave out. Gives a line for each character, which the Log gets too.
 */
export async function carryOver(
  workbook: Workbook,
  seen: ShownFight,
  spared: readonly number[] = [],
): Promise<string[]> {
  const { done } = wholeFightIn(await takeSnapshot(workbook, { sheets: [seen.sheet] }), seen.sheet);
  let lines: string[] = [];
  await extendFight(
    workbook,
    seen,
    (open, draft) => {
      draft.describe(`carrying over ${open.sheet}`);
      const carriers = carriersIn(open.fight);
      if (open.fight.carriedOver && carriers.length === 0) throw new InputError(FINISHED);
      const leftOut: number[] = [];
      const taken: string[] = [];
      lines = [];
      for (const combatant of carriers) {
        const { name } = combatant.fighter;
        const result = spared.includes(combatant.id)
          ? new InputError("They can still be carried over later.")
          : attempt(() => carryOne(draft, open, combatant));
        if (result instanceof InputError) {
          leftOut.push(combatant.id);
          lines.push(`${name} is left out. ${result.message}`);
        } else lines.push(`${name}: ${result ?? "carried over already."}`);
        if (typeof result === "string") taken.push(name);
      }
      if (taken.length > 0)
        draft.log([[timestamp(), listed(taken), [`${open.sheet} is carried over.`, ...lines].join("\n")]]);
      return [entryFor(open.fight, { type: "carry over", leftOut }, lines)];
    },
    { logs: true, shortHistory: true, sheets: done.flatMap(({ sheet }) => sheet ?? []) },
  );
  return lines;
}
