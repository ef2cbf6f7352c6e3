// Bundles the current folder's index.html, opens it in Chromium, and prints its <output>.
// It is a process of its own, because Vite sets NODE_ENV, and npm would then omit packages.
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { run } from "./shell.mjs";

const { resolve } = createRequire(join(process.argv[2], "apps/playground/package.json"));
const vite = await import(pathToFileURL(resolve("vite")));
const { default: playwright } = await import(pathToFileURL(resolve("playwright-core")));

const config = { logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
await vite.build(config);
const server = await vite.preview(config);
const browser = await playwright.chromium.launch({
  executablePath: process.env.CHROMIUM ?? run(".", ["which", "chromium"]).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
try {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  console.log(await page.locator("output").textContent());
} finally {
  await Promise.all([browser.close(), server.close()]);
}
