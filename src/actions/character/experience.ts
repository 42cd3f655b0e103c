import { isTicked, ticksOf, withoutSkills, withTicks } from "../../character/model/ticks";
import { withRank } from "../../character/model/with-rank";
import {
  type ExperienceRoll,
  isBeingBuilt,
  experienceTargetOf,
  rollForExperience,
  succeeded,
} from "../../character/play/experience";
import { attempt, InputError } from "../../input/errors";
import { listed } from "../../input/wording";
import type { Die } from "../../rules/core/dice";
import { type Draft, timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { changeEach, memberName, presentOn, readPresent } from "../campaign/members";
import { editCharacter } from "./characters";

export function putInPlay(workbook: Workbook, sheet: string): Promise<void> {
  return transact(workbook, { sheets: [sheet] }, (draft, snapshot) => {
    draft.describe(`putting ${memberName(snapshot, sheet)} in play`);
    editCharacter(draft, sheet, (now) => ({ ...now, inPlay: true }));
  });
}

export function setTick(workbook: Workbook, sheet: string, skill: string, ticked: boolean): Promise<void> {
  return transact(workbook, { sheets: [sheet] }, (draft, snapshot) => {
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

/** Ranks, ticks and history change in one write, so a host that undoes part of an action cannot part them. */
function draftExperience(draft: Draft, sheet: string, rolls: readonly ExperienceRoll[], when: string): void {
  const risen = rolls.filter(succeeded).map(({ skill, from, to }) => ({ when: when.slice(0, 10), skill, from, to }));
  const spent = rolls.map(({ skill }) => skill);
  editCharacter(draft, sheet, (now) => ({
    ...rolls.reduce((character, { skill, to }) => withRank(character, skill, to), now),
    ...(isBeingBuilt(now) && { inPlay: true }),
    ticked: withoutSkills(now.ticked, spent),
    history: [...(now.history ?? []), ...risen],
  }));
}

/** One skill, at once. Gives the line that it logs. */
export function rollExperience(
  workbook: Workbook,
  sheet: string,
  skill: string,
  typed: number | undefined,
  die: Die,
): Promise<string> {
  return transact(workbook, { logs: true, sheets: [sheet] }, (draft, snapshot) => {
    const { name, evaluated } = presentOn(snapshot, sheet);
    if (isBeingBuilt(evaluated.character))
      throw new InputError(`${name} is still being built. Set "In play" to yes first.`);
    const rolled = rollForExperience(evaluated, skill, die, typed);
    const when = timestamp();
    const line = `Experience in ${describeRoll(rolled)}`;
    draft.describe(`experience for ${rolled.skill}`);
    draftExperience(draft, sheet, [rolled], when);
    draft.log([[when, name, line]]);
    return line;
  });
}

export interface Evening {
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
  const { done, leftOut: notes } = await readPresent(workbook, sheets);
  const characters = done.flatMap(({ sheet, name, evaluated }) => {
    const rolls = ticksOf(evaluated.character).flatMap((ticked) => {
      const prospect = attempt(() => experienceTargetOf(evaluated, ticked));
      if (!(prospect instanceof InputError))
        return rollForExperience(evaluated, ticked, die, typed(name, prospect.skill));
      notes.push(prospect.message);
      return [];
    });
    if (rolls.length === 0) return [];
    if (isBeingBuilt(evaluated.character)) notes.push(`${name} will be put in play.`);
    return { sheet, name, rolls };
  });
  if (characters.length === 0) throw new InputError(["No skill is ticked.", ...notes].join("\n"));
  return { characters, notes };
}

/** Raises the ranks as they were shown, in one dated entry. A roll counts once: its tick goes with it. */
export function endEvening(workbook: Workbook, { characters }: Evening): Promise<string> {
  const sheets = characters.map(({ sheet }) => sheet);
  return transact(workbook, { logs: true, sheets }, (draft, snapshot) => {
    const when = timestamp();
    const { done, leftOut } = changeEach(snapshot, sheets, ({ sheet, name, evaluated }) => {
      const { rolls = [] } = characters.find((one) => one.sheet === sheet) ?? {};
      const stale = rolls.find(
        ({ skill, from }) =>
          !isTicked(evaluated.character, skill) || experienceTargetOf(evaluated, skill).from !== from,
      );
      if (stale) throw new InputError(`${stale.skill} has changed since it was rolled. Roll again.`);
      draftExperience(draft, sheet, rolls, when);
      return { name, rolls };
    });
    const lines = done.flatMap(({ name, rolls }) => rolls.map((rolled) => `${name}, ${describeRoll(rolled)}`));
    const all = done.flatMap(({ rolls }) => rolls);
    const verdict = `The evening ends: ${all.filter(succeeded).length} of ${all.length} experience rolls succeed.`;
    draft.describe("ending the evening");
    draft.log([[when, listed(done.map(({ name }) => name)), [verdict, ...lines].join("\n")]]);
    return [verdict, ...leftOut].join("\n");
  });
}
