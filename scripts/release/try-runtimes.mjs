// Runs the main job from an installed spanedit, in each place where hosts run.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./shell.mjs";
import { copyInto } from "./try-install.mjs";

const IN_BROWSER = fileURLToPath(new URL("in-browser.mjs", import.meta.url));

const EXPECTED = {
  previewed: 2,
  edited: "def main():\r\n    a = 1\r\n    b = 3\r\n",
  undone: "def main():\r\n    a = 1\r\n    b = 2\r\n",
  denied: "PERMISSION_DENIED",
};

const ENTRIES = {
  "on-disk.mjs":
    'import { mainJob } from "./main-job.mjs"; console.log(await mainJob({ root: "." }));',
  "on-disk.cjs": `for (const name of ["", "/tools", "/lsp", "/mcp", "/syntax"]) require("spanedit" + name);
    require("./main-job.mjs").mainJob({ root: "." }).then(console.log);`,
  "syntax.mjs": `import { createSyntaxCheck } from "spanedit/syntax";
    for (const path of ["a.py", "a.ts", "a.json", "a.yaml"]) {
      const [finding] = await createSyntaxCheck()({ path, after: "[" });
      if (finding.code !== "BROKEN_SYNTAX") throw new Error(finding.message);
    }`,
  "index.html": `<script type="module">
    import { createMemoryFileSystem } from "spanedit";
    import { mainJob } from "./main-job.mjs";
    mainJob({ root: "/", fs: createMemoryFileSystem() }).catch(String).then((seen) => {
      document.body.append(Object.assign(document.createElement("output"), { textContent: seen }));
    });
  </script>`,
};

/** `tool` gives the path of an installed program. */
export function tryRuntimes(project, checkout, tool) {
  copyInto(project, "main-job.mjs");
  for (const [name, code] of Object.entries(ENTRIES)) fs.writeFileSync(join(project, name), code);
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  run(project, [tool("bun"), "--no-install", "syntax.mjs"], { env });
  run(project, [tool("deno"), "run", "--allow-all", "syntax.mjs"], { env });
  const seen = {
    node: run(project, ["node", "on-disk.mjs"]),
    CommonJS: run(project, ["node", "on-disk.cjs"]),
    Bun: run(project, [tool("bun"), "--no-install", "on-disk.mjs"], { env }),
    Deno: run(project, [tool("deno"), "run", "--allow-all", "on-disk.mjs"], { env }),
    Chromium: run(project, ["node", IN_BROWSER, checkout]),
  };
  for (const [runtime, line] of Object.entries(seen)) {
    assert.equal(line.trim(), JSON.stringify(EXPECTED), `${runtime} saw ${line}`);
  }
  return Object.keys(seen).join(", ");
}
