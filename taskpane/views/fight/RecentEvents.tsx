import type { ReactElement } from "react";
import type { OpenFight } from "../../../src/actions/fight/fights";
import { latestOf } from "../../../src/combat/events/history";
import { Hint } from "../../components/layout";

/** What has happened since a player last decided, that decision included. */
export function Meanwhile({ open }: { open: OpenFight }): ReactElement | null {
  const latest = latestOf(open).filter(({ entry }) => entry.type !== "join");
  const decided = latest.findIndex(({ unattended }) => !unattended);
  const shown = decided < 0 ? latest : latest.slice(0, decided + 1);
  if (shown.length === 0) return null;
  return (
    <div className="scroll" role="log" aria-label="Meanwhile, latest first" tabIndex={0}>
      <ul className="happenings">
        {shown.map(({ number, count, entry, headline }) => (
          <li key={number} className={entry.type === "land" ? undefined : "hint"}>
            <strong>{count}</strong> {headline}
          </li>
        ))}
      </ul>
    </div>
  );
}

const WORKINGS_SHOWN = 8;

export function Workings({ open }: { open: OpenFight }): ReactElement {
  return (
    <>
      {latestOf(open)
        .slice(0, WORKINGS_SHOWN)
        .map(({ number, headline, working }) => (
          <div key={number}>
            {headline}
            {working.map((line, index) => (
              <Hint key={index}>{line}</Hint>
            ))}
          </div>
        ))}
    </>
  );
}
