import { readBestiary } from "../../../src/actions/campaign/foes";
import { readMembers } from "../../../src/actions/campaign/members";
import type { Source } from "../../../src/actions/fight/encounters";
import { LIMITS } from "../../../src/input/limits";
import type { Member } from "../../../src/sheets/roster/member";
import type { Option } from "../../components/fields";
import { useLoaded } from "../../hooks/useLoaded";

export const COPIES = { min: 1, max: LIMITS.combatants, whole: true };

/** Someone who could be put in a fight. */
export interface Candidate {
  key: string;
  name: string;
  source: Source;
  member?: Member;
}

export interface Candidates {
  all: Candidate[];
  members: Member[];
  /** Rows of the Foes sheet that cannot be used, or a failure to read. */
  problems: string[];
}

export function useCandidates(): Candidates | undefined {
  const { value, error } = useLoaded("who can fight", async (workbook) => ({
    members: await readMembers(workbook),
    bestiary: await readBestiary(workbook),
  }));
  if (!value) return error ? { all: [], members: [], problems: [error] } : undefined;
  const { members, bestiary } = value;
  const all = [
    ...members.map((member) => ({
      key: `sheet ${member.sheet}`,
      name: member.name,
      source: { sheet: member.sheet },
      member,
    })),
    ...bestiary.foes.map(({ name }) => ({ key: `foe ${name}`, name, source: { foe: name } })),
  ];
  return { all, members, problems: [...bestiary.problems, ...(error ? [error] : [])] };
}

export function candidateGroups(candidates: readonly Candidate[]): Record<string, Option[]> {
  const options = (belongs: (status?: string) => boolean): Option[] =>
    candidates
      .filter(({ member }) => belongs(member?.status))
      .map(({ key, name, member }) => [
        key,
        member && member.status !== "active" ? `${name} (${member.status})` : name,
      ]);
  return {
    Characters: options((status) => status === "active"),
    "Foes sheet": options((status) => status === undefined),
    "Away or dead": options((status) => status !== undefined && status !== "active"),
  };
}
