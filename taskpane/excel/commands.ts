import { requestView, TABS, type ViewName } from "../shell/navigation";

function associate(command: string, view?: ViewName): void {
  Office.actions.associate(command, async (event?: Office.AddinCommands.Event) => {
    try {
      requestView(view);
      await Office.addin.showAsTaskpane();
    } finally {
      // Excel holds back the next command until this one says that it has ended.
      event?.completed();
    }
  });
}

/** What the manifest's ribbon buttons and right-click item run. They share one page, so each is a function and no address. */
export function associateCommands(): void {
  for (const tab of TABS) associate(`open${tab}`, tab);
  associate("explainCell");
}
