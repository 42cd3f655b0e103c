import { Checkbox } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { isAttack } from "../../../src/character/evaluate/action";
import { TARGET_NAMES } from "../../../src/combat/report/narration";
import { bestParry, type Fighter, type Orders, TARGET_CHOICES } from "../../../src/combat/state/fighter";
import { findWord } from "../../../src/input/cells";
import { Choice, type Option } from "../../components/fields";
import { Columns } from "../../components/layout";
import { actionOption } from "./options";

export interface Playing {
  onOrders: boolean;
  orders: Orders;
}

interface OrderFieldsProps {
  value: Playing;
  onChange: (value: Playing) => void;
  /** Left out for a whole side, whose attacks differ. */
  fighter?: Fighter;
  /** Combatants who can be named, by id. */
  targets?: readonly Option[];
}

export function OrderFields({ value, onChange, fighter, targets = [] }: OrderFieldsProps): ReactElement {
  const { onOrders, orders } = value;
  const order = (changed: Partial<Orders>): void => onChange({ onOrders, orders: { ...orders, ...changed } });
  const canParry = !fighter || bestParry(fighter) !== undefined;
  return (
    <>
      <Columns>
        <Choice
          label="Played"
          value={onOrders ? "orders" : "hand"}
          onChange={(played) => onChange({ orders, onOrders: played === "orders" })}
          options={[
            ["hand", "by hand"],
            ["orders", "by orders"],
          ]}
        />
        <Choice
          label="Attack with"
          value={orders.action ?? ""}
          onChange={(action) => order({ action: action || undefined })}
          options={[["", "the main attack"], ...(fighter?.actions.filter(isAttack).map(actionOption) ?? [])]}
        />
      </Columns>
      <Choice
        label="Whom to attack"
        value={String(orders.target)}
        onChange={(target) => order({ target: findWord(target, TARGET_CHOICES) ?? Number(target) })}
        options={[...Object.entries(TARGET_NAMES), ...targets]}
      />
      <Checkbox
        label={canParry ? "Parry a blow that would land first" : "Has no skill to parry with"}
        checked={canParry && orders.parry}
        disabled={!canParry}
        onChange={() => order({ parry: !orders.parry })}
      />
    </>
  );
}
