import { contentOf } from "../../src/sheets/core/descriptor";
import { markerText } from "../../src/sheets/core/kinds";
import { LOG_SHEET } from "../../src/sheets/log/descriptor";
import { currentEvening, planLogSheet, readLogSheet } from "../../src/sheets/log/log";

test("a GM's own Evening column stays apart, so its dates are not taken for the evenings' numbers", () => {
  const values = [
    ["Log"],
    [markerText("log", 1)],
    [],
    ["When", "Who", "What happened", "Evening"],
    ["2026-03-01", "Kay", "Rests.", 46082],
  ];
  const { cells } = planLogSheet("Log", contentOf(LOG_SHEET, { name: "Log", values, typed: values }));
  expect(readLogSheet(cells).rows).toEqual([
    { When: "2026-03-01", Who: "Kay", "What happened": "Rests.", "Evening 2": 46082 },
  ]);
  expect(currentEvening(cells)).toBe(1);
});
