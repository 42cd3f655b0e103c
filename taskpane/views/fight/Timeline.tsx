import type { ReactElement } from "react";
import type { Combatant } from "../../../src/combat/fight";
import { shockStateAt } from "../../../src/combat/standing";
import { isStanding, parryCounts } from "../../../src/combat/turn-order";
import { plain } from "../../../src/input/wording";
import type { OpenFight } from "../../../src/workbook/fights";
import { Hint } from "../../components/layout";

const LEAST_SPAN = 10;

function doing(combatant: Combatant): string {
  const { activity, guard } = combatant;
  if (!isStanding(combatant)) return "Down";
  const guarding = guard?.action.kind === "active defence" ? "; defending" : "";
  if (activity.phase === "ready") return `To react${guarding}`;
  if (activity.phase === "reacting") return `Reacting until ${activity.until}${guarding}`;
  const window = activity.start.action.kind === "strike" ? parryCounts(combatant) : undefined;
  return `${activity.start.action.name} lands on ${activity.until}${window ? `; parry on ${window.first} to ${window.last}` : ""}${guarding}`;
}

export function Timeline({ open: { fight, fightRules } }: { open: OpenFight }): ReactElement {
  const { count, combatants } = fight;
  const span = Math.max(
    LEAST_SPAN,
    ...combatants.map(({ activity }) => (activity.phase === "ready" ? 0 : activity.until - count)),
  );
  const stretch = (className: string, from: number, until: number): ReactElement => {
    const start = Math.max(from, count);
    return (
      <div
        className={className}
        style={{ left: `${((start - count) / span) * 100}%`, width: `${((until - start) / span) * 100}%` }}
      />
    );
  };
  return (
    <div className="stack" role="list" aria-label="Combatants">
      {combatants.map((combatant) => {
        const { id, side, fighter, activity, situations, kata } = combatant;
        const shock = shockStateAt(combatant, count, fightRules.rules);
        const window =
          activity.phase === "acting" && activity.start.action.kind === "strike" ? parryCounts(combatant) : undefined;
        const pools = [
          ["HTK", fighter.htk, combatant.wounds],
          ["POW", fighter.pow, combatant.powWounds],
          ["END", fighter.end, combatant.endSpent],
          ["MEN", fighter.men, combatant.menSpent],
        ] as const;
        const state = [
          ...pools
            .filter(([name, , lost]) => name === "HTK" || lost > 0)
            .map(([name, full, lost]) => `${name} ${plain(full - lost)}/${plain(full)}`),
          ...(shock === "alert" ? [] : [shock]),
          ...situations,
          ...(kata ? ["in kata"] : []),
        ];
        return (
          <div key={id} className="combatant" role="listitem">
            <div className="spread">
              <strong>{fighter.name}</strong>
              <span className="hint">{side}</span>
            </div>
            <div className="timeline" aria-hidden>
              {isStanding(combatant) &&
                activity.phase !== "ready" &&
                stretch(activity.phase, activity.from, activity.until)}
              {isStanding(combatant) && window && stretch("window", window.first - 1, window.last)}
            </div>
            <Hint>
              {doing(combatant)} · {state.join(" · ")}
            </Hint>
          </div>
        );
      })}
      <div className="hint" role="listitem">
        Counts {count} to {count + span}: <span className="key reacting" />
        reacting <span className="key acting" />
        acting <span className="key window" />
        parry window
      </div>
    </div>
  );
}
