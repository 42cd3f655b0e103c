import { type ReactElement, useState } from "react";
import { giveOrders, type OpenFight } from "../../../src/actions/fight/fights";
import type { Combatant } from "../../../src/combat/state/fight";
import { foesOf } from "../../../src/combat/steps/orders";
import { Action, Outcome } from "../../components/feedback";
import { Choice, Form, type Option } from "../../components/fields";
import { usePane } from "../../hooks/context";
import { type Task, useTask } from "../../hooks/useTask";
import { rangeOptions } from "./options";
import { OrderFields, type Playing } from "./OrderFields";

interface OrdersProps {
  open: OpenFight;
  /** The first stands for them all. */
  combatants: readonly [Combatant, ...Combatant[]];
  task: Task;
}

function Orders({ open, combatants, task }: OrdersProps): ReactElement {
  const { workbook } = usePane();
  const [first] = combatants;
  const alone = combatants.length === 1;
  const [playing, setPlaying] = useState<Playing>({
    onOrders: first.onOrders,
    orders: alone ? first.orders : { ...first.orders, action: undefined },
  });
  const [range, setRange] = useState<string>();
  const shoots = combatants.some(({ fighter }) => fighter.actions.some(({ missile }) => missile));
  const ids = combatants.map(({ id }) => id);
  return (
    <Form>
      <OrderFields
        value={playing}
        onChange={setPlaying}
        fighter={alone ? first.fighter : undefined}
        targets={foesOf(open.fight, first).map(({ id, fighter }) => [String(id), fighter.name])}
      />
      {shoots && (
        <Choice
          label="Shoots at range"
          value={range ?? first.range ?? ""}
          onChange={setRange}
          options={rangeOptions(open.rules)}
        />
      )}
      <div>
        <Action task={task} work={() => giveOrders(workbook, open, ids, { ...playing, range })} primary>
          Give orders
        </Action>
      </div>
    </Form>
  );
}

export function OrdersForm({ open }: { open: OpenFight }): ReactElement {
  const task = useTask();
  const { combatants } = open.fight;
  const sides = [...new Set(combatants.map(({ side }) => side))];
  const [picked, pick] = useState("");
  const chosen =
    sides.includes(picked) || combatants.some(({ id }) => String(id) === picked) ? picked : (sides.at(-1) ?? "");
  const [first, ...rest] = combatants.filter(({ id, side }) => String(id) === chosen || side === chosen);
  const single = ({ id, fighter, onOrders }: Combatant): Option => [
    String(id),
    `${fighter.name} (by ${onOrders ? "orders" : "hand"})`,
  ];
  return (
    <>
      <Choice
        label="Orders for"
        value={chosen}
        onChange={pick}
        options={[...sides.map((side): Option => [side, `All of ${side}`]), ...combatants.map(single)]}
      />
      {first && <Orders key={`${chosen} at ${open.length}`} open={open} combatants={[first, ...rest]} task={task} />}
      <Outcome task={task} />
    </>
  );
}
