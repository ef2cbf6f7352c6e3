import { defineConfig } from "tsup";

// Resolving a dozen packages would take longer than the edit itself, so the command line has all
// that it always needs in one file. What it loads on demand stays in its own package.
export default defineConfig({
  entry: ["src/cli.ts"],
  format: "esm",
  target: "es2023",
  splitting: false,
  removeNodeProtocol: false,
  tsconfig: "../../tsconfig.base.json",
  noExternal: [/^@spanedit\/(?!formats|adapters-lsp|adapters-mcp)/],
});
