// Univer and the Office tools have these dependencies, which come as ES modules only.
const ES_MODULES = [
  "strip-bom",
  "uuid",
  "kdbush",
  "rbush",
  "quickselect",
  "nanoid",
  "franc-min",
  "trigram-utils",
  "n-gram",
  "collapse-white-space",
];

module.exports = {
  roots: ["<rootDir>/test"],
  globalSetup: "<rootDir>/test/support/global-setup.ts",
  transform: { "\\.m?[jt]sx?$": "<rootDir>/test/support/transform.js" },
  transformIgnorePatterns: [`/node_modules/(?!(.*/)?(${ES_MODULES.join("|")})/)`, "/dist/"],
  moduleNameMapper: { "^lodash-es$": "lodash" },
  // Looking a global up through Jest's sandbox is slow enough to dominate a spreadsheet's calculation.
  sandboxInjectedGlobals: ["Array", "Map", "Math", "Number", "Object", "Set", "String", "Symbol"],
  testTimeout: 300_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: "2000MB",
};
