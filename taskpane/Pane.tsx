import { FluentProvider, webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { type ReactElement, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { Outline, Workbook } from "../src/workbook/workbook";
import { Notice } from "./components/feedback";
import { PaneContext } from "./hooks/context";
import "./pane.css";
import { Alerts } from "./shell/Alerts";
import { Header } from "./shell/Header";
import { useNavigation } from "./shell/navigation";
import { useOnePress } from "./shell/one-press";
import { SelectedTerm } from "./shell/SelectedTerm";
import "./shell/shell.css";
import { UndoBar } from "./shell/UndoBar";
import { fetchViews, View, WorkingSign } from "./shell/views";
import { Watcher } from "./shell/watcher";
import { Welcome } from "./shell/Welcome";

interface PaneProps {
  workbook: Workbook;
  /** If omitted, the system's setting decides. */
  dark?: boolean;
  closed?: boolean;
  /** The relative path from this page to the site's root. */
  helpBase: string;
}

const DARK_QUERY = "(prefers-color-scheme: dark)";

function subscribeToScheme(onChange: () => void): () => void {
  const query = matchMedia(DARK_QUERY);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

interface ViewsProps extends PaneProps {
  watcher: Watcher;
  outline: Outline;
}

function Views({ workbook, watcher, outline, closed, helpBase }: ViewsProps): ReactElement {
  const [{ view: current, part }, open] = useNavigation(watcher, outline);
  // A view stays mounted once opened, so that its form keeps its values while another view is shown.
  const [opened, setOpened] = useState([current]);
  if (!opened.includes(current)) setOpened([...opened, current]);
  useEffect(fetchViews, []);
  const shared = { workbook, watcher, helpBase, open, part };
  return (
    <PaneContext.Provider value={{ ...shared, visible: !closed }}>
      <Header current={current} open={open} />
      <main>
        <h1 className="unseen">Bardic Tales</h1>
        <Alerts outline={outline} />
        <Welcome current={current} />
        {opened.map((name) => (
          <PaneContext.Provider key={name} value={{ ...shared, visible: name === current && !closed }}>
            <div className="view stack" hidden={name !== current}>
              <View name={name} />
            </div>
          </PaneContext.Provider>
        ))}
      </main>
      <SelectedTerm outline={outline} />
      <UndoBar />
    </PaneContext.Provider>
  );
}

function WhileWorking({ watcher }: { watcher: Watcher }): ReactElement | null {
  const working = useSyncExternalStore(watcher.subscribe, () => watcher.state.working);
  return working ? <WorkingSign /> : null;
}

export function Pane(props: PaneProps): ReactElement {
  const { workbook, dark, closed } = props;
  const watcher = useMemo(() => new Watcher(workbook), [workbook]);
  useEffect(() => (closed ? undefined : watcher.start()), [watcher, closed]);
  const outline = useSyncExternalStore(watcher.subscribe, () => watcher.state.outline);
  const error = useSyncExternalStore(watcher.subscribe, () => watcher.state.error);
  const systemIsDark = useSyncExternalStore(subscribeToScheme, () => matchMedia(DARK_QUERY).matches);
  const isDark = dark ?? systemIsDark;

  return (
    <FluentProvider
      theme={isDark ? webDarkTheme : webLightTheme}
      className="pane"
      style={{ colorScheme: isDark ? "dark" : "light" }}
      applyStylesToPortals={false}
      {...useOnePress()}
    >
      {outline ? <Views {...props} watcher={watcher} outline={outline} /> : <Notice intent="error">{error}</Notice>}
      <WhileWorking watcher={watcher} />
    </FluentProvider>
  );
}
