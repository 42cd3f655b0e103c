import type { ReactElement } from "react";
import { percent } from "../../src/input/wording";

export interface Bar {
  label: string;
  share: number;
  muted?: boolean;
}

/** Built as a table, so that a screen reader gets the numbers. */
export function BarChart({ caption, bars }: { caption: string; bars: readonly Bar[] }): ReactElement {
  const longest = Math.max(...bars.map(({ share }) => share), Number.MIN_VALUE);
  return (
    <table className="chart">
      <caption>{caption}</caption>
      <tbody>
        {bars.map(({ label, share, muted }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td className="track">
              <div className={muted ? "bar muted" : "bar"} style={{ width: `${(share / longest) * 100}%` }} />
            </td>
            <td>{percent(share)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
