import { purseOf } from "../../character/evaluate/budget";
import { quantityOf, sharesOf, takeItem, withItem } from "../../character/model/belongings";
import { type Item, itemLabel } from "../../character/model/character";
import { InputError } from "../../input/errors";
import { listed, plain } from "../../input/wording";
import { exact } from "../../rules/core/rounding";
import type { Snapshot } from "../../workbook/snapshot";
import { timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { editCharacter } from "../character/characters";
import { memberName } from "./members";

// Whoever receives is written first, so a host that undoes half of it leaves the thing with both and never with neither.

/** A character's sheet, or undefined for the GM, who has everything and keeps no account. */
type Owner = string | undefined;

const nameOf = (snapshot: Snapshot, owner: Owner): string =>
  owner === undefined ? "the GM" : memberName(snapshot, owner);

function sentence(snapshot: Snapshot, from: Owner, what: string, to: string): string {
  return `${from === undefined ? "The GM" : memberName(snapshot, from)} gives ${what} to ${to}.`;
}

/** From a character, only the item's name and quantity count: the rest comes from the giver's sheet. */
export function handItem(workbook: Workbook, from: Owner, to: Owner, item: Item): Promise<string> {
  const sheets = [from, to].filter((sheet) => sheet !== undefined);
  return transact(workbook, { logs: true, sheets }, (draft, snapshot) => {
    if (from === to) throw new InputError("Choose someone else to give it to.");
    if (item.name === "") throw new InputError("Name the item.");
    const quantity = quantityOf(item);
    const given = from === undefined ? item : takeItem(snapshot.character(from).character, item.name, quantity).taken;
    if (to !== undefined) editCharacter(draft, to, (now) => withItem(now, given));
    if (from !== undefined) editCharacter(draft, from, (now) => takeItem(now, item.name, quantity).rest);
    const what = itemLabel(given);
    const line = sentence(snapshot, from, what, nameOf(snapshot, to));
    draft.describe(`handing over ${what}`);
    draft.log([[timestamp(), nameOf(snapshot, to ?? from), line]]);
    return line;
  });
}

/** Shares the sum equally among `to`. With nobody there, it goes to the GM. */
export function handMoney(workbook: Workbook, from: Owner, to: readonly string[], sum: number): Promise<string> {
  const sheets = from === undefined ? to : [...new Set([...to, from])];
  return transact(workbook, { logs: true, sheets }, (draft, snapshot) => {
    if (to.length <= 1 && to[0] === from) throw new InputError("Choose someone else to give it to.");
    const purseOn = (sheet: string): number => purseOf(snapshot.character(sheet).evaluated);
    if (from !== undefined && purseOn(from) < sum)
      throw new InputError(`${nameOf(snapshot, from)} has only ${plain(purseOn(from))}.`);
    const shares = sharesOf(sum, to.length);
    const purses = sheets.map((sheet) => {
      const purse = exact(purseOn(sheet) + (shares[to.indexOf(sheet)] ?? 0) - (sheet === from ? sum : 0));
      editCharacter(draft, sheet, (now) => ({ ...now, purse }));
      return `${memberName(snapshot, sheet)} ${plain(purseOn(sheet))} to ${plain(purse)}`;
    });
    const receivers = listed(to.map((sheet) => memberName(snapshot, sheet))) || nameOf(snapshot, undefined);
    const line = `${sentence(snapshot, from, plain(sum), receivers)} Purses: ${purses.join(", ")}.`;
    draft.describe(`handing over ${plain(sum)}`);
    draft.log([[timestamp(), listed(sheets.map((sheet) => memberName(snapshot, sheet))), line]]);
    return line;
  });
}
