import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Loading a dozen packages would take longer than the edit itself, so all that the command line
// always needs is one small file. What it loads on demand stays in its own package. As CommonJS it
// also skips the module loader's start, and the lazy parts of Node's modules that an import loads.
export default defineConfig({
  entry: ["src/cli.ts"],
  format: "cjs",
  target: "es2023",
  minify: true,
  splitting: false,
  removeNodeProtocol: false,
  tsconfig: "../../tsconfig.base.json",
  noExternal: [
    /^@spanedit\/(?!formats|adapters-lsp|adapters-mcp|adapters-setup|adapters-syntax$)/,
    /^diff\//,
  ],
  footer: {
    js: `/*! Includes part of jsdiff.\n\n${readFileSync("../core/node_modules/diff/LICENSE", "utf8")}*/`,
  },
});
