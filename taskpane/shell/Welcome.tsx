import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { usePane } from "../hooks/context";
import { useSheets } from "../hooks/useLoaded";
import { writeStored, readStored } from "./storage";
import type { ViewName } from "./navigation";

const WAYS: readonly { title: string; hint: string; view: ViewName; part?: string }[] = [
  { title: "Build a character", hint: "Pick stats and skills", view: "Add a character", part: "New" },
  { title: "Run a campaign", hint: "Roster, rolls and fights", view: "Campaign" },
  { title: "Design a package", hint: "Skills at a live price", view: "Packages" },
];

export function WaysIn(): ReactElement {
  const { open } = usePane();
  return (
    <div className="ways-in">
      {WAYS.map(({ title, hint, view, part }) => (
        <Button key={title} onClick={() => open(view, part)}>
          {title} <span className="hint">{hint}</span>
        </Button>
      ))}
    </div>
  );
}

/** Greets a first visit, until the user opens another view or closes it. */
export function Welcome({ current }: { current: ViewName }): ReactElement | null {
  const { part } = usePane();
  const sheets = useSheets();
  const isNewWorkbook = sheets.of("roster").length === 0 && sheets.of("character").length <= 1;
  const [shownOver, setShownOver] = useState(isNewWorkbook && !readStored("localStorage", "welcomed") && current);
  function close(): void {
    writeStored("localStorage", "welcomed", "yes");
    setShownOver(false);
  }
  if (shownOver && (shownOver !== current || part)) close();
  if (!shownOver) return null;
  return (
    <section className="alerts stack" aria-label="Welcome">
      <div className="spread">
        <strong>What would you like to do?</strong>
        <Button size="small" appearance="subtle" onClick={close}>
          Not now
        </Button>
      </div>
      <WaysIn />
    </section>
  );
}
