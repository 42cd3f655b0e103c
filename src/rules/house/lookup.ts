import { InputError } from "../../input/errors";

/** The rows of one table of the Rules sheet. A row that cannot be read is an error only to whoever asks for it. */
export class Lookup<Row extends { name: string }> {
  readonly rows: readonly Row[];
  /** What is wrong with the table, in words. */
  readonly faults: readonly string[];
  private readonly byKey = new Map<string, Row | InputError>();

  constructor(
    title: string,
    entries: readonly { name: string; row: Row | InputError }[],
    private readonly keyOf: (name: string) => string,
  ) {
    const faults: string[] = [];
    for (const { name, row } of entries) {
      if (row instanceof InputError) faults.push(row.message);
      if (this.has(name)) faults.push(`${title} on the Rules sheet has "${name}" twice; the first row counts.`);
      else this.byKey.set(keyOf(name), row);
    }
    this.faults = faults;
    this.rows = [...this.byKey.values()].filter((row): row is Row => !(row instanceof InputError));
  }

  get names(): string[] {
    return this.rows.map(({ name }) => name);
  }

  has(name: string): boolean {
    return this.byKey.has(this.keyOf(name));
  }

  /** For looking over all of a character's skills, where one bad row must not stop the rest. */
  findUsable(name: string): Row | undefined {
    const row = this.byKey.get(this.keyOf(name));
    return row instanceof InputError ? undefined : row;
  }

  find(name: string): Row | undefined {
    const row = this.byKey.get(this.keyOf(name));
    if (row instanceof InputError) throw new InputError(row.message);
    return row;
  }
}
