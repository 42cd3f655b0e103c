import type { ComponentType, ReactElement } from "react";
import { type EvaluatedMember, readEvaluatedMembers } from "../../../src/actions/campaign/members";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import type { Member } from "../../../src/sheets/roster/member";
import { Notice } from "../../components/feedback";
import { useLoaded } from "../../hooks/useLoaded";

/** More would be slow to read after each edit, and too long a list to use. */
const MOST_AT_ONCE = 40;

export interface ToolProps {
  /** At least one. */
  present: readonly EvaluatedMember[];
  rules: HouseRules;
}

interface WithMembersProps {
  chosen: readonly Member[];
  show: ComponentType<ToolProps>;
}

/** Reads the sheets of the chosen members, and shows a tool for those that can be read. */
export function WithMembers({ chosen, show: Tool }: WithMembersProps): ReactElement {
  const sheets = chosen.length > MOST_AT_ONCE ? [] : chosen.map(({ sheet }) => sheet);
  const { value, error } = useLoaded(JSON.stringify(sheets), (workbook) => readEvaluatedMembers(workbook, sheets));
  if (chosen.length === 0) return <Notice intent="info">Nobody is taking part.</Notice>;
  if (sheets.length === 0) return <Notice intent="info">Choose a group of at most {MOST_AT_ONCE} for this.</Notice>;
  const [first] = value?.done ?? [];
  return (
    <>
      <Notice intent="error">{error}</Notice>
      <Notice intent="warning">{value?.leftOut.join("\n")}</Notice>
      {value && first && <Tool present={value.done} rules={first.evaluated.rules} />}
    </>
  );
}
