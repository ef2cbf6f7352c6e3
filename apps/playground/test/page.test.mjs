// Drives the built page in Chromium: the one on PATH, or the one that CHROMIUM names.
// With SCREENSHOTS set to a folder, it saves what it sees there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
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
  ],
});
after(() => Promise.all([browser.close(), server.close()]));

async function open(context, options) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 690 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  context.after(() => assert.deepEqual(errors, []));
  await page.goto(server.resolvedUrls.local[0]);
  await expectVerdict(page, "Applied by quote-normalize at line 3");
  return page;
}

const expectVerdict = (page, hasText) => page.getByRole("status").filter({ hasText }).waitFor();

async function photograph(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

test("shows the span, each verdict and the diff", async (context) => {
  const page = await open(context);
  assert.equal(
    await page.locator("mark").textContent(),
    "        if self.cold:\r\n            log(“warming up”)\r\n            self.warm(600)",
  );
  assert.deepEqual(await page.locator(".added").allTextContents(), [
    "+            self.warm(900)\r\n",
    "+            self.wait()\r\n",
  ]);
  assert.deepEqual((await page.locator("#strategies span").allTextContents()).slice(3, 6), [
    "no match",
    "accepted",
    "",
  ]);
  await photograph(page, "playground");
});

test("every example shows what its title says", async (context) => {
  const page = await open(context, { colorScheme: "dark" });
  const verdicts = ["MULTIPLE_MATCHES", "NOT_FOUND", "Applied by line-numbers", "Applied by exact"];
  const details = [/at lines 6, 10/, /self\.warm\(600\)»/, /\+\t\twait\(\)/, /ELISION/];
  for (const [index, verdict] of verdicts.entries()) {
    await page.getByLabel("Example").selectOption({ index: index + 1 });
    await expectVerdict(page, verdict);
    assert.match(
      await page.getByRole("region", { name: "The result" }).textContent(),
      details[index],
    );
    if (verdict === "NOT_FOUND") await photograph(page, "refusal");
  }
});

test("the stack can be switched, reordered and copied by keyboard", async (context) => {
  const page = await open(context);
  await page.getByRole("checkbox", { name: "indent", exact: true }).press("Space");
  await expectVerdict(page, "NOT_FOUND");
  await page.keyboard.press("Space");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Copy" }).press("Enter");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /createStack\(exact, indent, eol, trim, quoteNormalize\)/,
  );
  await page.getByRole("button", { name: "strict" }).press("Enter");
  for (const name of ["exact", "eol"]) await page.getByRole("checkbox", { name }).press("Space");
  await expectVerdict(page, "INVALID_INPUT");
});

test("pasted markup stays text, and whitespace marks can be hidden", async (context) => {
  const page = await open(context);
  const markup = '<img src="x" onerror="alert(1)"> <b>bold</b>';
  await page.getByLabel("File", { exact: true }).fill(markup);
  await page.getByLabel("oldText").fill(markup.replace("bold", "bolder"));
  await expectVerdict(page, "NOT_FOUND");
  await page.getByLabel("oldText").fill("<b>bold</b>");
  await page.getByLabel("newText").fill("<img src=y> <!-- ... existing code -->");
  await expectVerdict(page, "Applied");
  assert.equal(await page.locator("main img, main b").count(), 0);
  assert.equal(await page.locator("#match").textContent(), markup);

  const mark = () =>
    page
      .locator(".blank")
      .first()
      .evaluate((blank) => getComputedStyle(blank, "::before").content);
  assert.equal(await mark(), '"·"');
  await page.getByLabel("Show whitespace").uncheck();
  assert.equal(await mark(), "none");
});

test("fits a narrow screen", async (context) => {
  const page = await open(context, { viewport: { width: 340, height: 700 } });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  await photograph(page, "narrow");
});
