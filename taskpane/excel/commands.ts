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

/** Registers the manifest's ribbon and right-click commands. They are functions, not URLs, as they share one page. */
export function associateCommands(): void {
  for (const tab of TABS) associate(`open${tab}`, tab);
  associate("explainCell");
}
