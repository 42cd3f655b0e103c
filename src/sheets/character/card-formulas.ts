import { STAT_FIELDS } from "../../templates/stats-block";
import { area, cellName, formula, indices, type Placed } from "../cells";
import { call, RULES_NAME } from "../function-names";
import { lookup, ref } from "../references";
import { type RulesLayout, tableColumn } from "../rules-sheet";
import { CARD_TERMS, type CardTerm, WARNING_MARK } from "../spills";
import { type CARD_HELPERS, type CARD_RESULTS, type CharacterLayout, columnOf, LABELS, statsLookup } from "./layout";

type CardCell = (typeof CARD_RESULTS)[number] | (typeof CARD_HELPERS)[number];

/** BT.CARDS spills to the right of the last helper column, from the header row. */
export function cardTermColumn({ cards }: CharacterLayout, term: CardTerm): number {
  return cards.column("Situation mod") + 1 + CARD_TERMS.indexOf(term);
}

function cardRow(layout: CharacterLayout, rules: RulesLayout, row: number): Placed[] {
  const { cards, equipment } = layout;
  const own = (header: string): string => cellName({ row, column: cards.column(header) });
  const term = (name: CardTerm): string => cellName({ row, column: cardTermColumn(layout, name) });
  const stat = (code: string): string =>
    statsLookup(layout, STAT_FIELDS.find(({ key }) => key === code)?.label ?? code);
  const [skill, weapon, situation] = [LABELS.cards, "Weapon", "Situation"].map((header) => `TRIM(${own(header)})`) as [
    string,
    string,
    string,
  ];
  const carried = (header: string): string =>
    lookup(weapon, ref(columnOf(equipment, "Item")), ref(columnOf(equipment, header)));
  const listed = (header: string): string =>
    lookup(weapon, tableColumn(rules, "Weapons", "Weapon"), tableColumn(rules, "Weapons", header));
  const whenReady = (expression: string): string => `IF(${own("Ready")},${expression},"")`;
  const [secondaries, tertiaries] = [`${term("Sec. 1")}:${term("Sec. 2")}`, `${term("Tert. 1")}:${term("Tert. 2")}`];
  const modifiers = `${own("THB")}+${term("Chance bonus")}+${own("Situation mod")}+${own("Modifiers")}-${own("Target's DEF")}`;
  const flagged = (cell: string, what: string, otherwise: string): string =>
    `IF(ISERROR(${own(cell)}),"${WARNING_MARK} Check the ${what}",${otherwise})`;
  const summary = `${skill}&IF(${own("Weapon dice")}="","",", "&${own("Weapon dice")})`;

  const formulas: Record<CardCell, string> = {
    Action: `IF(${skill}="","",${flagged("Ready", "skill", flagged("Weapon mod", "weapon", flagged("Situation mod", "situation", flagged("FSC", "modifiers", flagged("SL", "roll", summary)))))})`,
    FSC: whenReady(
      call(
        "FSC",
        term("Primary"),
        term("LVF"),
        secondaries,
        tertiaries,
        term("Gen."),
        term("Supp."),
        own("Weapon mod"),
        modifiers,
      ),
    ),
    THB: `IF(${skill}="","",IF(OR(${weapon}="",${own("Weapon type")}="mental"),0,${call("THB", stat("DEX"), stat("STR"))}+IFNA(${statsLookup(layout, "THB adjust")},0)))`,
    SPD: whenReady(
      call(
        "SPD",
        term("Speed stat"),
        term("LVF"),
        term("Primary"),
        secondaries,
        term("Gen."),
        term("SPD bonus"),
        own("SPD penalty"),
        tertiaries,
        RULES_NAME,
      ),
    ),
    INIT: whenReady(call("INIT", own("SPD"), term("INIT bonus"))),
    ACT: whenReady(call("ACT", own("SPD"), term("ACT bonus"))),
    SL: `IF(AND(${own("Ready")},${own("Roll")}<>""),${call("SL", own("FSC"), own("Roll"), own("Second roll"), "FALSE", RULES_NAME)},"")`,
    END: whenReady(term("END cost")),
    // An empty cell under a failed spill must not pass for rank 0.
    Ready: `IF(${skill}="",FALSE,IF(ISNUMBER(${term("Primary")}),TRUE,NA()))`,
    "Own weapon": `IF(${weapon}="",FALSE,IFNA(${carried("Damage")}&${carried("Difficulty")},"")<>"")`,
    "Weapon mod": `IF(${weapon}="",0,IF(${own("Own weapon")},${carried("Difficulty")},${listed("Difficulty")})+0)`,
    "Weapon type": `IF(${weapon}="","",IFNA(TRIM(${carried("Type")}&""),""))`,
    "Weapon dice": `IF(${weapon}="","",IFNA(IF(${own("Own weapon")},${carried("Damage")},${listed("Damage")})&"",""))`,
    "Situation mod": `IF(${situation}="",0,${lookup(situation, tableColumn(rules, "Situations", "Situation"), tableColumn(rules, "Situations", "Own chance"))})`,
  };
  return Object.entries(formulas).map(([header, expression]) => ({
    row,
    column: cards.column(header),
    input: formula(expression),
  }));
}

export function cardFormulas(layout: CharacterLayout, rules: RulesLayout): Placed[] {
  const { cards } = layout;
  const notes = area(cards.first, cardTermColumn(layout, "Card note"), cards.rows);
  return [
    ...indices(cards.first, cards.rows).flatMap((row) => cardRow(layout, rules, row)),
    {
      row: cards.first + cards.rows,
      column: cards.column("Action"),
      input: formula(`TEXTJOIN(" ",TRUE,${ref(notes)})`),
    },
  ];
}
