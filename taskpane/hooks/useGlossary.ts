import { useEffect, useState } from "react";

type Glossary = typeof import("../../src/glossary/glossary");

let loaded: Glossary | undefined;

/** Undefined until it has been fetched, which the pane does not wait for. If that fails, terms simply go unexplained. */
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
