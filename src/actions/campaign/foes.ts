import { SAMPLE_FOES } from "../../character/library/foes";
import { type Foe, foeFrom } from "../../character/play/foe";
import type { FoesContent } from "../../formats/json/schemas/foes";
import { InputError } from "../../input/errors";
import { findByName, freeName } from "../../input/names";
import type { SheetCells } from "../../sheets/core/cells";
import { contentOf } from "../../sheets/core/descriptor";
import { FOES_NAME } from "../../sheets/core/function-names";
import { FOES_SHEET } from "../../sheets/foes/descriptor";
import { addFoeRows, planFoesSheet } from "../../sheets/foes/plan";
import { type Bestiary, bestiaryOn, foeCells, foeName } from "../../sheets/foes/read";
import { type Snapshot, takeSnapshot } from "../../workbook/snapshot";
import { type Draft, transact } from "../../workbook/transaction/draft";
import { makeOrAmend, type Tab } from "../../workbook/transaction/single-sheets";
import type { Workbook } from "../../workbook/workbook";
import { evaluatedMember } from "./members";

/** The snapshot must have wanted the "foes" kind. */
export function bestiaryIn(snapshot: Snapshot): Bestiary {
  return bestiaryOn(snapshot.sheetsOf("foes").map((cells) => ({ cells, content: contentOf(FOES_SHEET, cells) })));
}

/** The snapshot must have wanted the "foes" kind. */
export function foeIn(snapshot: Snapshot, name: string): Foe {
  const { foes, problems } = bestiaryIn(snapshot);
  const foe = findByName(foes, name);
  if (!foe) throw new InputError([`The Foes sheet has no usable row "${name}".`, ...problems].join(" "));
  return foe;
}

export async function readBestiary(workbook: Workbook): Promise<Bestiary> {
  return bestiaryIn(await takeSnapshot(workbook, { kinds: ["foes"] }));
}

/** A foe whose name is already on the sheet stays as the sheet has it. */
export function draftFoes(draft: Draft, { name = "Foes", content }: Tab<FoesContent>): SheetCells {
  return makeOrAmend(draft, "foes", name, {
    plan: (tab) => planFoesSheet(tab, content, !draft.isDefined(FOES_NAME)),
    amend: (plan, sheet) => addFoeRows(plan, sheet, content),
  });
}

export const sampleFoes = (): FoesContent => ({
  rows: SAMPLE_FOES.map(({ about, ...foe }) => ({
    ...foeCells(foe),
    Notes: `${about} This project's own, not the book's.`,
  })),
});

/** Creates the Foes sheet, or adds to it the sample foes that it lacks. */
export function addSampleFoes(workbook: Workbook): Promise<void> {
  return transact(workbook, { kinds: ["foes"] }, (draft) => {
    draft.describe("adding the sample foes");
    draft.show(draftFoes(draft, { content: sampleFoes() }).name);
  });
}

/** Adds a row to the Foes sheet with the character's unwounded figures, and returns the foe's name. */
export function turnIntoFoe(workbook: Workbook, sheet: string): Promise<string> {
  return transact(workbook, { kinds: ["foes"], sheets: [sheet] }, (draft, snapshot) => {
    const who = evaluatedMember(snapshot, sheet);
    const listed = snapshot.sheetsOf("foes").flatMap((cells) => contentOf(FOES_SHEET, cells).rows.map(foeName));
    const name = freeName(listed, (suffix) => who.name + suffix);
    draft.describe(`making a foe of ${who.name}`);
    draft.show(draftFoes(draft, { content: { rows: [foeCells({ ...foeFrom(who.evaluated), name })] } }).name);
    return name;
  });
}
