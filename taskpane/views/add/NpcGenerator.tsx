import { type ReactElement, useState } from "react";
import { addCharacters } from "../../../src/actions/character/characters";
import { generateNpcs } from "../../../src/character/library/npc";
import { readText, readWord } from "../../../src/input/cells";
import { LIMITS, SEED } from "../../../src/input/limits";
import { listed } from "../../../src/input/wording";
import { CAMPAIGNS } from "../../../src/rules/building/pools";
import type { Progress } from "../../../src/workbook/transaction/commit";
import { Action, Outcome } from "../../components/feedback";
import { Choice, Form, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import type { BuildingChoices } from "../../hooks/useBuildingChoices";
import { useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";
import { PackageList, tickedAmong } from "./PackageList";

export function NpcGenerator({ choices }: { choices: BuildingChoices }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, number, set } = useFields({
    "NPC name": "Guard",
    "NPC level": CAMPAIGNS[0] as string,
    "How many": "1",
    Seed: "1",
  });
  const [packages, setPackages] = useState<string[]>([]);
  const campaign = readWord(values["NPC level"], "NPC level", CAMPAIGNS);
  const offered = choices.packagesFor({ campaign, role: "NPC" });

  async function generate(onProgress: Progress): Promise<string> {
    const order = {
      name: readText(values["NPC name"], "NPC name", LIMITS.nameLength - 4) || "NPC",
      campaign,
      packages: tickedAmong(offered, packages),
      count: number("How many", { min: 1, max: LIMITS.characters, whole: true }),
      seed: number("Seed", SEED),
    };
    const sheets = await addCharacters(workbook, generateNpcs(order, choices.rules), onProgress);
    // Move the seed on, so that the next batch is different.
    set("Seed", String((order.seed + order.count) % SEED.max));
    return `Added ${sheets.length > 5 ? `${sheets.length} NPCs` : listed(sheets)}.`;
  }

  return (
    <Form>
      <Columns>
        <TextField {...bind("NPC name")} />
        <Choice {...bind("NPC level")} options={CAMPAIGNS} />
        <TextField {...bind("How many")} />
        <TextField {...bind("Seed")} />
      </Columns>
      <PackageList
        legend="NPC packages"
        offered={offered}
        ticked={packages}
        onChange={setPackages}
        rules={choices.rules}
      />
      <Hint>
        The same seed gives the same NPCs, so it moves on after each batch. Spare points go on the packages' skills.
      </Hint>
      <div>
        <Action task={task} work={generate} primary>
          Generate
        </Action>
      </div>
      <Outcome task={task} />
    </Form>
  );
}
