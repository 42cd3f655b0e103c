import type { ReactElement } from "react";
import { Table } from "../../components/layout";

interface DifferencesProps {
  caption: string;
  headers: readonly string[];
  rows: readonly (readonly string[])[];
}

/** Renders nothing if there are no rows. */
export function Differences({ caption, headers, rows }: DifferencesProps): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <div className="differences" role="group" aria-label={caption}>
      <Table caption={caption} headers={headers} rows={rows} />
    </div>
  );
}
