import type { ReactElement } from "react";
import { findEntries, GLOSSARY } from "../../../src/glossary/glossary";
import { TextField } from "../../components/fields";
import { Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { WaysIn } from "../../shell/Welcome";
import { Definitions } from "./Definitions";

export function HelpView(): ReactElement {
  const { helpBase } = usePane();
  const { values, bind } = useFields({ "Look up a word": "" });
  const query = values["Look up a word"].trim();
  const found = findEntries(query);
  return (
    <>
      <h2 className="unseen">Help</h2>
      <WaysIn />
      <h3>Reading a sheet</h3>
      <ul>
        <li>Yellow cells are yours to type in. Grey ones follow from them.</li>
        <li>Select a heading to see what it means, or a grey cell to see how it is worked out.</li>
        <li>For more room in a list, insert a whole row.</li>
        <li>Undo, at the foot of this pane, takes back what the pane last did.</li>
      </ul>
      <a href={`${helpBase}help/index.html`} target="_blank" rel="noreferrer">
        Writing your own formulas
      </a>
      <TextField {...bind("Look up a word")} placeholder="WSD, or perception" />
      {query !== "" && found.length === 0 && <p>The glossary has no such word.</p>}
      <Definitions entries={found} />
      {query === "" &&
        Object.entries(GLOSSARY).map(([topic, entries]) => (
          <Section key={topic} title={topic}>
            <Definitions entries={entries} />
          </Section>
        ))}
    </>
  );
}
