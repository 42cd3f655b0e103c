import type { ReactElement } from "react";
import { handItem, handMoney } from "../../../src/actions/campaign/handouts";
import { purseOf } from "../../../src/character/evaluate/budget";
import { quantityOf } from "../../../src/character/model/belongings";
import { readText } from "../../../src/input/cells";
import { type Bounds, COUNT, WEIGHT } from "../../../src/input/limits";
import { plain } from "../../../src/input/wording";
import type { Member } from "../../../src/sheets/roster/member";
import { takeSnapshot } from "../../../src/workbook/snapshot";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice, Form, type Option, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { emptyFields, useFields } from "../../hooks/useFields";
import { useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";

// No tab's name can be empty or hold an asterisk.
const GM = "";
const GROUP = "*";
const SUM: Bounds = { min: 0.01, max: 1_000_000_000 };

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
    ...emptyFields("Sum", "Item", "Quantity", "Pounds each"),
  });
  const sheetOf = (picked: string): string | undefined => members.find(({ sheet }) => sheet === picked)?.sheet;
  const from = sheetOf(values.From);
  const one = sheetOf(values.To);
  const to = one ?? (values.To === GM ? GM : GROUP);
  const { value: stock, error } = useLoaded(`stock of ${from ?? GM}`, async (view) => {
    const snapshot = await takeSnapshot(view, { sheets: from === undefined ? [] : [from] });
    const giver = from === undefined ? undefined : snapshot.character(from).evaluated;
    return {
      weapons: snapshot.rules.weapons.names,
      gear: giver?.character.equipment ?? [],
      purse: giver && purseOf(giver),
    };
  });
  const gear = stock?.gear ?? [];
  const item = from === undefined || gear.some(({ name }) => name === values.Item) ? values.Item : "";

  async function giveMoney(): Promise<string> {
    const receivers = to === GROUP ? chosen.map(({ sheet }) => sheet) : [one].filter((sheet) => sheet !== undefined);
    const line = await handMoney(workbook, from, receivers, number("Sum", SUM));
    set("Sum", "");
    return line;
  }
  async function giveItem(): Promise<string> {
    const line = await handItem(workbook, from, one, {
      name: readText(item, "Item"),
      quantity: optionalNumber("Quantity", { ...COUNT, min: 1 }),
      weight: optionalNumber("Pounds each", WEIGHT),
    });
    for (const used of ["Item", "Quantity", "Pounds each"] as const) set(used, "");
    return line;
  }

  const people = members.map(({ sheet, name }): Option => [sheet, name]);
  const owned = new Map(gear.map((kept) => [kept.name, `${kept.name} (${quantityOf(kept)})`]));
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
            placeholder={stock?.purse === undefined ? "Money, such as 50" : `Has ${plain(stock.purse)}`}
          />
          <Action task={task} work={giveMoney} primary disabled={to === GROUP && chosen.length === 0}>
            {to === GROUP ? "Share it out" : "Give money"}
          </Action>
        </Columns>
      </Form>
      <Form card>
        {from === undefined ? (
          <TextField {...bind("Item")} suggestions={stock?.weapons} />
        ) : (
          <Choice {...bind("Item")} value={item} options={[["", "Choose…"], ...owned]} />
        )}
        <Columns>
          <TextField {...bind("Quantity")} placeholder="1" />
          {from === undefined && <TextField {...bind("Pounds each")} placeholder="0" />}
        </Columns>
        {to === GROUP && <Hint>An item goes to one character: choose who under To.</Hint>}
        <div>
          <Action task={task} work={giveItem} primary disabled={to === GROUP}>
            Give item
          </Action>
        </div>
      </Form>
      <Outcome task={task} />
    </>
  );
}
