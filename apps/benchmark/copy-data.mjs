// Puts what the benchmark reads beside its code: the fixtures, the baseline and texts to search in.
import fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const { resolve } = createRequire(import.meta.url);
const [folder] = process.argv.slice(2);

fs.cpSync(new URL("../../bench", import.meta.url), folder, { recursive: true });
// The compiler's source serves only as text, and is a fourteenth of the size of its package.
fs.writeFileSync(
  join(folder, "typescript.js.gz"),
  gzipSync(fs.readFileSync(resolve("typescript"))),
);
for (const name of ["README.md", "LICENSE.txt"])
  fs.copyFileSync(resolve(`typescript/${name}`), join(folder, `typescript.${name}`));
