import type { ReactElement } from "react";
import { chapterOf, type Entry, titleOf } from "../../../src/glossary/glossary";

export function Definitions({ entries }: { entries: readonly Entry[] }): ReactElement {
  return (
    <>
      {entries.map((entry) => (
        <p key={entry.meaning}>
          <strong>{titleOf(entry)}.</strong> {entry.meaning} <span className="hint">{chapterOf(entry)}</span>
        </p>
      ))}
    </>
  );
}
