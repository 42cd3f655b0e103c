import { Button } from "@fluentui/react-components";
import { Component, type ComponentType, lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { messageOf } from "../../src/input/errors";
import { Notice } from "../components/feedback";
import { CharacterView } from "../views/character/CharacterView";
import type { ViewName } from "./navigation";

const loaders: (() => Promise<unknown>)[] = [];

function onDemand(load: () => Promise<ComponentType>): ReactElement {
  loaders.push(load);
  const View = lazy(async () => ({ default: await load() }));
  return <View />;
}

const VIEWS: Record<ViewName, ReactElement> = {
  Character: <CharacterView />,
  Campaign: onDemand(async () => (await import("../views/campaign/CampaignView")).CampaignView),
  Packages: onDemand(async () => (await import("../views/packages/PackagesView")).PackagesView),
  Fight: onDemand(async () => (await import("../views/fight/FightView")).FightView),
  "Add a character": onDemand(async () => (await import("../views/add/AddView")).AddView),
  "Find a function": onDemand(async () => (await import("../views/FunctionsView")).FunctionsView),
  Help: onDemand(async () => (await import("../views/help/HelpView")).HelpView),
};

/** Preloads the other views once the first is drawn, so that they still open if the connection is lost during play. */
export function fetchViews(): void {
  // A view that cannot be fetched says so when it is opened.
  void Promise.allSettled(loaders.map((load) => load()));
}

/** An error boundary, so that one failing view does not blank the whole pane. */
class Boundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(thrown: unknown): { failure: string } {
    return { failure: messageOf(thrown) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <>
        <Notice intent="error">This view could not be shown. {this.state.failure}</Notice>
        <div className="buttons">
          <Button onClick={() => this.setState({ failure: undefined })}>Try again</Button>
          <Button onClick={() => location.reload()}>Reload the pane</Button>
        </div>
      </>
    );
  }
}

export function WorkingSign(): ReactElement {
  return <div className="working" role="progressbar" aria-label="Working" />;
}

export function View({ name }: { name: ViewName }): ReactElement {
  return (
    <Boundary>
      <Suspense fallback={<WorkingSign />}>{VIEWS[name]}</Suspense>
    </Boundary>
  );
}
