import { lazy, type ReactElement, Suspense, useEffect, useState } from "react";
import { Outcome } from "../../components/feedback";
import { Section } from "../../components/layout";
import { useInSight, usePane } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";
import type { Subject } from "./share-options";

const ShareMenu = lazy(async () => ({ default: (await import("./ShareMenu")).ShareMenu }));

/** Fetches the menu when it is first unfolded. */
function OnDemand(subject: Subject): ReactElement {
  const inSight = useInSight();
  const [isWanted, setIsWanted] = useState(false);
  useEffect(() => setIsWanted((was) => was || inSight), [inSight]);
  return <Suspense>{isWanted && <ShareMenu key={subject.sheet} {...subject} />}</Suspense>;
}

/** Ctrl+P prints the character, and not the pane. */
function PrintKey({ sheet }: { sheet: string }): ReactElement {
  const { workbook, visible } = usePane();
  const task = useTask();
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!visible || event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      task.run(async () => (await import("./browser-output")).printPage(workbook, sheet));
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
  return <Outcome task={task} />;
}

/** Every way for a character, a package or the campaign to leave the workbook. */
export function Share(subject: Subject): ReactElement {
  return (
    <>
      <Section title="Share">
        <OnDemand {...subject} />
      </Section>
      {subject.kind === "character" && <PrintKey sheet={subject.sheet} />}
    </>
  );
}
