const js = require("@eslint/js");
const officeAddins = require("eslint-plugin-office-addins");
const reactHooks = require("eslint-plugin-react-hooks");
const typescript = require("typescript-eslint");

const HOST_GLOBALS = ["Excel", "Office", "OfficeExtension", "CustomFunctions", "window", "document", "navigator"];
const HOST_MODULES = ["@univerjs/*", "@fluentui/*", "react", "react-dom", "node:*"];

const PACKED_STEPS = [
  "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']",
  "AssignmentExpression[left.type='ArrayPattern'][right.type='ArrayExpression']",
].map((selector) => ({ selector, message: "Give each step a line of its own." }));

module.exports = typescript.config(
  { ignores: ["dist", ".cache"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { "no-restricted-syntax": ["error", ...PACKED_STEPS] } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/**"],
    rules: {
      "no-restricted-globals": ["error", ...HOST_GLOBALS],
      "no-restricted-imports": ["error", { patterns: HOST_MODULES }],
    },
  },
  {
    files: ["taskpane/**"],
    plugins: { "office-addins": officeAddins, "react-hooks": reactHooks },
    rules: {
      ...Object.fromEntries(Object.keys(officeAddins.rules).map((rule) => [`office-addins/${rule}`, "error"])),
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { __dirname: "readonly", __filename: "readonly", process: "readonly" },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
