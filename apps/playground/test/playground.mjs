// Drives the built page in Chromium: the one on PATH, or the one that CHROMIUM names.
// With SCREENSHOTS set to a folder, the tests save what they see there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";

const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
  ],
});
after(() => Promise.all([browser.close(), server.close()]));

export const ADDRESS = server.resolvedUrls.local[0];
const WIDE = { width: 1360, height: 760 };
export const NARROW = { width: 360, height: 740 };

/** The page, as its user handles it. */
class Playground {
  constructor(page) {
    this.page = page;
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  /** Pastes over all that the field holds, through the real clipboard. */
  async paste(name, text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.field(name).press("ControlOrMeta+a");
    await this.page.keyboard.press(text === "" ? "Delete" : "ControlOrMeta+v");
  }

  async fill(texts) {
    for (const [name, text] of Object.entries(texts)) await this.paste(name, text);
  }

  chooseExample(label) {
    return this.page.getByLabel("Example").selectOption({ label });
  }

  /** Waits for the answer to the fields as they are now. */
  async verdict() {
    await this.page.locator('#result[aria-busy="false"]').waitFor();
    return this.page.getByRole("status").textContent();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  /** The lines that an editor has in the DOM. */
  async lines(name) {
    return (await this.field(name).locator(".cm-line").allTextContents()).join("\n");
  }

  /** Waits until an element can be seen, which it cannot while its editor is scrolled elsewhere. */
  async waitUntilInView(locator) {
    await this.page.waitForFunction(
      (target) => {
        const { left, top, height } = target.getBoundingClientRect();
        return target.contains(document.elementFromPoint(left + 2, top + height / 2));
      },
      await locator.elementHandle(),
    );
  }

  async tabTo(locator) {
    for (let presses = 0; presses < 40; presses++) {
      await this.page.keyboard.press("Tab");
      if (await locator.evaluate((target) => target === document.activeElement)) return;
    }
    assert.fail(`Tab never reaches ${locator}.`);
  }

  /** Copies the code, runs it in Node, and gives what it prints. */
  async runCopiedCode() {
    await this.button("Copy").press("Enter");
    await this.page.getByText("Copied", { exact: true }).waitFor();
    const input = await this.page.evaluate(() => navigator.clipboard.readText());
    const options = { input, encoding: "utf8", maxBuffer: 2 ** 24 };
    return execFileSync(process.execPath, ["--input-type=module"], options).slice(0, -1);
  }

  async photograph(name) {
    if (!process.env.SCREENSHOTS) return;
    await this.verdict();
    const path = `${process.env.SCREENSHOTS}/${name}.png`;
    await this.page.screenshot({ path, fullPage: true });
  }
}

// The tests share one tab, because opening one takes longer than most of them do.
const tab = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
tab.setDefaultTimeout(15_000);
await tab.addInitScript(() => {
  const [{ type }] = performance.getEntriesByType("navigation");
  if (type === "navigate" && location.search.startsWith("?test=")) sessionStorage.clear();
});

const faults = [];
tab.on("pageerror", (error) => faults.push(error.message));
tab.on("console", (message) => {
  // CodeMirror logs what its extensions throw.
  if (message.type() === "error") faults.push(message.text());
});
tab.on("request", (request) => {
  if (!request.url().startsWith(ADDRESS)) faults.push(request.url());
});

/** Loads the page anew. The test fails if the page throws, or asks another host for anything. */
export async function open(context, { viewport = WIDE, colorScheme = "light" } = {}) {
  context.after(() => assert.deepEqual(faults.splice(0), []));
  await tab.setViewportSize(viewport);
  await tab.emulateMedia({ colorScheme });
  // A new address each time, or the browser would reload and keep its scroll position.
  await tab.goto(`${ADDRESS}?${new URLSearchParams({ test: context.name })}`);
  const playground = new Playground(tab);
  assert.equal(await playground.verdict(), "Applied by quote-normalize at line 3");
  return playground;
}

/** A file of lines that all differ, but for those that `special` gives by their numbers. */
export function longFile(lineCount, special = {}, ending = "\n") {
  const lineAt = (number) =>
    special[number] ?? `const value${number} = compute(${number}, "padding");`;
  return Array.from({ length: lineCount }, (_, index) => lineAt(index + 1) + ending).join("");
}
