import { CARD_FIELDS } from "../../formats/tables/gear-fields";
import { InputError } from "../../input/errors";
import { type Area, area } from "../core/cells";
import { call } from "../core/function-names";
import { quoted, ref } from "../core/references";
import type { CharacterLayout } from "./layout";
import { CARD_COLUMNS, CARD_TERMS, type CardColumn, type CardTerm } from "./results/cards";
import { SUMMARY_COLUMNS } from "./results/summary";

/** A formula, and the area that it fills. */
export type Spill = [fills: Area, expression: string];

/** One formula fills each column, from its header to the thin row under the cards, so an inserted card just works. */
export function cardSpills({ cards, lists, workings, resultColumn, facts, linked }: CharacterLayout): Spill[] {
  const down = (column: number, columns: number = 1): Area => area(cards.row, column, cards.rows, columns);
  const place = (column: CardColumn): Area => down(resultColumn + CARD_COLUMNS.indexOf(column));
  const shown = (column: CardColumn): string => ref(place(column));
  const term = (name: CardTerm, columns?: number): string =>
    ref(down(workings.column + SUMMARY_COLUMNS.length + CARD_TERMS.indexOf(name), columns));
  function typed(key: (typeof CARD_FIELDS)[number]["key"]): string {
    const column = lists.cards.columns.get(key);
    if (column !== undefined) return ref(down(column));
    const label = CARD_FIELDS.find((field) => field.key === key)?.label;
    throw new InputError(`The action cards have lost their heading "${label}". Type it back where it was.`);
  }
  const stat = (key: string): string => ref(linked.find((field) => field.key === key)?.typed ?? workings);
  const primary = term("Primary");
  const secondaries = term("Secondary 1", 2);
  const tertiaries = term("Tertiary 1", 2);
  const rules = ref(facts.rules);

  const copied = (name: CardTerm & CardColumn): string => `IF(${term(name)}="","",${term(name)})`;
  const onEachCard = (header: CardColumn, expression: string): string =>
    `IF(ISNUMBER(${primary}),${expression},IF(${primary}="Primary",${quoted(header)},""))`;
  const chance = [primary, term("LVF"), secondaries, tertiaries, term("General"), term("Supports")];
  const speed = [term("Speed stat"), term("LVF"), primary, secondaries, term("General"), term("SPD bonus")];
  const level = call("SL", shown("FSC"), typed("roll"), typed("secondRoll"), typed("doubleTime"), rules);
  const toHit = `${call("THB", stat("DEX"), stat("STR"))}+${term("THB adjust")}`;
  const expressions: Record<CardColumn, string> = {
    // THB is passed within Modifiers. Reading it from its column would make the chain to SL four calls deep.
    FSC: onEachCard("FSC", call("FSC", ...chance, term("Difficulty"), term("Modifiers"))),
    SL: onEachCard("SL", `IF(${typed("roll")}="","",${level})`),
    SPD: onEachCard("SPD", call("SPD", ...speed, term("SPD penalty"), tertiaries, rules)),
    INIT: onEachCard("INIT", call("INIT", shown("SPD"), term("INIT bonus"))),
    ACT: copied("ACT"),
    THB: onEachCard("THB", `IF(ISNUMBER(${term("THB adjust")}),${toHit},0)`),
    Cost: copied("Cost"),
    Damage: copied("Damage"),
  };
  return CARD_COLUMNS.map((column) => [
    place(column),
    `IF(ISERROR(${ref(workings)}),${ref(workings)},${expressions[column]})`,
  ]);
}
