import { type ReactElement, useState } from "react";
import { giveOrders, type OpenFight } from "../../../src/actions/fight/fights";
import type { Combatant } from "../../../src/combat/state/fight";
import type { NewOrders } from "../../../src/combat/steps/adjusting";
import { foesOf } from "../../../src/combat/steps/orders";
import { Action, Outcome } from "../../components/feedback";
import { Choice, Form, type Option } from "../../components/fields";
import { usePane } from "../../hooks/context";
import { type Task, useTask } from "../../hooks/useTask";
import { OrderFields } from "./OrderFields";

interface OrdersProps {
  open: OpenFight;
  /** One combatant, or a whole side. */
  combatants: readonly [Combatant, ...Combatant[]];
  task: Task;
}

function Orders({ open, combatants, task }: OrdersProps): ReactElement {
  const { workbook } = usePane();
  const [changed, setChanged] = useState<NewOrders>({});
  const ids = combatants.map(({ id }) => id);
  return (
    <Form>
      <OrderFields
        those={combatants}
        changed={changed}
        onChange={(change) => setChanged({ ...changed, ...change, orders: { ...changed.orders, ...change.orders } })}
        rules={open.rules}
        targets={foesOf(open.fight, combatants[0]).map(({ id, fighter }) => [String(id), fighter.name])}
      />
      <div>
        <Action task={task} work={() => giveOrders(workbook, open, ids, changed)} primary>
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
