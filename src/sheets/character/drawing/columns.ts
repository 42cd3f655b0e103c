import { SKILL_HEADERS } from "../../../formats/tables/skill-columns";
import { widthFor } from "../../core/styles";
import type { CharacterContent, Row } from "../content";
import { RESULT_COLUMNS } from "../layout";

// The columns of a new sheet. With short names, all that is not folded fits beside the pane on a 1366 pixel screen.

/** The columns before the folded ones. */
export const IN_VIEW = SKILL_HEADERS.indexOf("Tertiary 1");
export const USED = SKILL_HEADERS.length;
export const GAP = USED + 1;
export const RESULTS = GAP + 1;
export const WORKINGS = RESULTS + RESULT_COLUMNS + 1;

const textsIn = (rows: readonly Row[], ...keys: string[]): string[] =>
  rows.flatMap((row) => keys.map((key) => String(row[key] ?? "")));

/** True if the skill list is so long that its header scrolls out of sight. */
export const isLongList = ({ skills }: CharacterContent): boolean => skills.length > 22;

/** Long names of helper skills get a smaller font, so that the chances stay on the first screen. */
export const hasLongHelpers = ({ skills }: CharacterContent): boolean =>
  textsIn(skills, "General", "Secondary 1", "Secondary 2").some(({ length }) => length > 14);
export const SMALL_FONT = 8;

/** An empty column after the results, for a long note to run on into. */
const ROOM_FOR_NOTES = 320;

export function widthsFor(content: CharacterContent): number[] {
  const { cards, skills, gear, openRows, history } = content;
  const names = [...textsIn(cards, "skill"), ...textsIn(skills, "Skill"), ...textsIn(gear, "name")];
  const scale = hasLongHelpers(content) ? SMALL_FONT / 10 : 1;
  const helper = (header: string): number => Math.max(82, Math.ceil(widthFor(textsIn(skills, header), 0) * scale));
  // These are set in a smaller type.
  const labels = Math.ceil(widthFor([...textsIn(openRows, "label"), ...textsIn(history, "skill")], 0) * 0.85);
  // The title may overflow into the next two columns, so their width is subtracted.
  const title = String(content.details.name ?? "").length * 13 - 124;
  const inputs: Record<(typeof SKILL_HEADERS)[number], number> = {
    Skill: Math.max(widthFor(names, 152), Math.min(title, 340), labels),
    Factor: widthFor(textsIn(cards, "weapon"), 84),
    Rank: 40,
    General: widthFor(textsIn(cards, "situation"), helper("General")),
    "Secondary 1": helper("Secondary 1"),
    "Secondary 2": helper("Secondary 2"),
    "Tertiary 1": helper("Tertiary 1"),
    "Tertiary 2": helper("Tertiary 2"),
    Supports: helper("Supports"),
    Packages: widthFor(
      [...textsIn(skills, "Packages"), ...textsIn(cards, "supports"), ...textsIn(gear, "fromPackage")],
      130,
      600,
    ),
    Bonus: 64,
    Speed: 56,
    "Package points": 104,
    Related: helper("Related"),
  };
  const results = [52, 44, 42, 42, 42, isLongList(content) ? 56 : 50, 46, 38, 40];
  return [...SKILL_HEADERS.map((header) => inputs[header]), 40, 6, ...results, ROOM_FOR_NOTES];
}
