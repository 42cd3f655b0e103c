/** Each may import only from those before it. */
const LAYERS = [
  ...["input", "rules", "character", "combat", "formats", "sheets", "glossary", "workbook", "actions"].map(
    (name) => `src/${name}`,
  ),
  ...["functions", "phone", "taskpane", "playground", "cli", "scripts", "bench"],
];

module.exports = {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: "layers-in-order",
      severity: "error",
      from: { path: `^${layer}/` },
      to: { path: LAYERS.slice(index + 1).map((later) => `^${later}/`) },
    })),
  ],
  // An import of types alone counts too.
  options: { tsPreCompilationDeps: true, exclude: "node_modules" },
};
