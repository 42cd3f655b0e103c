import type { ActionCard } from "../../character/model/character";
import { CARD_FIELDS } from "../../formats/tables/gear-fields";
import { InputError } from "../../input/errors";
import { type Area, area, cellName, formula, type Placed } from "../core/cells";
import { call } from "../core/function-names";
import type { Computed } from "../core/plan";
import { ref } from "../core/references";
import { CARD_COLUMNS, CARD_TERMS, type CardColumn, type CardTerm, COPIED_COLUMNS } from "./cards";
import { type CharacterLayout } from "./layout";
import { SUMMARY_COLUMNS } from "./summary";

/** From the cards' header to the thin row under them, so that a row inserted among them lies inside. */
export function cardColumn({ cards, marker }: CharacterLayout, column: CardColumn): Area {
  return area(cards.row, marker.column + CARD_COLUMNS.indexOf(column), cards.rows);
}

export function cardTermColumn({ cards, workings }: CharacterLayout, term: CardTerm): Area {
  return area(cards.row, workings.column + SUMMARY_COLUMNS.length + CARD_TERMS.indexOf(term), cards.rows);
}

export function formulasOfCard(layout: CharacterLayout, row: number): Placed[] {
  const shown = (column: CardColumn): string => cellName({ row, column: cardColumn(layout, column).column });
  const term = (name: CardTerm): string => cellName({ row, column: cardTermColumn(layout, name).column });
  function typed(key: keyof ActionCard): string {
    const column = layout.lists.cards.columns.get(key);
    if (column !== undefined) return cellName({ row, column });
    const label = CARD_FIELDS.find((field) => field.key === key)?.label;
    throw new InputError(`The action cards have lost their heading "${label}". Type it back where it was.`);
  }
  const stat = (key: string): string => ref(layout.linked.find((field) => field.key === key)?.typed ?? layout.title);
  // Empty on an empty card, and an error when the workings have failed.
  const whenReady = (expression: string): string =>
    `IF(ISNUMBER(${term("Primary")}),${expression},LEFT(${ref(layout.workings)},0))`;
  const secondaries = `${term("Secondary 1")}:${term("Secondary 2")}`;
  const tertiaries = `${term("Tertiary 1")}:${term("Tertiary 2")}`;
  const rules = ref(layout.facts.rules);

  const chance = [term("Primary"), term("LVF"), secondaries, tertiaries, term("General"), term("Supports")];
  const speed = [term("Speed stat"), term("LVF"), term("Primary"), secondaries, term("General")];
  const level = call("SL", shown("FSC"), typed("roll"), typed("secondRoll"), typed("doubleTime"), rules);
  const formulas: [CardColumn, string][] = [
    ["SPD", call("SPD", ...speed, term("SPD bonus"), term("SPD penalty"), tertiaries, rules)],
    ["INIT", call("INIT", shown("SPD"), term("INIT bonus"))],
    ["THB", `IF(ISNUMBER(${term("THB adjust")}),${call("THB", stat("DEX"), stat("STR"))}+${term("THB adjust")},0)`],
    ["SL", `IF(${typed("roll")}="","",${level})`],
    // THB comes in with the modifiers: read from its cell, it would make the chain to SL four calls deep.
    ["FSC", call("FSC", ...chance, term("Difficulty"), term("Modifiers"))],
  ];
  return formulas.map(([column, expression]) => ({
    row,
    column: cardColumn(layout, column).column,
    input: formula(whenReady(expression)),
  }));
}

export function cardFormulas(layout: CharacterLayout): Computed {
  const workings = ref(layout.workings);
  const copies = COPIED_COLUMNS.map(([first, ...others]) => {
    const columns = 1 + others.length;
    const source = ref({ ...cardTermColumn(layout, first), columns });
    return {
      spill: { ...cardColumn(layout, first), columns },
      input: formula(`IF(ISERROR(${workings}),${workings},IF(${source}="","",${source}))`),
    };
  });
  return {
    formulas: [
      ...copies.map(({ spill: { row, column }, input }) => ({ row, column, input })),
      ...layout.lists.cards.rows.flatMap((row) => formulasOfCard(layout, row)),
    ],
    spills: copies.map(({ spill }) => spill),
  };
}
