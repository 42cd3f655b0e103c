import { purseOf } from "../../character/evaluate/budget";
import { quantityOf, sharesOf, takeItem, withItem } from "../../character/model/belongings";
import { type Character, type Item, itemLabel } from "../../character/model/character";
import { InputError } from "../../input/errors";
import { listed } from "../../input/wording";
import { exact } from "../../rules/core/rounding";
import type { Snapshot } from "../../workbook/snapshot";
import { type Draft, timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { editCharacter } from "../character/characters";
import { memberName } from "./members";

// The receiver's sheet is written first. If the host undoes only half, the item is then duplicated rather than lost.

/** A character's sheet name, or undefined for the GM, whose money and gear are unlimited. */
type Owner = string | undefined;

const nameOf = (snapshot: Snapshot, owner: Owner): string =>
  owner === undefined ? "the GM" : memberName(snapshot, owner);

const subjectOf = (snapshot: Snapshot, owner: Owner): string =>
  owner === undefined ? "The GM" : memberName(snapshot, owner);

const purseOn = (snapshot: Snapshot, sheet: string): number => purseOf(snapshot.character(sheet).evaluated);

function checkCanPay(snapshot: Snapshot, payer: Owner, sum: number): void {
  if (payer !== undefined && sum > 0 && purseOn(snapshot, payer) < sum)
    throw new InputError(`${nameOf(snapshot, payer)} has only ${purseOn(snapshot, payer)}.`);
}

/** Adds `gain` to a purse, in the same edit as `change`. Returns text such as "Kay 10 to 61". */
function draftPurse(
  draft: Draft,
  sheet: string,
  gain: number,
  cause: string,
  change = (now: Character): Character => now,
): string {
  const was = purseOn(draft.snapshot, sheet);
  const purse = exact(was + gain);
  editCharacter(draft, sheet, (now) => (gain === 0 ? change(now) : { ...change(now), purse }), { cause });
  return `${memberName(draft.snapshot, sheet)} ${was} to ${purse}`;
}

export interface SaleTerms {
  /** The price of one item, which the receiver pays to the giver. */
  price?: number;
  /** Which of the giver's rows of that name, from 0. */
  which?: number;
}

/** From a character, only the item's name and quantity count: the rest comes from the giver's sheet. */
export function handItem(
  workbook: Workbook,
  from: Owner,
  to: Owner,
  item: Item,
  { price = 0, which }: SaleTerms = {},
): Promise<string> {
  const sheets = [from, to].filter((sheet) => sheet !== undefined);
  return transact(workbook, { logs: true, shortHistory: true, sheets }, (draft, snapshot) => {
    if (from === to) throw new InputError("Choose someone else to give it to.");
    if (item.name === "") throw new InputError("Name the item.");
    const takenFrom = (giver: Character): ReturnType<typeof takeItem> =>
      takeItem(giver, item.name, quantityOf(item), which);
    const given = from === undefined ? item : takenFrom(snapshot.character(from).character).taken;
    const what = itemLabel(given);
    const total = exact(price * quantityOf(item));
    checkCanPay(snapshot, to, total);
    const purses = [
      to !== undefined && draftPurse(draft, to, -total, `Bought ${what}`, (now) => withItem(now, given)),
      from !== undefined && draftPurse(draft, from, total, `Sold ${what}`, (now) => takenFrom(now).rest),
    ].filter(Boolean);
    const line =
      total > 0
        ? `${subjectOf(snapshot, from)} sells ${what} to ${nameOf(snapshot, to)} for ${total}. Purses: ${purses.join(", ")}.`
        : `${subjectOf(snapshot, from)} gives ${what} to ${nameOf(snapshot, to)}.`;
    draft.describe(`${total > 0 ? "the sale of" : "handing over"} ${what}`);
    draft.log([[timestamp(), nameOf(snapshot, to ?? from), line]]);
    return line;
  });
}

/** Shares the sum equally among `to`. If `to` is empty, the money goes to the GM. */
export function handMoney(workbook: Workbook, from: Owner, to: readonly string[], sum: number): Promise<string> {
  const sheets = from === undefined ? to : [...new Set([...to, from])];
  return transact(workbook, { logs: true, shortHistory: true, sheets }, (draft, snapshot) => {
    if (to.length <= 1 && to[0] === from) throw new InputError("Choose someone else to give it to.");
    checkCanPay(snapshot, from, sum);
    const shares = sharesOf(sum, to.length);
    const receivers = listed(to.map((sheet) => memberName(snapshot, sheet))) || nameOf(snapshot, undefined);
    const purses = sheets.map((sheet) => {
      const gain = (shares[to.indexOf(sheet)] ?? 0) - (sheet === from ? sum : 0);
      const received = from === undefined ? "From the GM" : "From another character";
      return draftPurse(draft, sheet, gain, sheet === from ? "Given away" : received);
    });
    const line = `${subjectOf(snapshot, from)} gives ${sum} to ${receivers}. Purses: ${purses.join(", ")}.`;
    draft.describe(`handing over ${sum}`);
    draft.log([[timestamp(), listed(sheets.map((sheet) => memberName(snapshot, sheet))), line]]);
    return line;
  });
}
