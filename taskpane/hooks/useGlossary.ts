import { useEffect, useState } from "react";

type Glossary = typeof import("../../src/glossary/glossary");

let loaded: Glossary | undefined;

/** Undefined until the glossary has loaded. If loading fails, terms just have no tooltips. */
export function useGlossary(): Glossary | undefined {
  const [glossary, setGlossary] = useState(loaded);
  useEffect(() => {
    if (!glossary)
      import("../../src/glossary/glossary").then(
        (fetched) => setGlossary((loaded = fetched)),
        () => undefined,
      );
  }, [glossary]);
  return glossary;
}
