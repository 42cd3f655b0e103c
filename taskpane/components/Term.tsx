import type { ReactElement } from "react";
import { useGlossary } from "../hooks/useGlossary";

/** A label with its glossary definition as a tooltip, if it has one. */
export function Term({ label }: { label: string }): ReactElement {
  const glossary = useGlossary();
  const entry = glossary?.entryFor(label);
  if (!glossary || !entry) return <>{label}</>;
  return <abbr title={`${entry.name}. ${entry.meaning} (${glossary.chapterOf(entry)})`}>{label}</abbr>;
}
