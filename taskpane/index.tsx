import { createRoot } from "react-dom/client";
import { associateCommands } from "./excel/commands";
import { ExcelWorkbook } from "./excel/excel-workbook";
import { Pane } from "./Pane";

/** Office gives a background colour, not the name of a theme. */
function officeIsDark(): boolean | undefined {
  const background = Office.context.officeTheme?.bodyBackgroundColor;
  return background ? parseInt(background.slice(-6, -4), 16) < 128 : undefined;
}

associateCommands();

void Office.onReady(() => {
  const root = createRoot(document.getElementById("pane") as HTMLElement);
  const workbook = new ExcelWorkbook();
  const render = (closed: boolean): void =>
    root.render(<Pane workbook={workbook} dark={officeIsDark()} closed={closed} helpBase="" />);
  render(false);
  // The shared runtime outlives the pane, and should not read sheets for a pane that nobody sees.
  void Office.addin?.onVisibilityModeChanged(({ visibilityMode }) =>
    render(visibilityMode === Office.VisibilityMode.hidden),
  );
});
