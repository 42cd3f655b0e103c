import type { ReactElement } from "react";
import { plain } from "../../src/input/wording";
import { Term } from "./Term";

interface HealthBarProps {
  /** Such as "HTK". */
  label: string;
  left: number;
  full: number;
}

/** What is left of a pool, as figures over a bar that turns amber at a half and red at a quarter. */
export function HealthBar({ label, left, full }: HealthBarProps): ReactElement {
  const share = full > 0 ? Math.min(Math.max(left / full, 0), 1) : 0;
  const tone = share <= 0.25 ? "critical" : share <= 0.5 ? "low" : undefined;
  return (
    <div className="health">
      <span className="spread">
        <span className="hint">
          <Term label={label} />{" "}
        </span>
        <span>
          <strong>{plain(left)}</strong>/{plain(full)}
        </span>
      </span>
      <div className="gauge" aria-hidden>
        <div className={tone} style={{ width: `${share * 100}%` }} />
      </div>
    </div>
  );
}
