// Builds the root package, which is what `npm install git+…` delivers: all packages in one bundle.
// npm sets npm_package_resolved only when it packs this folder, so a developer's install skips it.
if (process.env.npm_package_resolved) {
  const { build } = await import("tsup");
  await build({
    entry: ["packages/spanedit/src/index.ts", "packages/spanedit/src/cli.ts"],
    format: "esm",
    target: "node20",
    dts: true,
    clean: true,
    tsconfig: "tsconfig.json",
    config: false,
  });
}
