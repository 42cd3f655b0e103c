import type { Workbook } from "../workbook";

const queues = new WeakMap<Workbook, Promise<unknown>>();

/** Runs actions one at a time, so that each sees what the previous one wrote. */
export function queueAction<Result>(workbook: Workbook, work: () => Promise<Result>): Promise<Result> {
  const turn = (queues.get(workbook) ?? Promise.resolve()).then(work);
  queues.set(
    workbook,
    turn.catch(() => undefined),
  );
  return turn;
}
