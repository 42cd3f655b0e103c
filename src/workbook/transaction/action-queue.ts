import type { Workbook } from "../workbook";

const queues = new WeakMap<Workbook, Promise<unknown>>();

/** Actions take turns, so that each sees all that the one before it did. */
export function queueAction<Result>(workbook: Workbook, work: () => Promise<Result>): Promise<Result> {
  const turn = (queues.get(workbook) ?? Promise.resolve()).then(work);
  queues.set(
    workbook,
    turn.catch(() => undefined),
  );
  return turn;
}
