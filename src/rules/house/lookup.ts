import { InputError } from "../../input/errors";

export interface Entry<Row> {
  name: string;
  /** Left out if its faults make it unusable. */
  row?: Row;
  faults: string[];
}

/** The rows of one table of the rules. A row that cannot be read is an error only to whoever asks for it. */
export class Lookup<Row extends { name: string }> {
  readonly rows: readonly Row[];
  /** What is wrong with the table, in words. */
  readonly faults: string[] = [];
  private readonly byKey = new Map<string, Entry<Row>>();
  /** The error for every row, if the table itself is missing. */
  private readonly lost?: Entry<Row>;

  /** For a missing table, pass the reason in place of its entries. */
  constructor(
    title: string,
    entries: readonly Entry<Row>[] | string,
    private readonly keyOf: (name: string) => string,
  ) {
    if (typeof entries === "string") {
      this.faults.push(entries);
      this.lost = { name: title, faults: this.faults };
    } else {
      for (const entry of entries) {
        this.faults.push(...entry.faults);
        if (this.has(entry.name))
          this.faults.push(`The ${title} table has "${entry.name}" twice; the first row counts.`);
        else this.byKey.set(keyOf(entry.name), entry);
      }
    }
    this.rows = [...this.byKey.values()].flatMap(({ row }) => row ?? []);
  }

  get names(): string[] {
    return this.rows.map(({ name }) => name);
  }

  has(name: string): boolean {
    return this.byKey.has(this.keyOf(name));
  }

  faultsOf(name: string): readonly string[] {
    return (this.byKey.get(this.keyOf(name)) ?? this.lost)?.faults ?? [];
  }

  /** For looking over all of a character's skills or gear, where one bad row must not stop the rest. */
  findUsable(name: string): Row | undefined {
    return this.byKey.get(this.keyOf(name))?.row;
  }

  /** @throws InputError if the row is there and cannot be read. */
  find(name: string): Row | undefined {
    const entry = this.byKey.get(this.keyOf(name)) ?? this.lost;
    if (entry && !entry.row) throw new InputError(entry.faults[0]);
    return entry?.row;
  }
}
