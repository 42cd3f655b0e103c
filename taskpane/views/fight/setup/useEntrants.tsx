import { type Dispatch, type ReactElement, type SetStateAction } from "react";
import { type Entrant, SIDES, startsOnOrders } from "../../../../src/actions/fight/encounters";
import { STANDARD_ORDERS } from "../../../../src/combat/state/fighter";
import { readNumber } from "../../../../src/input/cells";
import { activeIn } from "../../../../src/sheets/roster/member";
import { Notice } from "../../../components/feedback";
import { Choice, TextField } from "../../../components/fields";
import { Hint } from "../../../components/layout";
import { EVERYONE, useGroup } from "../../../hooks/useGroup";
import type { Playing } from "../OrderFields";
import { type Candidate, candidateGroups, COPIES, useCandidates } from "../useCandidates";

const GROUP = "group ";

interface Picks extends Partial<Playing> {
  /** "" means that they are not in the fight. */
  side: string;
  copies: string;
  ambush?: boolean;
}

export type Lineup = Candidate & Picks & Playing;

export interface Entrants {
  form: ReactElement;
  /** Those who take part, the party first. */
  lineup: Lineup[];
  change: (key: string, picks: Partial<Picks>) => void;
  /** In the order of `lineup`. Throws an InputError that names the field. */
  read: () => Entrant[];
}

/** What the GM has picked, by candidate. */
export type Picked = ReadonlyMap<string, Partial<Picks>>;
export type PickedState = [Picked, Dispatch<SetStateAction<Picked>>];

/** Who takes part. The party starts as a group's active members. */
export function useEntrants([picks, setPicks]: PickedState): Entrants {
  const candidates = useCandidates();
  const { all = [], members = [], problems = [] } = candidates ?? {};
  const { groups, group, choose } = useGroup(members);
  const change: Entrants["change"] = (key, changed) =>
    setPicks((was) => new Map(was).set(key, { ...was.get(key), ...changed }));

  const party = activeIn(members, group);
  const listed = all.flatMap((candidate): Lineup[] => {
    const picked = picks.get(candidate.key);
    const side = picked?.side ?? (candidate.member && party.includes(candidate.member) ? SIDES[0] : undefined);
    if (side === undefined) return [];
    return [{ ...candidate, copies: "1", onOrders: startsOnOrders(side), orders: STANDARD_ORDERS, ...picked, side }];
  });
  const lineup = SIDES.flatMap((side) => listed.filter((one) => one.side === side));
  const others = all.filter(({ key }) => !listed.some((one) => one.key === key));

  function addFoes(picked: string): void {
    const gang = picked.startsWith(GROUP) ? activeIn(members, picked.slice(GROUP.length)) : [];
    for (const { key, member } of all)
      if (key === picked || (member && gang.includes(member))) change(key, { side: SIDES[1] });
  }

  const form = (
    <>
      {candidates && all.length === 0 && <Hint>There is nobody to fight yet. Add a character first.</Hint>}
      {groups.length > 0 && (
        <Choice
          label="Party from"
          value={group}
          onChange={choose}
          options={[...groups, [EVERYONE, "Everyone active"]]}
        />
      )}
      {listed.map(({ key, name, side, copies }) => (
        <div key={key} className="entrant">
          <span aria-hidden>{name}</span>
          <Choice
            bare
            label={name}
            value={side}
            onChange={(value) => change(key, { side: value })}
            options={[...SIDES, ["", "Not in it"]]}
          />
          {side && (
            <TextField
              bare
              label={`Copies of ${name}`}
              value={copies}
              onChange={(value) => change(key, { copies: value })}
            />
          )}
        </div>
      ))}
      {others.length > 0 && (
        <Choice
          label="Add a foe"
          value=""
          onChange={addFoes}
          options={[["", "Choose…"]]}
          groups={{
            ...candidateGroups(others),
            Groups: groups.filter((name) => name !== group).map((name) => [GROUP + name, `All of ${name}`]),
          }}
        />
      )}
      <Notice intent="warning">{problems.join("\n")}</Notice>
    </>
  );
  const read = (): Entrant[] =>
    lineup.map(({ source, name, side, copies, onOrders, orders, ambush, range }) => ({
      ...source,
      side,
      copies: readNumber(copies, `Copies of ${name}`, COPIES),
      onOrders,
      orders,
      ambush,
      range,
    }));
  return { form, lineup, change, read };
}
