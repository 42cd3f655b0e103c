import type { Pool } from "../../character/model/figure-names";
import { fightAfter, type History, latestOf } from "../../combat/events/history";
import { bySide, doingOf, isOver, nextToStrike, poolText, statesOf, statusOf } from "../../combat/report/summary";
import { fullOf, leftOf } from "../../combat/state/condition";
import type { Combatant, Fight } from "../../combat/state/fight";
import { isGuard } from "../../combat/state/fighter";
import { parryCounts } from "../../combat/state/guards";
import { isStanding } from "../../combat/state/turn-order";
import type { CellValue } from "../../input/cells";
import type { HouseRules } from "../../rules/house/house-rules";
import { indices, type Placed, placedRow, type Position } from "../core/cells";
import { BOARD_HEADERS, boardRowsFor, COUNTS_SHOWN, type FightLayout } from "./layout";

/** The marks on the timeline. Highlights colour them, but each is distinct without colour too. */
export const MARKS = { reacting: "·", acting: "▪", window: "○", landing: "✖", guard: "◆" } as const;
export const NEXT_MARK = "▶";
export const LATEST_TITLE = "Latest first";

function markOn(count: number, combatant: Combatant): string {
  const { activity } = combatant;
  if (activity.phase === "ready" || count > activity.until || !isStanding(combatant)) return "";
  // A delayed action is drawn like a reaction, since it has not started yet.
  if (activity.phase === "reacting" || count < activity.from) return MARKS.reacting;
  if (count === activity.until) return isGuard(activity.start.action) ? MARKS.guard : MARKS.landing;
  return count >= (parryCounts(combatant)?.first ?? Infinity) ? MARKS.window : MARKS.acting;
}

function shareLeft(combatant: Combatant, pool: Pool): number {
  const share = leftOf(combatant, pool) / Math.max(1, fullOf(combatant, pool));
  return Math.round(Math.max(0, share) * 100) / 100;
}

function combatantRow(fight: Fight, combatant: Combatant, isNext: boolean, rules: HouseRules): CellValue[] {
  return [
    combatant.fighter.name,
    combatant.side,
    ...(["HTK", "END"] as const).flatMap((pool) => [poolText(combatant, pool), shareLeft(combatant, pool)]),
    statesOf(fight, combatant, rules).join(", "),
    ...(isOver(fight)
      ? []
      : [
          `${isNext ? `${NEXT_MARK} ` : ""}${doingOf(fight, combatant)}`,
          ...indices(fight.count, COUNTS_SHOWN).map((count) => markOn(count, combatant)),
        ]),
  ];
}

export function statusPosition({ boardRow, boardColumns }: FightLayout): Position {
  return { row: Math.max(0, boardRow - 2), column: boardColumns[BOARD_HEADERS.indexOf("State")] ?? 0 };
}

/** Every cell that the board owns, the empty ones too. */
export function boardCells(layout: FightLayout, history: History, rules: HouseRules): Placed[] {
  const { boardRow, boardColumns, firstCountColumn, body } = layout;
  const fight = fightAfter(history);
  const next = nextToStrike(fight);
  const rows: CellValue[][] = [
    ...bySide(fight).map((combatant) => combatantRow(fight, combatant, next.includes(combatant), rules)),
    [LATEST_TITLE],
    ...latestOf(history).map(({ count, headline }) => [`Count ${count}:  ${headline}`]),
  ].slice(0, boardRowsFor(fight.combatants.length));
  const columns = [...boardColumns, ...indices(firstCountColumn, COUNTS_SHOWN)];
  // A narrow column has room for two digits; the status line gives the whole count.
  const counts = indices(fight.count, COUNTS_SHOWN).map((count) => count % 100);
  return [
    { ...statusPosition(layout), input: statusOf(fight) },
    ...placedRow({ row: boardRow, column: firstCountColumn }, counts),
    ...indices(0, body.rows).flatMap((offset) =>
      columns.map((column, index) => ({ row: body.row + offset, column, input: rows[offset]?.[index] ?? "" })),
    ),
  ];
}
