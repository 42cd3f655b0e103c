import { Button } from "@fluentui/react-components";
import { lazy, type ReactElement, Suspense } from "react";
import { membersIn } from "../../../src/actions/campaign/members";
import { goTo } from "../../../src/actions/character/arrange";
import { allProblems } from "../../../src/sheets/core/spills";
import { takeSnapshot } from "../../../src/workbook/snapshot";
import { CharacterStatus } from "../../components/CharacterSummary";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint, Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useChosenSheet, useLoaded, useSheets } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";
import { Share } from "../share/Share";
import { Arrange } from "./Arrange";
import { DiceRoller } from "./DiceRoller";
import { Experience } from "./Experience";
import { Explanation } from "./Explanation";

// These sections start folded, so their large dependencies are loaded on demand.
const WhatToBuy = lazy(async () => ({ default: (await import("./WhatToBuy")).WhatToBuy }));
const BestAttack = lazy(async () => ({ default: (await import("./BestAttack")).BestAttack }));
const TakenPackages = lazy(async () => ({ default: (await import("./TakenPackages")).TakenPackages }));

const PARTS = ["Skills", "Gear", "Saves"] as const;

function Details({ sheet }: { sheet: string }): ReactElement {
  const { value, error } = useLoaded(sheet, async (workbook) => {
    const read = (await takeSnapshot(workbook, { sheets: [sheet] })).character(sheet);
    return { read, problems: allProblems(read, read.evaluated) };
  });
  if (!value) return <Notice intent="error">{error}</Notice>;
  const { read, problems } = value;
  const subject = { sheet, evaluated: read.evaluated };
  return (
    <>
      <Notice intent="error">{error}</Notice>
      <Explanation read={read} />
      <div className="card stack">
        <CharacterStatus evaluated={read.evaluated} problems={problems} />
      </div>
      <Section title="Roll dice" open>
        <DiceRoller {...subject} />
      </Section>
      <Section title="What to buy">
        <Suspense>
          <WhatToBuy {...subject} />
        </Suspense>
      </Section>
      <Section title="Best attack">
        <Suspense>
          <BestAttack sheet={sheet} />
        </Suspense>
      </Section>
      <Section title="Experience and history">
        <Experience {...subject} />
      </Section>
      <Section title="Sort skills, show columns">
        <Arrange sheet={sheet} />
      </Section>
      <Section title="Packages taken">
        <Suspense>
          <TakenPackages {...subject} />
        </Suspense>
      </Section>
      <Share kind="character" sheet={sheet} />
    </>
  );
}

export function CharacterView(): ReactElement {
  const { workbook, open } = usePane();
  const task = useTask();
  const sheets = useSheets();
  const [sheet, choose] = useChosenSheet(sheets, "character");
  const { value: members } = useLoaded("names", async (view) => membersIn(await takeSnapshot(view)));
  const nameOf = (tab: string): string => members?.find((member) => member.sheet === tab)?.name ?? tab;
  return (
    <>
      <h2 className="unseen">Character</h2>
      <Notice intent="error">{sheets.error}</Notice>
      {sheet === undefined ? (
        <>
          <Hint>There are no characters yet.</Hint>
          <Button appearance="primary" onClick={() => open("Add a character")}>
            Add the first one
          </Button>
        </>
      ) : (
        <>
          <div className="chooser">
            <Choice
              bare
              label="Character sheet"
              value={sheet}
              onChange={choose}
              options={sheets.of("character").map((tab) => [tab, nameOf(tab)])}
            />
            {PARTS.map((part) => (
              <Action
                key={part}
                small
                task={task}
                label={`Go to ${part.toLowerCase()}`}
                work={() => goTo(workbook, sheet, part)}
              >
                {part}
              </Action>
            ))}
          </div>
          <Outcome task={task} />
          <Details key={sheet} sheet={sheet} />
        </>
      )}
    </>
  );
}
