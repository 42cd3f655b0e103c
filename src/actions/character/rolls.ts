import { withTicks } from "../../character/model/ticks";
import {
  chanceThatAnySucceeds,
  throwFor,
  type Thrown,
  type TypedRoll,
  workGroupRoll,
} from "../../character/play/group-roll";
import { type RollRequest, type WorkedRoll, workRoll } from "../../character/play/rolls";
import { attempt, InputError } from "../../input/errors";
import { listed, percent, plain, signed } from "../../input/wording";
import type { Die } from "../../rules/core/dice";
import { describeWorking } from "../../rules/core/working";
import { type Draft, timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { forEach, isProtected, presentOn } from "../campaign/members";
import { editCharacter } from "./characters";

/** A tick that cannot be written does not stop the roll. */
function tick(draft: Draft, sheet: string, { skill }: WorkedRoll): void {
  if (skill === undefined || isProtected(draft.snapshot, sheet)) return;
  attempt(() => editCharacter(draft, sheet, (now) => ({ ...now, ticked: withTicks(now.ticked, [skill]) })));
}

/** Gives the line that it logs. */
export function rollCheck(
  workbook: Workbook,
  sheet: string,
  request: RollRequest,
  typed: TypedRoll,
  die: Die,
): Promise<string> {
  return transact(workbook, { logs: true, sheets: [sheet] }, (draft, snapshot) => {
    const { name, evaluated } = presentOn(snapshot, sheet);
    const worked = workRoll(evaluated, request);
    const { roll, levelText } = throwFor(worked, typed, die, snapshot.rules);
    const line = `${worked.title} at ${plain(worked.chance.value)} rolls ${roll}: SL ${levelText}.`;
    draft.describe(`${name}'s roll of ${worked.title}`);
    tick(draft, sheet, worked);
    draft.log([[timestamp(), name, `${line} Chance ${describeWorking(worked.chance)}.`]]);
    return line;
  });
}

export interface GroupRoll {
  rolls: (Thrown & { sheet: string; name: string; chance: number })[];
  /** Who succeeded, and who was left out. */
  summary: string;
}

function titleOf({ what, helper, situation, modifiers }: RollRequest): string {
  return [what, helper && `with ${helper}`, situation, modifiers && signed(modifiers)].filter(Boolean).join(", ");
}

/** One roll for each character, in one entry of the log. `typed` holds the table's own dice, by sheet. */
export function rollGroup(
  workbook: Workbook,
  sheets: readonly string[],
  request: RollRequest,
  typed: ReadonlyMap<string, TypedRoll>,
  die: Die,
): Promise<GroupRoll> {
  return transact(workbook, { logs: true, sheets }, (draft, snapshot) => {
    const { done, leftOut } = forEach(snapshot, sheets, ({ sheet, name, evaluated }) => {
      const worked = workGroupRoll(evaluated, request);
      tick(draft, sheet, worked);
      const thrown = throwFor(worked, typed.get(sheet) ?? {}, die, snapshot.rules);
      return { worked, roll: { sheet, name, chance: worked.chance.value, ...thrown } };
    });
    if (done.length === 0) throw new InputError(leftOut.join("\n") || "Choose who rolls.");
    const rolls = done.map(({ roll }) => roll);
    const winners = rolls.filter(({ level }) => level >= 1).map(({ name }) => name);
    const verdict = `${listed(winners) || "Nobody"} ${winners.length > 1 ? "succeed" : "succeeds"}.`;
    const odds = chanceThatAnySucceeds(
      done.map(({ worked }) => worked),
      snapshot.rules,
    );
    const entry = [
      `${titleOf(request)}: ${verdict} The odds that someone would were ${percent(odds)}.`,
      ...rolls.map(
        ({ name, chance, roll, levelText }) => `${name} at ${plain(chance)} rolls ${roll}: SL ${levelText}.`,
      ),
    ];
    draft.describe(`the group's roll of ${request.what}`);
    draft.log([[timestamp(), listed(rolls.map(({ name }) => name)), entry.join("\n")]]);
    return { rolls, summary: [verdict, ...leftOut].join("\n") };
  });
}
