import { Button, FluentProvider, webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { type ReactElement, useMemo, useReducer, useState, useSyncExternalStore } from "react";
import type { Workbook } from "../src/workbook/workbook";
import { PaneContext } from "./hooks/context";
import "./pane.css";
import { CampaignView } from "./views/campaign/CampaignView";
import { CharacterView } from "./views/character/CharacterView";
import { FightView } from "./views/fight/FightView";
import { FunctionsView } from "./views/FunctionsView";
import { ImportView } from "./views/import/ImportView";
import { NewView } from "./views/new/NewView";
import { OddsView } from "./views/odds/OddsView";
import { PackagesView } from "./views/packages/PackagesView";

const VIEWS = {
  Import: ImportView,
  New: NewView,
  Character: CharacterView,
  Packages: PackagesView,
  Campaign: CampaignView,
  Fight: FightView,
  Odds: OddsView,
  Functions: FunctionsView,
};

type ViewName = keyof typeof VIEWS;

interface PaneProps {
  workbook: Workbook;
  /** Left out, the system's setting decides. */
  dark?: boolean;
  closed?: boolean;
  /** The way from this page to the site's root. */
  helpBase: string;
}

const DARK_QUERY = "(prefers-color-scheme: dark)";

function subscribeToScheme(onChange: () => void): () => void {
  const query = matchMedia(DARK_QUERY);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

export function Pane({ workbook, dark, closed = false, helpBase }: PaneProps): ReactElement {
  const [current, setCurrent] = useState<ViewName>("Import");
  // A view stays mounted once opened, so that what was typed into it survives a look at another.
  const [opened, setOpened] = useState<ViewName[]>([current]);
  const [revision, refresh] = useReducer((count: number) => count + 1, 0);
  const systemIsDark = useSyncExternalStore(subscribeToScheme, () => matchMedia(DARK_QUERY).matches);
  const contexts = useMemo(
    () => [false, true].map((visible) => ({ workbook, revision, refresh, helpBase, visible })),
    [workbook, revision, helpBase],
  );

  function open(name: ViewName): void {
    setCurrent(name);
    if (!opened.includes(name)) setOpened([...opened, name]);
  }

  return (
    <FluentProvider
      theme={(dark ?? systemIsDark) ? webDarkTheme : webLightTheme}
      className="pane"
      applyStylesToPortals={false}
    >
      <header>
        <h1 className="unseen">Bardic Tales</h1>
        <nav aria-label="Views">
          {(Object.keys(VIEWS) as ViewName[]).map((name) => (
            <Button
              key={name}
              size="small"
              appearance={name === current ? "primary" : "subtle"}
              aria-current={name === current ? "page" : undefined}
              onClick={() => open(name)}
            >
              {name}
            </Button>
          ))}
        </nav>
      </header>
      <main>
        {opened.map((name) => {
          const View = VIEWS[name];
          return (
            <PaneContext.Provider key={name} value={contexts[Number(name === current && !closed)]}>
              <div className="stack" hidden={name !== current}>
                <View />
              </div>
            </PaneContext.Provider>
          );
        })}
      </main>
    </FluentProvider>
  );
}
