import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Options } from "tsup";

interface Manifest {
  exports: Record<string, { default: string; browser?: string }>;
}

// tsup runs in a package's folder and finds this file above it. Each export has one source file.
const manifest: Manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entry: string[] = Object.values(manifest.exports)
  .flatMap((target) => [target.default, target.browser ?? []].flat())
  .map((file) => file.replace(/^\.\/dist\/(.+)\.js$/, "src/$1.ts"));

export default defineConfig(
  (flags: Options): Options => ({
    entry,
    format: "esm",
    target: "es2023",
    // Declarations are a second, slower run, which must leave the JavaScript in place.
    clean: !flags.dts,
    removeNodeProtocol: false,
    tsconfig: fileURLToPath(new URL("tsconfig.base.json", import.meta.url)),
  }),
);
