import { useState } from "react";
import { groupsOf, type Member } from "../../src/sheets/roster/member";

export const EVERYONE = "";

export interface GroupChoice {
  groups: string[];
  group: string;
  choose: (group: string) => void;
}

/** The chosen roster group, which defaults to the first. */
export function useGroup(members: readonly Member[]): GroupChoice {
  const groups = groupsOf(members);
  const [picked, choose] = useState<string>();
  const group = picked === EVERYONE ? EVERYONE : (groups.find((name) => name === picked) ?? groups[0] ?? EVERYONE);
  // The default is fixed once shown, so that sorting the roster does not change who is acted on.
  if (picked === undefined && group !== EVERYONE) choose(group);
  return { groups, group, choose };
}
