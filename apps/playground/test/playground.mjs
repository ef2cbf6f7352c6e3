// Drives the built page in Chromium, or with BROWSER=firefox in Firefox. Each is the one on PATH, or the one
// that CHROMIUM or FIREFOX names.
// With SCREENSHOTS set to a folder, the tests save what they see there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";
import { preview } from "vite";

const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
const isFirefox = process.env.BROWSER === "firefox";

function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-gpu",
    ],
  });
}

/** This channel drives a Firefox that Playwright has not patched, over WebDriver BiDi. Playwright 1.66 sends a command that Debian's lacks. */
function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    firefoxUserPrefs: {
      "dom.events.testing.asyncClipboard": true,
      // Playwright does not notice a page that comes back from memory.
      "browser.sessionhistory.max_total_viewers": 0,
    },
  });
}

const browser = await (isFirefox ? launchFirefox() : launchChromium());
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

  /** Waits until the work as it is now has been saved, and gives what the page says of that. */
  keptNote() {
    return this.page.locator('#kept[aria-busy="false"]').textContent();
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
    await this.verdict();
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

/** A new tab of a browser profile. The test fails if the page throws, or asks another host for anything. */
export async function openTab(context, profile) {
  const tab = await profile.newPage();
  tab.setDefaultTimeout(30_000);
  const faults = [];
  tab.on("pageerror", (error) => faults.push(error.message));
  tab.on("console", (message) => {
    // CodeMirror logs what its extensions throw.
    if (message.type() === "error") faults.push(message.text());
  });
  tab.on("request", (request) => {
    if (!request.url().startsWith(ADDRESS) && !request.url().startsWith("data:"))
      faults.push(request.url());
  });
  tab.on("dialog", (dialog) => dialog.accept());
  context.after(() => assert.deepEqual(faults, []));
  await tab.goto(ADDRESS);
  return new Playground(tab);
}

/** The page on a first visit. `prepare` runs in each page before its own code. */
export async function open(context, { viewport = WIDE, colorScheme, prepare } = {}) {
  const permissions = isFirefox ? [] : ["clipboard-read", "clipboard-write"];
  const profile = await browser.newContext({ viewport, colorScheme, permissions });
  context.after(() => profile.close());
  if (prepare) await profile.addInitScript(prepare);
  const playground = await openTab(context, profile);
  assert.equal(await playground.verdict(), "Applied by quote-normalize at line 3");
  return playground;
}

/** A file of lines that all differ, but for those that `special` gives by their numbers. */
export function longFile(lineCount, special = {}, ending = "\n") {
  const lineAt = (number) =>
    special[number] ?? `const value${number} = compute(${number}, "padding");`;
  return Array.from({ length: lineCount }, (_, index) => lineAt(index + 1) + ending).join("");
}
