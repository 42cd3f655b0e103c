import { withTicks } from "../../character/model/ticks";
import { opponentOf, type Rival } from "../../character/play/opponent";
import type { Opponent, RollRequest, WorkedRoll } from "../../character/play/roll-types";
import { workGroupRoll, workRoll } from "../../character/play/rolls";
import {
  chanceThatAnySucceeds,
  throwFor,
  type Thrown,
  thrownText,
  type TypedRoll,
} from "../../character/play/throwing";
import { attempt, InputError } from "../../input/errors";
import { listed, percent, signed } from "../../input/wording";
import type { Die } from "../../rules/core/dice";
import { describeWorking } from "../../rules/core/working";
import type { Rolls } from "../../rules/rolling/referee";
import { type Snapshot, takeSnapshot, type Wanted } from "../../workbook/snapshot";
import { type Draft, timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { foeIn } from "../campaign/foes";
import { attemptEach, isProtected, evaluatedMember } from "../campaign/members";
import { editCharacter } from "./characters";

/** A character's tab, a row of the Foes sheet, or a typed chance. */
export type RivalSource = { sheet: string } | { foe: string } | { chance: number };

export interface TableRoll extends RollRequest {
  against?: RivalSource;
  /** What the rival rolls. */
  answer?: string;
}

function wantedFor(sheets: readonly string[], against: RivalSource | undefined): Wanted {
  if (against && "sheet" in against) return { sheets: [...sheets, against.sheet] };
  return { sheets, kinds: against && "foe" in against ? ["foes"] : [] };
}

function rivalIn(snapshot: Snapshot, source: RivalSource): Rival {
  if ("sheet" in source) return evaluatedMember(snapshot, source.sheet);
  return "foe" in source ? { foe: foeIn(snapshot, source.foe) } : source;
}

export async function readRival(workbook: Workbook, source: RivalSource): Promise<Rival> {
  return rivalIn(await takeSnapshot(workbook, wantedFor([], source)), source);
}

/** A tick that cannot be written does not stop the roll. */
function tick(draft: Draft, sheet: string, { skill, withoutRoll }: WorkedRoll): void {
  if (skill === undefined || withoutRoll || isProtected(draft.snapshot, sheet)) return;
  attempt(() => editCharacter(draft, sheet, (now) => ({ ...now, ticked: withTicks(now.ticked, [skill]) })));
}

/** A character who answers a roll earns a tick too. */
function opponentFor(draft: Draft, { against, answer }: TableRoll): Opponent | undefined {
  if (!against) return undefined;
  const opponent = opponentOf(rivalIn(draft.snapshot, against), answer);
  if ("sheet" in against && opponent.roll) tick(draft, against.sheet, opponent.roll);
  return opponent;
}

/** Gives the line that it logs. */
export function rollCheck(
  workbook: Workbook,
  sheet: string,
  request: TableRoll,
  typed: TypedRoll,
  die: Die,
): Promise<string> {
  return transact(
    workbook,
    { logs: true, shortHistory: true, ...wantedFor([sheet], request.against) },
    (draft, snapshot) => {
      const { name, evaluated } = evaluatedMember(snapshot, sheet);
      const worked = workRoll(evaluated, request, opponentFor(draft, request));
      const line = worked.title + thrownText(worked, throwFor(worked, typed, die, snapshot.rules));
      draft.describe(`${name}'s roll of ${worked.title}`);
      tick(draft, sheet, worked);
      draft.log([[timestamp(), name, worked.withoutRoll ? line : `${line} Chance ${describeWorking(worked.chance)}.`]]);
      return line;
    },
  );
}

export interface GroupRoll {
  rolls: (Thrown & { sheet: string; name: string; chance: number })[];
  /** Who succeeded, what follows for each, and who was left out. */
  summary: string;
}

function titleOf({ what, helper, weapon, situation, modifiers }: RollRequest, opponent?: Opponent): string {
  const aid = helper ?? (typeof weapon === "string" && weapon);
  return [what, aid && `with ${aid}`, situation, modifiers && signed(modifiers), opponent && `against ${opponent.name}`]
    .filter(Boolean)
    .join(", ");
}

/** One roll for each character, in one entry of the log. `typed` holds the table's own dice, by sheet. */
export function rollGroup(
  workbook: Workbook,
  sheets: readonly string[],
  request: TableRoll,
  typed: ReadonlyMap<string, TypedRoll>,
  die: Die,
): Promise<GroupRoll> {
  return transact(
    workbook,
    { logs: true, shortHistory: true, ...wantedFor(sheets, request.against) },
    (draft, snapshot) => {
      const opponent = opponentFor(draft, request);
      // The opponent rolls once, against them all.
      const used: Rolls = {};
      const { done, leftOut } = attemptEach(snapshot, sheets, ({ sheet, name, evaluated }) => {
        const worked = workGroupRoll(evaluated, request, opponent);
        tick(draft, sheet, worked);
        const own: Rolls = {};
        const thrown = throwFor(worked, { ...typed.get(sheet), ...used }, die, snapshot.rules, own);
        if (own.guard) Object.assign(used, { guard: own.guard, guardSecond: own.guardSecond });
        return { worked, roll: { sheet, name, chance: worked.chance.value, ...thrown } };
      });
      if (done.length === 0) throw new InputError(leftOut.join("\n") || "Choose who rolls.");
      const rolls = done.map(({ roll }) => roll);
      const winners = rolls.filter(({ succeeded }) => succeeded).map(({ name }) => name);
      const answered = rolls.flatMap(({ opposed }) => opposed ?? []).slice(0, 1);
      const verdict = [
        ...answered,
        `${listed(winners) || "Nobody"} ${winners.length > 1 ? "succeed" : "succeeds"}.`,
      ].join(" ");
      const odds = chanceThatAnySucceeds(
        done.map(({ worked }) => worked),
        snapshot.rules,
      );
      const entry = [
        `${titleOf(request, opponent)}: ${verdict} The odds that someone would were ${percent(odds)}.`,
        ...done.map(({ worked, roll }) => roll.name + thrownText(worked, { ...roll, opposed: undefined })),
      ];
      const notes = rolls.flatMap(({ name, consequences }) =>
        consequences.length > 0 ? `${name}: ${consequences.join(" ")}` : [],
      );
      const tie = rolls.some(({ succeeded, level }) => succeeded && level === 0)
        ? ["A tie goes to the passive side."]
        : [];
      draft.describe(`the group's roll of ${request.what}`);
      draft.log([[timestamp(), listed(rolls.map(({ name }) => name)), entry.join("\n")]]);
      return { rolls, summary: [verdict, ...tie, ...notes, ...leftOut].join("\n") };
    },
  );
}
