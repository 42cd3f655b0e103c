import type { OpenGrid } from "../open-workbook";
import { onArgumentHelp } from "./argument-help";

export const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const NOTICEABLE_MS = 400;

export function showMessage(message: string): void {
  element("cell-message").textContent = message;
}

/** Shows `doing` in the status bar if `work` takes a noticeable time. */
export async function withBusyMessage<Result>(doing: string, work: Promise<Result>): Promise<Result> {
  const sign = document.createElement("span");
  sign.textContent = doing;
  const timer = setTimeout(() => element("working").replaceChildren(sign), NOTICEABLE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    sign.remove();
  }
}

/** Shows what the argument being typed is, and that a long calculation is under way. A message lasts until the user moves on. */
export function followGrid({ api, workbook, settle }: OpenGrid): void {
  workbook.onSelectionChange(() => showMessage(""));
  onArgumentHelp(api, (help) => (element("argument-help").textContent = help));
  const showCalculation = (): void => void withBusyMessage("Calculating…", settle());
  api.getFormula().calculationStart(showCalculation);
  showCalculation();
}
