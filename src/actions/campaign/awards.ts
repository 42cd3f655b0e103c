import { counted, listed } from "../../input/wording";
import { exact } from "../../rules/core/rounding";
import { timestamp, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { editCharacter } from "../character/characters";
import { changeEach } from "./members";

/** Each character gets the full number of points. Returns the logged line, and a line for each character skipped. */
export function awardPoints(
  workbook: Workbook,
  sheets: readonly string[],
  points: number,
  reason: string = "",
): Promise<string> {
  return transact(workbook, { logs: true, shortHistory: true, sheets }, (draft, snapshot) => {
    const why = reason && `: ${reason}`;
    const { done: names, leftOut } = changeEach(snapshot, sheets, ({ sheet, name }) => {
      editCharacter(draft, sheet, (now) => ({ ...now, awardedPoints: exact((now.awardedPoints ?? 0) + points) }), {
        cause: `Awarded${why}`,
      });
      return name;
    });
    const line = `The GM awards ${counted(points, "point")}${names.length > 1 ? " each" : ""} to ${listed(names)}${why}.`;
    draft.describe(`awarding ${counted(points, "point")}`);
    draft.log([[timestamp(), listed(names), line]]);
    return [line, ...leftOut].join("\n");
  });
}
