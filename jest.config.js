// The Office tools have these dependencies, which come as ES modules only.
const ES_MODULES = ["strip-bom", "uuid"];

module.exports = {
  roots: ["<rootDir>/test"],
  globalSetup: "<rootDir>/test/support/global-setup.ts",
  transform: {
    "/node_modules/@univerjs/": "<rootDir>/test/support/shared-engine.js",
    "\\.m?[jt]sx?$": "<rootDir>/test/support/transform.js",
  },
  transformIgnorePatterns: [`/node_modules/(?!(.*/)?(@univerjs|${ES_MODULES.join("|")})/)`, "/dist/"],
  // Looking a global up through Jest's sandbox is slow enough to dominate a tight loop.
  sandboxInjectedGlobals: ["Array", "Map", "Math", "Number", "Object", "Set", "String", "Symbol"],
  testTimeout: 300_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: "2000MB",
};
