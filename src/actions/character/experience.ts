import type { Evaluated } from "../../character/evaluate/evaluated";
import type { Character } from "../../character/model/character";
import { isTicked, ticksOf, withoutSkills, withTicks } from "../../character/model/ticks";
import { withRank } from "../../character/model/with-rank";
import {
  type ExperienceRoll,
  isBeingBuilt,
  experienceTargetOf,
  rollForExperience,
  succeeded,
} from "../../character/play/experience";
import { inPlay } from "../../character/record/awarded-points";
import { typedChanges } from "../../character/record/ledger";
import { attempt, InputError } from "../../input/errors";
import { listed, listedUpTo } from "../../input/wording";
import type { Die } from "../../rules/core/dice";
import { type EveningDetails, endingText } from "../../sheets/log/evenings";
import { currentEvening } from "../../sheets/log/log";
import { type Snapshot, takeSnapshot } from "../../workbook/snapshot";
import { timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { changeEach, attemptEach, memberName, evaluatedMember } from "../campaign/members";
import { editCharacter } from "./characters";

export function putInPlay(workbook: Workbook, sheet: string): Promise<void> {
  return transact(workbook, { shortHistory: true, sheets: [sheet] }, (draft, snapshot) => {
    draft.describe(`putting ${memberName(snapshot, sheet)} in play`);
    editCharacter(draft, sheet, () => ({ ...inPlay(snapshot.character(sheet).evaluated), inPlay: true }), {
      cause: "Put in play",
    });
  });
}

export function setTick(workbook: Workbook, sheet: string, skill: string, ticked: boolean): Promise<void> {
  return transact(workbook, { shortHistory: true, sheets: [sheet] }, (draft, snapshot) => {
    draft.describe(`${ticked ? "ticking" : "unticking"} ${memberName(snapshot, sheet)}'s ${skill}`);
    editCharacter(draft, sheet, (now) => ({
      ...now,
      ticked: (ticked ? withTicks : withoutSkills)(now.ticked, [skill]),
    }));
  });
}

function describeRoll(rolled: ExperienceRoll): string {
  const { skill, roll, target, from, to } = rolled;
  return `${skill}: ${roll} against ${target} ${succeeded(rolled) ? "succeeds" : "misses"}. Rank ${from} becomes ${to}.`;
}

/** Raises the rolled skills, clears their ticks, and puts the character in play. */
function afterExperience(evaluated: Evaluated, rolls: readonly ExperienceRoll[]): Character {
  if (rolls.length === 0) return evaluated.character;
  const raised = rolls.reduce((character, { skill, to }) => withRank(character, skill, to), inPlay(evaluated));
  const spent = rolls.map(({ skill }) => skill);
  return { ...raised, ticked: withoutSkills(raised.ticked, spent) };
}

/** Rolls for one skill and applies the result at once. Returns the logged line. */
export function rollExperience(
  workbook: Workbook,
  sheet: string,
  skill: string,
  typed: number | undefined,
  die: Die,
): Promise<string> {
  return transact(workbook, { logs: true, shortHistory: true, sheets: [sheet] }, (draft, snapshot) => {
    const { name, evaluated } = evaluatedMember(snapshot, sheet);
    if (isBeingBuilt(evaluated.character))
      throw new InputError(`${name} is still being built. Set "In play" to yes first.`);
    const rolled = rollForExperience(evaluated, skill, die, typed);
    const line = `Experience in ${describeRoll(rolled)}`;
    draft.describe(`experience for ${rolled.skill}`);
    editCharacter(draft, sheet, () => afterExperience(evaluated, [rolled]), { cause: "Experience" });
    draft.log([[timestamp(), name, line]]);
    return line;
  });
}

const eveningIn = (snapshot: Snapshot): number => currentEvening(snapshot.sheetsOf("log")[0]);

/** The number of the evening now being played. */
export async function readEveningNumber(workbook: Workbook): Promise<number> {
  return eveningIn(await takeSnapshot(workbook, { logs: true }));
}

export interface Evening {
  number: number;
  characters: { sheet: string; name: string; rolls: ExperienceRoll[] }[];
  /** Characters and ticks that could not be rolled, and characters whom approval will put in play. */
  notes: string[];
}

/** Rolls for every ticked skill, and writes nothing. `typed` gives the table's own roll for a member's name and skill. */
export async function rollEvening(
  workbook: Workbook,
  sheets: readonly string[],
  typed: (name: string, skill: string) => number | undefined,
  die: Die,
): Promise<Evening> {
  const snapshot = await takeSnapshot(workbook, { logs: true, shortHistory: true, sheets });
  const { done, leftOut: notes } = attemptEach(snapshot, sheets, (who) => who);
  const characters = done.map(({ sheet, name, evaluated }) => {
    const rolls = ticksOf(evaluated.character).flatMap((ticked) => {
      const prospect = attempt(() => experienceTargetOf(evaluated, ticked));
      if (!(prospect instanceof InputError))
        return rollForExperience(evaluated, ticked, die, typed(name, prospect.skill));
      notes.push(prospect.message);
      return [];
    });
    if (rolls.length > 0 && isBeingBuilt(evaluated.character)) notes.push(`${name} will be put in play.`);
    return { sheet, name, rolls };
  });
  return { number: eveningIn(snapshot), characters, notes };
}

/** Applies the previewed rolls, records hand-typed changes in each history, and starts the next evening. */
export function endEvening(
  workbook: Workbook,
  { number, characters }: Evening,
  details: EveningDetails = {},
): Promise<string> {
  const sheets = characters.map(({ sheet }) => sheet);
  return transact(workbook, { logs: true, shortHistory: true, sheets }, (draft, snapshot) => {
    const { done, leftOut } = changeEach(snapshot, sheets, ({ sheet, name, evaluated }) => {
      const { rolls = [] } = characters.find((one) => one.sheet === sheet) ?? {};
      const stale = rolls.find(
        ({ skill, from }) =>
          !isTicked(evaluated.character, skill) || experienceTargetOf(evaluated, skill).from !== from,
      );
      if (stale) throw new InputError(`${stale.skill} has changed since it was rolled. Roll again.`);
      const cause = `Experience, evening ${number}`;
      editCharacter(draft, sheet, () => afterExperience(evaluated, rolls), { cause, endsEvening: true });
      return { name, rolls, typed: typedChanges(evaluated.character, snapshot.rules) ?? [] };
    });
    if (eveningIn(snapshot) !== number) throw new InputError(`Evening ${number} has already ended.`);
    const lines = done.flatMap(({ name, rolls, typed }) => [
      ...(typed.length > 0
        ? [
            `${name}, typed on the sheet: ${listedUpTo(
              typed.map(({ what, from, to }) => `${what} ${from} to ${to}`),
              10,
            )}.`,
          ]
        : []),
      ...rolls.map((rolled) => `${name}, ${describeRoll(rolled)}`),
    ]);
    const all = done.flatMap(({ rolls }) => rolls);
    const score = all.length > 0 ? ` ${all.filter(succeeded).length} of ${all.length} experience rolls succeed.` : "";
    const verdict = endingText(number, details) + score;
    draft.describe("ending the evening");
    draft.log([[timestamp(), listed(done.map(({ name }) => name)), [verdict, ...lines].join("\n")]]);
    return [verdict, ...leftOut].join("\n");
  });
}
