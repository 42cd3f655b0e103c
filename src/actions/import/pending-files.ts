import type { Imported } from "../../formats/imported";
import type { HouseRules } from "../../rules/house/house-rules";
import { type FileBytes, readFiles, StatsMissing } from "./read-files";

/** The files of one import, which may be chosen one after another: the stats now, and then the skills. */
export class PendingFiles {
  private files: readonly FileBytes[] = [];
  private awaitsStats = false;

  get names(): string[] {
    return this.files.map(({ name }) => name);
  }

  clear(): void {
    this.files = [];
    this.awaitsStats = false;
  }

  /**
   * New files join the pending ones if either set lacks its stats, or a file is chosen again. Otherwise they replace
   * them.
   */
  async add(files: readonly FileBytes[], rules: HouseRules): Promise<Imported[]> {
    const others = this.files.filter(({ name }) => !files.some((file) => file.name === name));
    const together = [...others, ...files];
    if (this.awaitsStats || others.length < this.files.length) return this.read(together, rules);
    return this.read(files, rules).catch((thrown: unknown) => {
      if (thrown instanceof StatsMissing && others.length > 0) return this.read(together, rules);
      throw thrown;
    });
  }

  private async read(files: readonly FileBytes[], rules: HouseRules): Promise<Imported[]> {
    this.files = files;
    this.awaitsStats = false;
    try {
      return await readFiles(files, rules);
    } catch (thrown) {
      this.awaitsStats = thrown instanceof StatsMissing;
      throw thrown;
    }
  }
}
