import { readFileSync } from "node:fs";
import vm from "node:vm";
import { firstLoadOf } from "../../scripts/first-load";

const built = (path) => readFileSync(`dist/${path}`, "utf8");
const { functions, enums } = JSON.parse(built("functions.json"));

class CellError {
  constructor(
    readonly code,
    readonly message,
  ) {}
}

const associated = {};
vm.runInNewContext(built("functions.js"), {
  CustomFunctions: {
    associate: (id, implementation) => (associated[id] = implementation),
    Error: CellError,
    ErrorCode: { invalidValue: "#VALUE!", notAvailable: "#N/A" },
  },
});

test("functions.js registers every function, with no global but CustomFunctions", () => {
  expect(Object.keys(associated)).toEqual(functions.map(({ id }) => id));
  expect(associated["BT_THB"](14, 13, {})).toBe(7);
});

test("under older, cached metadata the invocation is not taken for an argument", () => {
  expect(associated["BT_INIT"](13, { address: "A1" })).toBe(7);
});

test("a bad argument throws Excel's own error, with its message", async () => {
  await expect(async () => associated["BT_SL"](50, null, null, null, null, {})).rejects.toEqual(
    new CellError("#N/A", expect.stringMatching("100 for 00")),
  );
});

test.each(functions.map((described) => [described.name, described]))(
  "%s has metadata that Excel accepts",
  (name, { id, description, parameters, helpUrl }) => {
    expect([name, id]).toEqual([expect.stringMatching(/^BT\.[A-Z]+$/), name.replace(".", "_")]);
    for (const text of [description, ...parameters.map((parameter) => parameter.description)])
      expect(text).toMatch(/^.{1,128}$/);
    expect(parameters.map(({ optional }) => (optional ? "o" : "r")).join("")).toMatch(/^r*o*$/);
    expect(new Set(parameters.map((parameter) => parameter.name)).size).toBe(parameters.length);
    expect(enums.map((suggestions) => suggestions.id)).toEqual(
      expect.arrayContaining(parameters.flatMap(({ customEnumId }) => customEnumId ?? [])),
    );
    expect(built(/help\/.*/.exec(helpUrl)[0])).toContain(`<h1>${name}</h1>`);
  },
);

// functions.js is a little over its target of 72 KB; docs/performance.md says why. This keeps it from growing.
test.each([
  ["functions", 74_000],
  ["taskpane", 320_000],
])("%s loads at most %i bytes gzipped at first, and no Univer", (bundle, limit) => {
  const { gzipped, text } = firstLoadOf(bundle);
  expect(gzipped).toBeLessThanOrEqual(limit);
  expect(text).not.toMatch(/univer(?!s)/i);
});
