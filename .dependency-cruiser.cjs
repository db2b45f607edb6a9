const layers = [
  "core",
  "documents",
  "models",
  "extractors",
  "pipeline",
  "learning",
  "evaluation",
  "formats",
  "project",
  "server",
  "cli",
];

module.exports = {
  forbidden: [
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-only-earlier-layers`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${layers.slice(index + 1).join("|")})/` },
    })),
    { name: "core-is-pure", severity: "error", from: { path: "^src/core/" }, to: { dependencyTypes: ["core"] } },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: ["\\.test\\.ts$", "^src/testing/"] },
    tsPreCompilationDeps: true,
  },
};
