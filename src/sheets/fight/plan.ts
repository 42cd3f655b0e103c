import { fightAfter } from "../../combat/events/history";
import { DOWN } from "../../combat/report/summary";
import type { FightContent } from "../../formats/json/schemas/fight";
import { attempt, InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { type Area, area } from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { HIDDEN_FORMAT, type Planned, SheetPlan } from "../core/plan";
import { COLORS, STYLES, TAB_COLORS, widthFor } from "../core/styles";
import { boardCells, LATEST_TITLE, MARKS, NEXT_MARK, statusPosition } from "./board";
import { DIGEST_AT, DIGEST_LABEL, digestCells } from "./digest";
import {
  BOARD_HEADERS,
  BOARD_ROW,
  boardRowsFor,
  COUNTS_SHOWN,
  type FightLayout,
  fightLayoutOf,
  LOG_COLUMNS,
  LOG_HEADERS,
} from "./layout";
import { logCells, logStyles } from "./log";
import { replayLog } from "./replay";

/** After the name and the side. */
const WIDTHS = [56, 36, 60, 24, 138, 180, ...Array<number>(COUNTS_SHOWN).fill(23), 700, 46, 100, 300];
const DIGEST_COLUMNS = 8;

const MARK_STYLES: Record<keyof typeof MARKS, { label: string; color: string; fill: string }> = {
  reacting: { label: "reacts", color: COLORS.muted, fill: "#e3e6ea" },
  acting: { label: "acts", color: "#2b6cb0", fill: "#c3dcf7" },
  window: { label: "parry", color: "#7a4b00", fill: COLORS.changed },
  landing: { label: "lands", color: "#ffffff", fill: COLORS.warning },
  guard: { label: "guard", color: "#ffffff", fill: COLORS.good },
};
const LEGEND_COLUMNS = 3;

function planLegend(plan: SheetPlan, { boardRow, firstCountColumn }: FightLayout, timeline: Area): void {
  Object.entries(MARK_STYLES).forEach(([kind, { label, color, fill }], index) => {
    const column = firstCountColumn + index * LEGEND_COLUMNS;
    const mark = MARKS[kind as keyof typeof MARKS];
    plan.row(boardRow - 1, column, [mark], { color, fill, align: "center", size: 9 });
    plan.row(boardRow - 1, column + 1, [label], { color: COLORS.muted, size: 8 });
    plan.highlight(timeline, { is: "equal to", text: mark }, color, fill);
  });
}

/** Colour comes from highlights, so that redrawing the board, and undoing that, is only a matter of cells. */
function styleBoard(plan: SheetPlan, layout: FightLayout): void {
  const { boardRow, firstCountColumn, body } = layout;
  const column = (header: (typeof BOARD_HEADERS)[number], offset: number = 0): Area =>
    area(body.row, BOARD_HEADERS.indexOf(header) + offset, body.rows);
  const timeline = area(body.row, firstCountColumn, body.rows, COUNTS_SHOWN);
  const { row, column: statusColumn } = statusPosition(layout);
  plan.style(area(row, statusColumn), { bold: true, size: 11, color: COLORS.ink });
  plan.style(area(boardRow, firstCountColumn, 1, COUNTS_SHOWN), { ...STYLES.centredHeader, bold: false, size: 8 });
  plan.style(area(boardRow, firstCountColumn), { ...STYLES.band, size: 8 });
  plan.style(timeline, { align: "center", size: 9 });
  plan.style(column("Side"), { color: COLORS.muted, size: 9 });
  plan.style(column("State"), { size: 8, wrap: true });
  plan.style(column("Doing"), { size: 9, wrap: true });
  for (const [header, color] of [
    ["HTK left", "#5cb85c"],
    ["END left", "#d9a441"],
  ] as const) {
    plan.style(column(header), { align: "right" });
    plan.style(column(header, 1), { numberFormat: HIDDEN_FORMAT });
    plan.bar(column(header, 1), color);
  }
  plan.highlight(column("Combatant"), { is: "equal to", text: LATEST_TITLE }, COLORS.brand, COLORS.brandTint);
  plan.highlight(column("State"), { is: "starting with", text: DOWN }, "#ffffff", COLORS.muted);
  plan.highlight(column("Doing"), { is: "starting with", text: NEXT_MARK });
  planLegend(plan, layout, timeline);
}

export function planFightSheet(name: string, content: FightContent, context: SheetContext): Planned {
  const replayed = attempt(() => replayLog(name, content));
  const combatants = replayed instanceof InputError ? [] : fightAfter(replayed.history).combatants;
  const logRow = BOARD_ROW + boardRowsFor(combatants.length) + 2;

  const plan = new SheetPlan(name);
  plan.heading("fight", name, "The pane draws this board from the log below.", BOARD_HEADERS.indexOf("State"));
  plan.row(BOARD_ROW, 0, BOARD_HEADERS, STYLES.header);
  plan.style(area(logRow, 0, 1, LOG_COLUMNS.Event + 1), STYLES.header);
  plan.style(area(logRow, 0, 1, 2), { align: "center" });
  // The header is merged across its columns. With a gap in the headers, Excel would sort the numbers apart from their
  // events.
  const headline = LOG_COLUMNS["What happened"];
  plan.style(area(logRow, headline, 1, LOG_COLUMNS.Working - headline), { merge: true });
  for (const header of LOG_HEADERS) plan.row(logRow, LOG_COLUMNS[header], [header]);
  plan.row(DIGEST_AT.row, DIGEST_AT.column, [DIGEST_LABEL]);
  plan.hideColumns(DIGEST_AT.column, DIGEST_COLUMNS);
  const frame = plan.cells();
  const layout = fightLayoutOf(frame);
  styleBoard(plan, layout);

  if (replayed instanceof InputError) plan.place([{ ...statusPosition(layout), input: replayed.message }]);
  else {
    plan.place(boardCells(layout, replayed.history, context.rules));
    if (replayed.last) plan.place(digestCells(frame, replayed.history, replayed.last, content.log.length));
  }
  // A formula that reads a missing sheet would make Excel ask for a file.
  const characters = context.sheetsOf("character");
  const log = content.log.map((row) => (findByName(characters, row.sheet ?? "") ? row : { ...row, sheet: undefined }));
  plan.place(logCells(layout.log, logRow + 1, log));

  const { changes, cells } = plan.finish({
    widths: [
      widthFor(
        combatants.map(({ fighter }) => fighter.name),
        100,
        200,
      ),
      widthFor(
        combatants.map(({ side }) => side),
        42,
        100,
      ),
      ...WIDTHS,
    ],
    tabColor: TAB_COLORS.fight,
    printArea: area(0, 0, logRow - 1, LOG_COLUMNS.Working),
    landscape: true,
  });
  return { changes: [...changes, ...logStyles(name, layout.log, logRow + 1, log.length)], cells };
}
