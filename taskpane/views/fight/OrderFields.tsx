import { Checkbox } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { isAttack } from "../../../src/character/evaluate/action";
import { TARGET_NAMES } from "../../../src/combat/report/narration";
import { bestParry, type Fighter, type Orders, TARGET_CHOICES } from "../../../src/combat/state/fighter";
import type { NewOrders } from "../../../src/combat/steps/adjusting";
import { findWord } from "../../../src/input/cells";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { Choice, type Option } from "../../components/fields";
import { Columns } from "../../components/layout";
import { rangeOptions } from "../../components/rolling/options";
import { actionOption } from "./options";

export interface Playing {
  onOrders: boolean;
  orders: Orders;
  range?: string;
}

interface OrderFieldsProps {
  /** One combatant or several, with the orders that they have now. */
  those: readonly (Playing & { fighter: Fighter })[];
  /** What has been changed in the form and not yet given. */
  changed?: NewOrders;
  /** Called with only the field that changed. */
  onChange: (change: NewOrders) => void;
  rules: HouseRules;
  /** Combatants who can be named, by id. */
  targets?: readonly Option[];
}

const MIXED = "(mixed)";

export function OrderFields({ those, changed = {}, onChange, rules, targets = [] }: OrderFieldsProps): ReactElement {
  /** A drop-down that shows the combatants' common value, or says that they differ. */
  function choice(
    label: string,
    valueOf: (playing: Playing) => string,
    options: Option[],
    set: (value: string) => NewOrders,
  ): ReactElement {
    const values = new Set(shown.map(valueOf));
    const [value = ""] = values.size > 1 ? [MIXED] : values;
    const all: Option[] = value === MIXED ? [[MIXED, "as each has it"], ...options] : options;
    return <Choice label={label} value={value} options={all} onChange={(picked) => onChange(set(picked))} />;
  }
  const shown = those.map((one) => ({ ...one, ...changed, orders: { ...one.orders, ...changed.orders } }));
  const attacks = those.flatMap(({ fighter }) => fighter.actions.filter(isAttack));
  const attackOptions = those.length === 1 ? attacks.map(actionOption) : [...new Set(attacks.map(({ name }) => name))];
  const parrying = shown.filter(({ fighter }) => bestParry(fighter)).map(({ orders }) => orders.parry);
  const allParry = parrying.length > 0 && parrying.every(Boolean);
  return (
    <>
      <Columns>
        {choice(
          "Played",
          ({ onOrders }) => (onOrders ? "by orders" : "by hand"),
          ["by hand", "by orders"],
          (played) => ({ onOrders: played === "by orders" }),
        )}
        {choice(
          "Attack with",
          ({ orders }) => orders.action ?? "",
          [["", "the main attack"], ...attackOptions],
          (action) => ({ orders: { action } }),
        )}
        {choice(
          "Whom to attack",
          ({ orders }) => String(orders.target),
          [...Object.entries(TARGET_NAMES), ...targets],
          (target) => ({ orders: { target: findWord(target, TARGET_CHOICES) ?? Number(target) } }),
        )}
        {attacks.some(({ missile }) => missile) &&
          choice(
            "Shoots at range",
            ({ range }) => range ?? "",
            rangeOptions(rules),
            (range) => ({ range }),
          )}
      </Columns>
      <Checkbox
        label={parrying.length > 0 ? "Parry a blow that would land first" : "Has no skill to parry with"}
        checked={allParry || (parrying.some(Boolean) && "mixed")}
        disabled={parrying.length === 0}
        onChange={() => onChange({ orders: { parry: !allParry } })}
      />
    </>
  );
}
