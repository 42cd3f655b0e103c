import type { Pool } from "../../character/model/figure-names";
import { LIMITS } from "../../input/limits";
import { type Link, summaryOf } from "../character/link";
import type { Style } from "../core/changes";
import { COLORS, STYLES } from "../core/styles";
import type { ListingLayout } from "../listing/listing";

export const ROSTER_TITLE = "Roster";
export const ROSTER_HINT =
  "A name opens its sheet. Sort and filter as you like. Player, notes and more figures are to the right.";
export const CHARACTER_HEADER = "Character";
/** The keys of these columns. Files say Status, but the sheet says Attendance, since Status is also an advantage. */
export const MEMBER_KEYS = { group: "Group", status: "Status", player: "Player" } as const;
export const STATUS_HEADER = "Attendance";

/** The rows of deleted characters may stay, so there is room for more rows than characters. */
export const ROSTER_ROWS = LIMITS.characters * 2;

interface RosterColumn {
  key: string;
  width: number;
  style: Style;
  /** The title over this column and those that follow. */
  band?: string;
  /** The colour of a bar that shows a share. */
  bar?: string;
  /** Absent for a column that the GM fills in. */
  expression?: (link: Link) => string;
}

type SummaryKey = Parameters<typeof summaryOf>[1];

const figure = (key: string, shown: SummaryKey, width: number = 36, style: Style = STYLES.result): RosterColumn => ({
  key,
  width,
  style,
  expression: (link) => summaryOf(link, shown),
});

const input = (key: string, width: number): RosterColumn => ({ key, width, style: STYLES.input });

function pool(key: Pool, band: string, bar: string): RosterColumn[] {
  return [
    { ...figure(`${key} left`, `${key} left`, 36, { ...STYLES.keyResult, align: "right" }), band },
    figure(key, key, 38, { ...STYLES.textResult, color: COLORS.muted, numberFormat: '"/ "0' }),
    {
      key: `${key} %`,
      width: 40,
      style: { ...STYLES.result, size: 8, numberFormat: "0%" },
      bar,
      expression: (link) => `MAX(0,${summaryOf(link, `${key} left`)})/MAX(1,${summaryOf(link, key)})`,
    },
  ];
}

/** The columns after the name. Those up to FSC fit beside the pane on a laptop's screen. */
export const ROSTER_COLUMNS: readonly RosterColumn[] = [
  ...pool("HTK", "Hits to kill", "#a9dbab"),
  ...pool("POW", "Power", "#d3c5ef"),
  ...pool("END", "Endurance", "#b0d2f3"),
  ...pool("MEN", "Mental END", "#a5dfda"),
  { ...figure("Penalty", "Penalty", 52), band: "In a fight" },
  figure("DEF", "DEF"),
  figure("PER passive", "PER passive", 54),
  figure("Main attack", "Main attack", 120, STYLES.textResult),
  figure("FSC", "Main chance"),
  { ...input(MEMBER_KEYS.group, 76), band: "Yours" },
  input(MEMBER_KEYS.status, 78),
  input(MEMBER_KEYS.player, 90),
  { ...input("Notes", 300), style: { ...STYLES.input, wrap: true } },
  { ...figure("Purse", "Purse", 60), band: "More figures" },
  figure("MDF", "MDF"),
  figure("PAB", "PAB"),
  figure("MAB", "MAB"),
  figure("MPR passive", "MPR passive", 54),
  figure("MAP passive", "MAP passive", 54),
  figure("Role", "Role", 54),
  figure("Skill points left", "ISL left", 76),
  figure("Problems", "Problems", 70),
];

export const OWN_BAND = "Your own columns";

export interface RosterLayout extends ListingLayout {
  /** The keys of the columns that hold formulas. */
  computed: readonly string[];
}

export const ROSTER_LAYOUT: RosterLayout = {
  headings: [
    CHARACTER_HEADER,
    ...ROSTER_COLUMNS.map(({ key }) => ({ key, label: key === MEMBER_KEYS.status ? STATUS_HEADER : key })),
  ],
  computed: ROSTER_COLUMNS.flatMap(({ key, expression }) => (expression ? key : [])),
  labels: [ROSTER_TITLE, ROSTER_HINT, OWN_BAND, ...ROSTER_COLUMNS.flatMap(({ band }) => band ?? [])],
};
