import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { harmEach } from "../../../src/actions/character/health";
import type { Condition } from "../../../src/character/model/character";
import { type Harm, HARM_KINDS, shockDue } from "../../../src/character/play/harm";
import { isEmpty } from "../../../src/input/cells";
import { InputError } from "../../../src/input/errors";
import { averageOf, freshDie, readDice } from "../../../src/rules/core/dice";
import { Action, Outcome, scrollIntoSight } from "../../components/feedback";
import { Choice, TextField } from "../../components/fields";
import { HealthBar } from "../../components/HealthBar";
import { Columns } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";
import { GroupDice } from "./GroupRoll";
import type { ToolProps } from "./WithMembers";

const BODY = "HTK and END";
const MIND = "POW and MEN";

export function Health({ present, rules }: ToolProps): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind } = useFields({ Amount: "", Pools: BODY });
  const [absorbed, setAbsorbed] = useState(false);
  const mental = values.Pools === MIND;
  // Who needs a shock save is worked out from the current sheets, so that Undo removes the prompt.
  const [hurt, setHurt] = useState<{ pool: "HTK" | "POW"; before: Map<string, Condition> }>();
  const shocked = present.filter(({ sheet, evaluated }) => {
    const before = hurt?.before.get(sheet);
    return hurt && before && shockDue(evaluated, before, hurt.pool);
  });

  async function apply(kind: Harm["kind"], sheets: readonly string[]): Promise<string> {
    if (isEmpty(values.Amount)) throw new InputError("Type an amount first, such as 5 or 2d6.");
    const dice = readDice(values.Amount, "The amount");
    if (averageOf(dice) <= 0) throw new InputError("The amount must be more than 0.");
    const lines = await harmEach(workbook, sheets, { kind, mental, absorbed }, dice, freshDie());
    const struck = present.filter(({ sheet }) => kind === "Damage" && sheets.includes(sheet));
    const before = new Map(struck.map(({ sheet, evaluated }) => [sheet, evaluated.character]));
    setHurt({ pool: mental ? "POW" : "HTK", before });
    return lines.join("\n");
  }
  const buttons = (name: string, sheets: readonly string[]): ReactElement => (
    <div className="harm-buttons">
      {HARM_KINDS.map((kind) => (
        <Action key={kind} task={task} small label={`${kind} ${name}`} work={() => apply(kind, sheets)}>
          {kind}
        </Action>
      ))}
    </div>
  );

  return (
    <>
      <Columns>
        <TextField {...bind("Amount")} placeholder="5, or 2d6" />
        <Choice {...bind("Pools")} options={[BODY, MIND]} />
      </Columns>
      <Checkbox
        label="Take absorption off damage"
        checked={absorbed}
        onChange={(_, { checked }) => setAbsorbed(checked === true)}
      />
      {present.map(({ sheet, name, evaluated: { figures } }) => (
        <div key={sheet} className="member">
          <div className="spread">
            <strong>{name}</strong>
            {buttons(name, [sheet])}
          </div>
          <Columns>
            {(mental ? (["POW", "MEN"] as const) : (["HTK", "END"] as const)).map((pool) => (
              <HealthBar key={pool} label={pool} left={figures.value(`${pool} left`)} full={figures.value(pool)} />
            ))}
          </Columns>
        </div>
      ))}
      {present.length > 1 && (
        <div className="member spread">
          <strong>Everyone</strong>
          {buttons(
            "everyone",
            present.map(({ sheet }) => sheet),
          )}
        </div>
      )}
      <Outcome task={task} />
      {shocked.length > 0 && (
        <div key={task.successes} className="card" ref={scrollIntoSight}>
          <GroupDice
            present={shocked}
            rules={rules}
            form={{ request: () => ({ what: "SYS save", shockTo: hurt?.pool }) }}
            button="Roll shock save"
            caption="System shock"
          />
        </div>
      )}
    </>
  );
}
