import type { ReactElement } from "react";
import { handItem, handMoney } from "../../../src/actions/campaign/handouts";
import { purseOf } from "../../../src/character/evaluate/budget";
import { quantityOf } from "../../../src/character/model/belongings";
import type { Item } from "../../../src/character/model/character";
import { isEmpty, readText } from "../../../src/input/cells";
import { attempt } from "../../../src/input/errors";
import { type Bounds, QUANTITY, WEIGHT } from "../../../src/input/limits";
import { findByName, sameName } from "../../../src/input/names";
import { exact } from "../../../src/rules/core/rounding";
import type { Member } from "../../../src/sheets/roster/member";
import { takeSnapshot } from "../../../src/workbook/snapshot";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice, Form, type Option, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { emptyFields, useFields } from "../../hooks/useFields";
import { useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";

// These cannot clash with a sheet's name, which is never empty and never holds an asterisk.
const GM = "";
const GROUP = "*";
const SUM: Bounds = { min: 0.01, max: 1_000_000_000, large: true };
const ITEM_BOXES = ["Item", "Quantity", "Pounds each", "Price each"] as const;

/** Each row of the giver's gear can be chosen, though two may share a name. */
function choicesAmong(gear: readonly Item[]): { key: string; name: string; which: number; text: string }[] {
  return gear.map((item, row) => {
    const { name, damage, leftBehind, fromPackage } = item;
    const which = gear.slice(0, row).filter((other) => sameName(other.name, name)).length;
    const details = [String(quantityOf(item)), damage, leftBehind && "left behind", fromPackage].filter(Boolean);
    return { key: which === 0 ? name : `${name}\t${which}`, name, which, text: `${name} (${details.join(", ")})` };
  });
}

interface HandoutsProps {
  members: readonly Member[];
  chosen: readonly Member[];
}

export function Handouts({ members, chosen }: HandoutsProps): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, set, number, optionalNumber } = useFields({
    From: GM,
    To: GROUP,
    ...emptyFields("Sum", ...ITEM_BOXES),
  });
  const sheetOf = (picked: string): string | undefined => members.find(({ sheet }) => sheet === picked)?.sheet;
  const from = sheetOf(values.From);
  const one = sheetOf(values.To);
  const to = one ?? (values.To === GM ? GM : GROUP);
  const { value: stock, error } = useLoaded(`stock of ${from ?? GM}`, async (view) => {
    const snapshot = await takeSnapshot(view, { sheets: from === undefined ? [] : [from] });
    const giver = from === undefined ? undefined : snapshot.character(from).evaluated;
    const { weapons, armour, gear } = snapshot.rules;
    return {
      equipment: [...weapons.rows, ...armour.rows, ...gear.rows],
      gear: giver?.character.equipment ?? [],
      purse: giver && purseOf(giver),
    };
  });
  const owned = choicesAmong(stock?.gear ?? []);
  const picked = owned.find(({ key }) => key === values.Item);
  const item = from === undefined ? values.Item : (picked?.name ?? "");
  const listed = findByName(stock?.equipment ?? [], item);
  const quantity = (): number => optionalNumber("Quantity", { ...QUANTITY, min: 0.001 }) ?? 1;
  const price = (): number => optionalNumber("Price each", { ...SUM, min: 0 }) ?? listed?.price ?? 0;

  async function giveMoney(): Promise<string> {
    const receivers = to === GROUP ? chosen.map(({ sheet }) => sheet) : [one].filter((sheet) => sheet !== undefined);
    const line = await handMoney(workbook, from, receivers, number("Sum", SUM));
    set("Sum", "");
    return line;
  }
  async function giveItem(each: number): Promise<string> {
    const given = { name: readText(item, "Item"), quantity: quantity(), weight: optionalNumber("Pounds each", WEIGHT) };
    const line = await handItem(workbook, from, one, given, { price: each, which: picked?.which });
    for (const used of ITEM_BOXES) set(used, "");
    return line;
  }

  const people = members.map(({ sheet, name }): Option => [sheet, name]);
  const total = attempt(() => exact(price() * quantity()));
  const isPriceTyped = !isEmpty(values["Price each"]);
  return (
    <>
      <Columns>
        <Choice {...bind("From")} value={from ?? GM} options={[[GM, "The GM"], ...people]} />
        <Choice {...bind("To")} value={to} options={[[GROUP, "The group"], ...people, [GM, "The GM"]]} />
      </Columns>
      <Notice intent="error">{error}</Notice>
      <Form card>
        <Columns>
          <TextField
            {...bind("Sum")}
            placeholder={stock?.purse === undefined ? "Money, such as 50" : `Has ${stock.purse}`}
          />
          <Action task={task} work={giveMoney} primary disabled={to === GROUP && chosen.length === 0}>
            {to === GROUP ? "Share it out" : "Give money"}
          </Action>
        </Columns>
      </Form>
      <Form card>
        {from === undefined ? (
          <TextField {...bind("Item")} suggestions={[...new Set(stock?.equipment.map(({ name }) => name))]} />
        ) : (
          <Choice
            {...bind("Item")}
            value={picked?.key ?? ""}
            options={[["", "Choose…"], ...owned.map(({ key, text }): Option => [key, text])]}
          />
        )}
        <Columns count={from === undefined ? 3 : 2}>
          <TextField {...bind("Quantity")} placeholder="1" />
          {from === undefined && <TextField {...bind("Pounds each")} placeholder={String(listed?.weight ?? 0)} />}
          <TextField {...bind("Price each")} placeholder={listed?.price?.toString()} />
        </Columns>
        {to === GROUP && <Hint>An item goes to one character: choose who under To.</Hint>}
        <div className="buttons">
          {!isPriceTyped && (
            <Action task={task} work={() => giveItem(0)} primary disabled={to === GROUP}>
              Give item
            </Action>
          )}
          {(isPriceTyped || total !== 0) && (
            <Action task={task} work={() => giveItem(price())} primary={isPriceTyped} disabled={to === GROUP}>
              {from === undefined ? "Buy" : "Sell"}
              {typeof total === "number" && ` for ${total}`}
            </Action>
          )}
        </div>
      </Form>
      <Outcome task={task} />
    </>
  );
}
