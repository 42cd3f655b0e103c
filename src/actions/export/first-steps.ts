import { SheetPlan } from "../../sheets/core/plan";
import { STYLES, TAB_COLORS } from "../../sheets/core/styles";
import { transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";

const FIRST_STEPS = [
  "Open the Bardic Tales pane before you change anything: it is on the Home tab.",
  "Until the pane has opened, Excel does not know the BT functions, and an edit turns figures into #NAME?.",
  "If that has happened, open the pane and choose Check workbook, under Campaign.",
];

/** The first sheet of a workbook that someone else will open. `next` says what to do once the pane is open. */
export function addFirstSteps(workbook: Workbook, next: string): Promise<void> {
  return transact(workbook, {}, (draft) => {
    const plan = new SheetPlan(draft.claimSheetName("Start here"));
    plan.row(0, 0, ["Start here"], STYLES.title);
    const steps = [...FIRST_STEPS, next, "You may delete this tab."];
    steps.forEach((step, index) => plan.row(2 + index, 0, [step], { bold: index === 0 }));
    draft.add(plan.changes({ widths: [720], tabColor: TAB_COLORS.copy }));
    draft.add([{ type: "move sheet", sheet: plan.name, to: 0 }]);
    draft.show(plan.name);
  });
}
