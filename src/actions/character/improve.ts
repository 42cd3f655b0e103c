import { type Purchase, withPurchases } from "../../character/advice/advise";
import { evaluate, type Evaluated } from "../../character/evaluate/evaluate";
import type { Character, SkillPackage } from "../../character/model/character";
import { withRank } from "../../character/model/with-rank";
import { withPackage } from "../../character/packages/packages";
import { paidFor } from "../../character/record/awarded-points";
import { InputError } from "../../input/errors";
import { findByName, sameName } from "../../input/names";
import { listed, plain } from "../../input/wording";
import type { Stat } from "../../rules/building/stats";
import { skillKey } from "../../rules/house/skill-key";
import { type Draft, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { memberName } from "../campaign/members";
import { editCharacter } from "./characters";

/** A change that a player is thinking of. Each states where it ends, so making it twice does no more than once. */
export type ProposedChange =
  | { kind: "rank"; name: string; rank: number }
  | { kind: "stat"; name: Stat; value: number }
  | { kind: "advantage"; name: string; level: number }
  | { kind: "package"; design: SkillPackage };

/** Level 0 gives the advantage up. */
function withAdvantage(character: Character, name: string, level: number): Character {
  const { advantages = [] } = character;
  const all = findByName(advantages, name) ? advantages : [...advantages, { name, level }];
  return {
    ...character,
    advantages: all.flatMap((held) => (!sameName(held.name, name) ? held : level === 0 ? [] : { ...held, level })),
  };
}

export function withProposedChange(character: Character, trial: ProposedChange): Character {
  switch (trial.kind) {
    case "rank":
      return withRank(character, trial.name, trial.rank);
    case "stat":
      return { ...character, stats: { ...character.stats, [trial.name]: trial.value } };
    case "advantage":
      return withAdvantage(character, trial.name, trial.level);
    case "package":
      return withPackage(character, trial.design);
  }
}

function described(trial: ProposedChange): string {
  if (trial.kind === "package") return trial.design.name;
  return `${trial.name} ${plain(trial.kind === "rank" ? trial.rank : trial.kind === "stat" ? trial.value : trial.level)}`;
}

/** Says so where packages give a higher rank than the one proposed. `after` is the character with the change made. */
export function heldByPackages({ skills }: Evaluated, trial: ProposedChange): string[] {
  if (trial.kind !== "rank") return [];
  const rank = skills.get(skillKey(trial.name))?.rank ?? 0;
  return rank > trial.rank ? [`Packages hold ${trial.name} at rank ${plain(rank)}. Remove one to go lower.`] : [];
}

function outcomeText(name: string, after: Evaluated, trial: ProposedChange): string {
  const [held] = heldByPackages(after, trial);
  if (held) return `${described(trial)} is typed for ${name}. ${held}`;
  const isGivenUp = trial.kind === "advantage" && trial.level === 0;
  return isGivenUp ? `${name} no longer has ${trial.name}.` : `${name} now has ${described(trial)}.`;
}

/** In play, awarded points pay for it. Gives a sentence on the price, if there is one. */
function draftPurchase(draft: Draft, sheet: string, before: Evaluated, after: Character): string {
  const { character, price } = paidFor(before, after);
  editCharacter(draft, sheet, () => character, { cause: price ? `Bought for ${price}` : "Changed in What to buy" });
  return price ? ` That cost ${price}.` : "";
}

export function makeChange(workbook: Workbook, sheet: string, trial: ProposedChange): Promise<string> {
  return transact(workbook, { shortHistory: true, sheets: [sheet] }, (draft, snapshot) => {
    const name = memberName(snapshot, sheet);
    draft.describe(`${described(trial)} for ${name}`);
    const { evaluated } = snapshot.character(sheet);
    const after = withProposedChange(evaluated.character, trial);
    return outcomeText(name, evaluate(after, snapshot.rules), trial) + draftPurchase(draft, sheet, evaluated, after);
  });
}

/** Refuses advice that was given for other ranks than the sheet now has. */
export function buyRanks(workbook: Workbook, sheet: string, purchases: readonly Purchase[]): Promise<string> {
  return transact(workbook, { shortHistory: true, sheets: [sheet] }, (draft, snapshot) => {
    const { evaluated } = snapshot.character(sheet);
    const stale = purchases.find(({ skill, from }) => evaluated.skills.get(skillKey(skill))?.rank !== from);
    if (stale) throw new InputError(`${stale.skill} is no longer at rank ${plain(stale.from)}. Nothing was bought.`);
    const name = memberName(snapshot, sheet);
    const ranks = listed(purchases.map(({ skill, to }) => `${skill} ${to}`));
    draft.describe(`${purchases.length > 2 ? `ranks in ${purchases.length} skills` : ranks} for ${name}`);
    return `${name} now has ${ranks}.${draftPurchase(draft, sheet, evaluated, withPurchases(evaluated, purchases))}`;
  });
}
