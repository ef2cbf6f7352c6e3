// Runs the main job from an installed spanedit, in each place where hosts run.
import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { run } from "./shell.mjs";
import { copyInto } from "./try-install.mjs";

const EXPECTED = {
  previewed: 2,
  edited: "def main():\r\n    a = 1\r\n    b = 3\r\n",
  undone: "def main():\r\n    a = 1\r\n    b = 2\r\n",
  denied: "PERMISSION_DENIED",
};

const ENTRIES = {
  "on-disk.mjs":
    'import { mainJob } from "./main-job.mjs"; console.log(await mainJob({ root: "." }));',
  "on-disk.cjs": `for (const name of ["", "/tools", "/lsp", "/mcp"]) require("spanedit" + name);
    require("./main-job.mjs").mainJob({ root: "." }).then(console.log);`,
  "index.html": `<script type="module">
    import { createMemoryFileSystem } from "spanedit";
    import { mainJob } from "./main-job.mjs";
    mainJob({ root: "/", fs: createMemoryFileSystem() }).catch(String).then((seen) => {
      document.body.append(Object.assign(document.createElement("output"), { textContent: seen }));
    });
  </script>`,
};

/** The browser's tools are those of the playground. */
async function inBrowser(project, checkout) {
  const { resolve } = createRequire(join(checkout, "apps/playground/package.json"));
  const vite = await import(pathToFileURL(resolve("vite")));
  const { default: playwright } = await import(pathToFileURL(resolve("playwright-core")));
  const config = { root: project, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
  await vite.build(config);
  const server = await vite.preview(config);
  const browser = await playwright.chromium.launch({
    executablePath: process.env.CHROMIUM ?? run(project, ["which", "chromium"]).trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    return await page.locator("output").textContent();
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** `tool` gives the path of an installed program. */
export async function tryRuntimes(project, checkout, tool) {
  copyInto(project, "main-job.mjs");
  for (const [name, code] of Object.entries(ENTRIES)) fs.writeFileSync(join(project, name), code);
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  const seen = {
    node: run(project, ["node", "on-disk.mjs"]),
    CommonJS: run(project, ["node", "on-disk.cjs"]),
    Bun: run(project, [tool("bun"), "--no-install", "on-disk.mjs"], { env }),
    Deno: run(project, [tool("deno"), "run", "--allow-all", "on-disk.mjs"], { env }),
    Chromium: await inBrowser(project, checkout),
  };
  for (const [runtime, line] of Object.entries(seen)) {
    assert.equal(line.trim(), JSON.stringify(EXPECTED), `${runtime} saw ${line}`);
  }
  return Object.keys(seen).join(", ");
}
