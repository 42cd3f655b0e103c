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

/**
 * A change that a player is considering. It holds the final value, not a difference, so applying it twice is harmless.
 */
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

export function withProposedChange(character: Character, proposal: ProposedChange): Character {
  switch (proposal.kind) {
    case "rank":
      return withRank(character, proposal.name, proposal.rank);
    case "stat":
      return { ...character, stats: { ...character.stats, [proposal.name]: proposal.value } };
    case "advantage":
      return withAdvantage(character, proposal.name, proposal.level);
    case "package":
      return withPackage(character, proposal.design);
  }
}

function described(proposal: ProposedChange): string {
  if (proposal.kind === "package") return proposal.design.name;
  return `${proposal.name} ${plain(proposal.kind === "rank" ? proposal.rank : proposal.kind === "stat" ? proposal.value : proposal.level)}`;
}

/** Explains when packages give a higher rank than the one proposed. The character must have the change applied. */
export function heldByPackages({ skills }: Evaluated, proposal: ProposedChange): string[] {
  if (proposal.kind !== "rank") return [];
  const rank = skills.get(skillKey(proposal.name))?.rank ?? 0;
  return rank > proposal.rank ? [`Packages hold ${proposal.name} at rank ${plain(rank)}. Remove one to go lower.`] : [];
}

function outcomeText(name: string, after: Evaluated, proposal: ProposedChange): string {
  const [held] = heldByPackages(after, proposal);
  if (held) return `${described(proposal)} is typed for ${name}. ${held}`;
  const isGivenUp = proposal.kind === "advantage" && proposal.level === 0;
  return isGivenUp ? `${name} no longer has ${proposal.name}.` : `${name} now has ${described(proposal)}.`;
}

/** A character in play pays with awarded points. Returns a sentence on the price, or "" if there is none. */
function draftPurchase(draft: Draft, sheet: string, before: Evaluated, after: Character): string {
  const { character, price } = paidFor(before, after);
  editCharacter(draft, sheet, () => character, { cause: price ? `Bought for ${price}` : "Changed in What to buy" });
  return price ? ` That cost ${price}.` : "";
}

export function makeChange(workbook: Workbook, sheet: string, proposal: ProposedChange): Promise<string> {
  return transact(workbook, { shortHistory: true, sheets: [sheet] }, (draft, snapshot) => {
    const name = memberName(snapshot, sheet);
    draft.describe(`${described(proposal)} for ${name}`);
    const { evaluated } = snapshot.character(sheet);
    const after = withProposedChange(evaluated.character, proposal);
    return outcomeText(name, evaluate(after, snapshot.rules), proposal) + draftPurchase(draft, sheet, evaluated, after);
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
