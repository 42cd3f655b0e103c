import { type ReactElement, useState } from "react";
import { readMembers } from "../../../src/actions/campaign/members";
import { refreshRoster } from "../../../src/actions/campaign/roster";
import { counted } from "../../../src/input/wording";
import { activeIn, isSameMember, type Member } from "../../../src/sheets/roster/member";
import { Action, Notice, Outcome } from "../../components/feedback";
import { CheckList, Choice, Segments } from "../../components/fields";
import { Hint, Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { EVERYONE, useGroup } from "../../hooks/useGroup";
import { useLoaded, useSheets } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";
import { SampleCampaign } from "../add/SampleCampaign";
import { WorkbookTools } from "../workbook/WorkbookTools";
import "./campaign.css";
import { EndEvening } from "./EndEvening";
import { Foes } from "./Foes";
import { GroupRoll } from "./GroupRoll";
import { Handouts } from "./Handouts";
import { Health } from "./Health";
import { RestForm } from "./RestForm";
import { WithMembers } from "./WithMembers";

const TOOLS = ["Roll", "Health", "Rest", "Give", "Evening"] as const;

function Tools({ members, chosen }: { members: readonly Member[]; chosen: readonly Member[] }): ReactElement {
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("Roll");
  return (
    <>
      <Segments label="What the group does" options={TOOLS} value={tool} onChange={setTool} />
      {tool === "Rest" && <RestForm chosen={chosen} />}
      {tool === "Give" && <Handouts members={members} chosen={chosen} />}
      {tool !== "Rest" && tool !== "Give" && (
        <WithMembers chosen={chosen} show={{ Roll: GroupRoll, Health, Evening: EndEvening }[tool]} />
      )}
    </>
  );
}

function GroupPanel({ members }: { members: readonly Member[] }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const hasRoster = useSheets().of("roster").length > 0;
  const { groups, group, choose: chooseGroup } = useGroup(members);
  const [leftOut, setLeftOut] = useState<Member[]>([]);
  const active = activeIn(members, group);
  const chosen = active.filter((member) => !leftOut.some((out) => isSameMember(out, member)));
  function choose(name: string): void {
    chooseGroup(name);
    setLeftOut([]);
  }
  async function refresh(): Promise<string> {
    const added = await refreshRoster(workbook);
    return added > 0 ? `${counted(added, "character")} joined the roster.` : "Everyone is on the roster.";
  }
  return (
    <>
      <div className="chooser">
        <Choice
          bare
          label="Group"
          value={group}
          onChange={choose}
          options={[...groups, [EVERYONE, "Everyone active"]]}
        />
        <Action task={task} small primary={!hasRoster} work={refresh}>
          {hasRoster ? "Refresh roster" : "Make roster"}
        </Action>
      </div>
      <Outcome task={task} />
      {groups.length === 0 && (
        <Hint>Fill in Group and Attendance on the Roster sheet, to act for only some of the characters.</Hint>
      )}
      <Notice intent="warning">
        {active
          .filter(({ unknownStatus }) => unknownStatus)
          .map(
            ({ name, unknownStatus }) =>
              `${name} has "${unknownStatus}" under Attendance, which is not away or dead, so counts as active.`,
          )
          .join("\n")}
      </Notice>
      <details className="inline">
        <summary>
          Taking part: {chosen.length} of {active.length} active
        </summary>
        <CheckList
          legend="Untick anyone who sits this out"
          options={active.map(({ sheet, name, player }) => [sheet, player ? `${name} (${player})` : name])}
          checked={chosen.map(({ sheet }) => sheet)}
          onChange={(checked) => setLeftOut(active.filter(({ sheet }) => !checked.includes(sheet)))}
        />
      </details>
      <Tools members={members} chosen={chosen} />
    </>
  );
}

export function CampaignView(): ReactElement {
  const { value: members, error } = useLoaded("members", readMembers);
  const sheets = useSheets();
  return (
    <>
      <h2 className="unseen">Campaign</h2>
      <Notice intent="error">{error}</Notice>
      {members && members.length > 0 && <GroupPanel members={members} />}
      {sheets.ready && sheets.of("roster").length === 0 && <SampleCampaign />}
      <Section title="Foes">
        <Foes members={members ?? []} />
      </Section>
      <WorkbookTools />
    </>
  );
}
