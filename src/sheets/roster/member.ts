import { nameKey, sameName } from "../../input/names";

export const STATUSES = ["active", "away", "dead"] as const;
export type Status = (typeof STATUSES)[number];

/** What the GM says of a character on the roster. "" is no player, or no group. */
export interface Membership {
  player: string;
  group: string;
  status: Status;
  /** The text under Attendance, if it is not one of STATUSES. The character then counts as active. */
  unknownStatus?: string;
}

export const NEWCOMER: Membership = { player: "", group: "", status: "active" };

export interface Member extends Membership {
  sheet: string;
  /** Unique among the members. Every pick list and log line uses it. */
  name: string;
  /** Such as bt_Kay. It survives a rename of the tab or the character. A copied tab has none. */
  definedName?: string;
}

/** True if `now` is the member who was read `earlier`, whatever has been renamed since. */
export const isSameMember = (earlier: Member, now: Member): boolean =>
  earlier.definedName ? earlier.definedName === now.definedName : earlier.sheet === now.sheet;

/** Tells apart characters who share a name by their tabs' names: "Kay" and "Kay 2", or "Kay (Old copy)". */
export function withDistinctNames<Named extends { sheet: string; name: string }>(all: readonly Named[]): Named[] {
  const holders = new Map<string, number>();
  for (const { name } of all) holders.set(nameKey(name), (holders.get(nameKey(name)) ?? 0) + 1);
  return all.map((one) => {
    const { name, sheet } = one;
    if (holders.get(nameKey(name)) === 1 || sameName(name, sheet)) return one;
    const tabWillDo = nameKey(sheet).startsWith(nameKey(name)) && !holders.has(nameKey(sheet));
    return { ...one, name: tabWillDo ? sheet : `${name} (${sheet})` };
  });
}

/** Those with a player come first, so that sorting the roster does not put the bandits before the party. */
export function groupsOf(members: readonly Membership[]): string[] {
  const played = members.filter(({ player }) => player !== "");
  const groups = [...played, ...members].map(({ group }) => group).filter(Boolean);
  return groups.filter((group, index) => groups.findIndex((other) => sameName(other, group)) === index);
}

/** With no group, everyone who is active. */
export function activeIn(members: readonly Member[], group: string = ""): Member[] {
  return members.filter((member) => member.status === "active" && (group === "" || sameName(member.group, group)));
}
