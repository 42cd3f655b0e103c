import { followingTheRules } from "../../../formats/older/gear-version-1";
import { area } from "../../core/cells";
import type { SheetContext } from "../../core/descriptor";
import { type Planned, SheetPlan } from "../../core/plan";
import { ref } from "../../core/references";
import { TAB_COLORS } from "../../core/styles";
import type { CharacterContent, Row } from "../content";
import { characterFormulas } from "../formulas";
import type { ListName } from "../inputs";
import { characterLayoutOf, RESULT_COLUMNS } from "../layout";
import { namedAreas } from "../link";
import { placedContent } from "../placing";
import { IN_VIEW, RESULTS, USED, widthsFor } from "./columns";
import { drawDetails, drawFigureList, drawNotes } from "./details";
import { addDropDowns } from "./drop-downs";
import { drawCards, drawGear, drawHistory, drawSkills } from "./lists";
import { drawTopRows, FROZEN_ROWS } from "./top-rows";

const ROOM: Record<ListName, { least: number; spare: number }> = {
  cards: { least: 5, spare: 1 },
  skills: { least: 12, spare: 5 },
  gear: { least: 8, spare: 4 },
  openRows: { least: 6, spare: 5 },
  history: { least: 3, spare: 3 },
};

export function planCharacterSheet(name: string, given: CharacterContent, context: SheetContext): Planned {
  const gear = given.hasCopiedWeapons
    ? given.gear.map((item): Row => followingTheRules(item, context.rules))
    : given.gear;
  const content = { ...given, gear };
  const rowsFor = (list: ListName): number => Math.max(ROOM[list].least, content[list].length + ROOM[list].spare);
  const plan = new SheetPlan(name);
  let row = drawCards(plan, drawTopRows(plan), rowsFor("cards"));
  row = drawSkills(plan, row, rowsFor("skills"), content);
  row = drawGear(plan, row, rowsFor("gear"));
  // The history starts below the figures too, so that deleting its rows takes none of them.
  row = drawNotes(plan, drawDetails(plan, row, rowsFor("openRows")), drawFigureList(plan, row));
  row = drawHistory(plan, row, rowsFor("history"));
  plan.fold("columns", IN_VIEW, USED - IN_VIEW);

  const frame = plan.cells();
  const layout = characterLayoutOf(frame);
  plan.place(placedContent(content, layout, frame));
  plan.place(characterFormulas(frame).formulas);
  plan.highlightWarnings(area(layout.cards.row, RESULTS, layout.stats.row - layout.cards.row - 1, RESULT_COLUMNS));
  addDropDowns(plan, layout, context);
  for (const [defined, covered] of namedAreas(layout, context.namesFor(name, String(content.details.name ?? name))))
    plan.defineName(defined, ref(covered, name));
  return plan.finish({
    widths: widthsFor(content),
    frozenRows: FROZEN_ROWS,
    tabColor: TAB_COLORS.character,
    printArea: area(0, 0, row, RESULTS + RESULT_COLUMNS),
  });
}
