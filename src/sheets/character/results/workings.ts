import { evaluate } from "../../../character/evaluate/evaluate";
import { INPUT_FORMAT } from "../../../formats/grid/input-area";
import { readNamedCharacter } from "../../../formats/grid/named-character";
import type { CellValue, RawGrid } from "../../../input/cells";
import { attempt, InputError } from "../../../input/errors";
import { allProblems, padded } from "../../core/spills";
import { CARD_TERMS, cardRow, damageAndNotes, damageAndWsd } from "./cards";
import { laterLines, releasedLines, SUMMARY_COLUMNS, type SummaryLine, summaryOfProblems } from "./summary";

function workedOut(inputs: RawGrid): { lines: SummaryLine[]; cards: CellValue[][] } {
  const named = readNamedCharacter(inputs);
  if (!named) throw new InputError("BT.SHEET needs all of a character's inputs. Use a name such as bt_Kay.");
  const { ranges, rules } = named;
  const evaluated = evaluate(ranges.character, rules);
  const isCurrent = inputs[0]?.[0] === INPUT_FORMAT.top;
  return {
    lines: [
      ...summaryOfProblems(allProblems(ranges, evaluated)),
      ...releasedLines(ranges, evaluated),
      ...(isCurrent ? laterLines(evaluated) : []),
    ],
    cards: ranges.cards.map((card) => cardRow(card, ranges, evaluated, isCurrent ? damageAndNotes : damageAndWsd)),
  };
}

/**
 * The summary, with a row for each card beside it. Bad input is listed as a problem, as an error shows only on hover.
 */
export function sheetTable(inputs: RawGrid): CellValue[][] {
  const found = attempt(() => workedOut(inputs));
  const { lines, cards } =
    found instanceof InputError ? { lines: summaryOfProblems([found.message]), cards: [] } : found;
  const rows = Array.from({ length: Math.max(lines.length, cards.length) }, (_, index) => {
    const { key = "", value = "", name = "", remark = "" } = lines[index] ?? {};
    return [key, value, name, remark, ...padded(cards[index] ?? [], CARD_TERMS.length)];
  });
  return [[...SUMMARY_COLUMNS, ...CARD_TERMS], ...rows];
}
