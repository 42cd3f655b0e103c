import { type CSSProperties, type ReactElement, type ReactNode, useState } from "react";
import { Folded, useInSight } from "../hooks/context";
import { Term } from "./Term";

export function Section({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ReactNode;
}): ReactElement {
  const inSight = useInSight();
  const [unfolded, setUnfolded] = useState(open);
  function toggled(section: HTMLDetailsElement): void {
    setUnfolded(section.open);
    const byUser = section.firstElementChild === document.activeElement;
    if (section.open && byUser) section.scrollIntoView({ block: "nearest" });
  }
  return (
    <details open={open} onToggle={({ currentTarget }) => toggled(currentTarget)}>
      <summary>{title}</summary>
      <div className="stack">
        <Folded value={!inSight || !unfolded}>{children}</Folded>
      </div>
    </details>
  );
}

export function Columns({ count = 2, children }: { count?: number; children: ReactNode }): ReactElement {
  return (
    <div className="columns" style={{ "--columns": count } as CSSProperties}>
      {children}
    </div>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactElement {
  return <p className="hint">{children}</p>;
}

export function Bullets({ label, items }: { label: string; items: readonly string[] }): ReactElement {
  return (
    <div className="scroll" role="group" aria-label={label} tabIndex={items.length > 3 ? 0 : undefined}>
      <ul>
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </div>
  );
}

interface TableProps {
  caption?: string;
  headers?: readonly string[];
  rows: readonly (readonly ReactNode[])[];
  total?: readonly ReactNode[];
}

function tableRow([first, ...rest]: readonly ReactNode[], key: number): ReactElement {
  return (
    <tr key={key}>
      {/* A row may be named by the user, so only an abbreviation is taken for a term. */}
      <th scope="row">{typeof first === "string" && /^[A-Z]{2}/.test(first) ? <Term label={first} /> : first}</th>
      {rest.map((cell, index) => (
        <td key={index}>{cell}</td>
      ))}
    </tr>
  );
}

export function Table({ caption, headers, rows, total }: TableProps): ReactElement {
  return (
    <table>
      {caption && <caption>{caption}</caption>}
      {headers && (
        <thead>
          <tr>
            {headers.map((header) => (
              <th key={header} scope="col">
                <Term label={header} />
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>{rows.map(tableRow)}</tbody>
      {total && <tfoot>{tableRow(total, 0)}</tfoot>}
    </table>
  );
}

export function Icon({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 20 20" aria-hidden>
      {children}
    </svg>
  );
}
