import { readFileSync } from "node:fs";

/**
 * Loading a dozen packages would take longer than the edit itself, so all that the command line
 * always needs is one file. What it loads on demand stays apart, under the name that `renamed` gives it.
 */
export function commandBuild(folder, diffLicence, renamed = {}) {
  // Cached code has no `import()` of its own. See src/code-cache.ts.
  const withOwnImports = (code) =>
    Object.entries(renamed).reduce(
      (text, [name, newName]) =>
        text.replaceAll(`importModule("${name}")`, `importModule("${newName}")`),
      code.replace(/\bimport\(/g, "importModule("),
    );
  const renderChunk = (code, { path }) => ({
    code: path.endsWith("cli.cjs") ? withOwnImports(code) : code,
  });
  return {
    entry: { cli: `${folder}/src/cli.ts`, launch: `${folder}/src/launch.ts` },
    format: "cjs",
    target: "es2023",
    minify: true,
    splitting: false,
    removeNodeProtocol: false,
    external: [/^@spanedit\//],
    noExternal: [
      /^@spanedit\/(?!formats$|adapters-lsp|adapters-mcp|adapters-setup|adapters-syntax$)/,
      /^diff\//,
    ],
    plugins: [{ name: "own-imports", renderChunk }],
    footer: { js: `/*! Includes part of jsdiff.\n\n${readFileSync(diffLicence, "utf8")}*/` },
  };
}

export default () => ({
  ...commandBuild(".", "../core/node_modules/diff/LICENSE"),
  tsconfig: "../../tsconfig.base.json",
});
