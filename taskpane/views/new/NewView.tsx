import type { ReactElement } from "react";
import { Notice } from "../../components/feedback";
import { Section } from "../../components/layout";
import { NewCharacter } from "./NewCharacter";
import { NpcGenerator } from "./NpcGenerator";
import { useBuildingChoices } from "./useBuildingChoices";

export function NewView(): ReactElement {
  const choices = useBuildingChoices();
  return (
    <>
      <h2>New</h2>
      <Notice intent="error">{choices.error}</Notice>
      <Section title="Generate NPCs">
        <NpcGenerator choices={choices} />
      </Section>
      <Section title="Build a character" open>
        <NewCharacter choices={choices} />
      </Section>
    </>
  );
}
