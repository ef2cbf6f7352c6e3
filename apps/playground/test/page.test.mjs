import assert from "node:assert/strict";
import { test } from "node:test";
import { longFile, NARROW, open } from "./playground.mjs";

test("shows the span, each strategy's verdict and the diff", async (context) => {
  const play = await open(context);
  assert.deepEqual(await play.texts("#text mark"), [
    "        if self.cold:",
    "            log(“warming up”)",
    "            self.warm(600)",
  ]);
  assert.deepEqual(await play.texts("#diff .added"), [
    "            self.warm(900)",
    "            self.wait()",
  ]);
  assert.deepEqual(await play.texts("#diff .removed mark"), ["600"]);
  const verdicts = await play.texts("#strategies span");
  assert.deepEqual(verdicts.slice(3, 6), ["no match", "accepted", ""]);
  await play.photograph("playground");
});

test("shows both places of a text that stands twice, far apart", async (context) => {
  const play = await open(context, { colorScheme: "dark" });
  const file = longFile(3000, { 20: "retry(3);", 2900: "retry(3);" });
  await play.fill({ "The file": file, oldText: "retry(3)", newText: "retry(5)" });
  assert.equal(await play.verdict(), "Refused: MULTIPLE_MATCHES");
  assert.deepEqual(await play.texts("#places .name"), ["Line 20", "Line 2900"]);
  assert.deepEqual(await play.texts("#places mark"), ["retry(3)", "retry(3)"]);
  assert.match(await play.lines("The file around line 2900"), /value2899.*\nretry.*\n.*value2901/);
  await play.photograph("two-places-dark");

  await play.button("Show in file: line 2900").press("Enter");
  await play.waitUntilInView(play.page.locator("#text .cm-gutterElement").getByText("2900"));
  await play.waitUntilInView(play.page.locator("#text mark"));
});

test("an offer is taken up by keyboard, and one step leads back to the other place", async (context) => {
  const play = await open(context);
  await play.chooseExample("Two places match");
  assert.equal(await play.verdict(), "Refused: MULTIPLE_MATCHES");
  await play.tabTo(play.button("Use this place: line 10"));
  await play.page.keyboard.press("Enter");
  assert.equal(await play.verdict(), "Applied by exact at line 10");
  assert.equal(await play.page.evaluate(() => document.activeElement.id), "verdict");

  await play.button("One step back").press("Enter");
  assert.equal(await play.verdict(), "Refused: MULTIPLE_MATCHES");
  await play.button("Use this place: line 6").press("Enter");
  assert.equal(await play.verdict(), "Applied by exact at line 6");
});

test("an offer keeps what the file has and the edit did not mean to change", async (context) => {
  const play = await open(context);
  const cases = [
    {
      file: "if hot:\r\n    warm(600)\r\n    run()\r\n",
      oldText: "warm(650)\nrun()",
      newText: "warm(650)\nrun(2)\nrest()",
      edited: "if hot:\r\n    warm(600)\r\n    run(2)\r\n    rest()\r\n",
    },
    {
      file: "retries = 3\ntimeout = 30\n",
      oldText: "timeout = 60",
      newText: "timeout = 65",
      edited: "retries = 3\ntimeout = 65\n",
    },
    {
      file: "x = kiln.warm(600)  # hot\n",
      oldText: "x = kiln.warm(650)\n",
      newText: "x = kiln.warm(900)\nrest()\n",
      edited: "x = kiln.warm(900)  # hot\nrest()\n",
    },
    {
      file: "const net = item.price * item.count;\n",
      oldText: "const net = item.cost * item.count",
      newText: "const net = item.cost * item.count - discount",
      edited: "const net = item.price * item.count - discount;\n",
    },
    {
      file: "def a():\n    run()\n\ndef b():\n    run()\n",
      oldText: "run()",
      newText: "run()\nrest()",
      edited: "def a():\n    run()\n\ndef b():\n    run()\n    rest()\n",
    },
    {
      file: "func a() {\n\tif dry {\n\t\topen()\n\t}\n}\n",
      oldText: "    if dry {\n        open()",
      newText: "    if dry {\n        open()\n        wait()",
      edited: "func a() {\n\tif dry {\n\t\topen()\n\t\twait()\n\t}\n}\n",
    },
  ];
  for (const { file, oldText, newText, edited } of cases) {
    await play.fill({ "The file": file, oldText, newText });
    await play.page.getByLabel("line", { exact: true }).fill("");
    await play.page.getByLabel("wholeLines").uncheck();
    assert.match(await play.verdict(), /^Refused/);
    await play.button("Use this place").last().press("Enter");
    assert.equal(await play.runCopiedCode(), edited);
  }
});

test("scrolls to a deep match, with its line number, and leaves the page still", async (context) => {
  const play = await open(context, { viewport: NARROW });
  await play.fill({ "The file": longFile(5000), newText: "total", oldText: "value4321" });
  assert.equal(await play.verdict(), "Applied by exact at line 4321");
  // Far below the file, which is scrolled to its match again for the new answer.
  await play.button("strict").click();
  await play.verdict();
  await play.page.evaluate(() => new Promise(requestAnimationFrame));
  await play.waitUntilInView(play.button("strict"));

  await play.page.evaluate(() => scrollTo(0, 0));
  await play.waitUntilInView(play.page.locator("#text mark"));
  await play.waitUntilInView(play.page.locator("#text .cm-gutterElement").getByText("4321"));
  assert.ok((await play.texts("#diff .old-numbers .cm-gutterElement")).includes("4321"));
});

/** Runs in the page. From now on, a question to the worker waits in `held` until it is called. */
function holdQuestions() {
  const post = Worker.prototype.postMessage;
  globalThis.held = [];
  Worker.prototype.postMessage = function (question) {
    globalThis.held.push(() => post.call(this, question));
  };
}

test("a 2 MB file is matched in a worker, and stale answers are dropped", async (context) => {
  const play = await open(context);
  const { page } = play;
  const file = longFile(45_000, {}, "\r\n");
  assert.ok(file.length > 2_000_000);
  await play.fill({ "The file": file, newText: "total", oldText: "value44000" });
  assert.equal(await play.verdict(), "Applied by exact at line 44000");
  assert.equal(page.workers().length, 1);
  assert.ok((await page.locator(".cm-line").count()) < 300);

  await page.evaluate(holdQuestions);
  await page.keyboard.press("Backspace");
  await page.waitForFunction(() => held.length === 1);
  await page.keyboard.type("7 =");
  assert.equal(await play.lines("oldText"), "value44007 =");
  await page.evaluate(() => held[0]());
  // The second question is asked only after the answer to the first has come.
  await page.waitForFunction(() => held.length === 2);
  assert.equal(await page.getByRole("status").textContent(), "Applied by exact at line 44000");
  assert.equal(await page.locator("#result").getAttribute("aria-busy"), "true");
  await page.evaluate(() => held[1]());
  assert.equal(await play.verdict(), "Applied by exact at line 44007");
  assert.ok((await play.runCopiedCode()) === file.replace("value44007 =", "total"));
});

test("more than ten matches are counted, and ten are said to be marked", async (context) => {
  const play = await open(context);
  await play.fill({ "The file": "go() go() go() go() go()\n".repeat(5), oldText: "go()" });
  assert.equal(await play.verdict(), "Refused: MULTIPLE_MATCHES");
  assert.deepEqual(await play.texts("#marks-note, #places-title"), [
    "25 places. The first 10 are marked.",
    "25 places match. The first 10 are marked, and listed here.",
  ]);
  assert.equal(await play.page.locator("#text mark").count(), 10);
  const names = await play.texts("#places .name");
  assert.deepEqual([names.length, names[1]], [10, "Line 1, column 6"]);
});

/** Runs in the page, and names the marks that are drawn on a line. */
function drawnMarks(line) {
  const drawn = (selector, isDrawn) => [...line.querySelectorAll(selector)].filter(isDrawn).length;
  const style = getComputedStyle;
  return {
    spaces: drawn(".cm-highlightSpace", (space) => style(space).backgroundImage !== "none"),
    tabs: drawn(".cm-highlightTab", (tab) => style(tab, "::before").content !== "none"),
    unusual: drawn(".unusual-space", (space) => style(space).boxShadow !== "none"),
    ending: /CRLF|LF/.exec(style(line, "::after").content)?.[0],
  };
}

test("all whitespace is marked in every text, or none", async (context) => {
  const play = await open(context);
  const line = `\t${" ".repeat(12)}a\u00a0b\u3000c `;
  const marksIn = (selector) =>
    play.page.locator(selector, { hasText: /^\s+a/ }).first().evaluate(drawnMarks);
  const all = { spaces: 13, tabs: 1, unusual: 2, ending: "CRLF" };
  const text = `${line}\r\n`;
  await play.fill({ "The file": text, oldText: text, newText: text.replace("c", "d") });
  assert.equal(await play.verdict(), "Applied by exact at line 1");
  const lines = ["#text .cm-line", "#old .cm-line", "#new .cm-line", ".removed", ".added"];
  for (const selector of lines) assert.deepEqual(await marksIn(selector), all, selector);

  await play.paste("The file", `${text}one\r\n${text}two\r\n`);
  assert.equal(await play.verdict(), "Refused: MULTIPLE_MATCHES");
  for (const selector of ["#places .cm-line", "#message .cm-line"]) {
    assert.deepEqual(await marksIn(selector), all, selector);
  }
  await play.photograph("whitespace");
  await play.page.getByLabel("Show whitespace").uncheck();
  const none = { spaces: 0, tabs: 0, unusual: 0, ending: undefined };
  assert.deepEqual(await marksIn("#text .cm-line"), none);
});

test("on a narrow screen the page fits, its controls suit a finger, and no diff hides its indentation", async (context) => {
  const play = await open(context, { viewport: NARROW });
  const examples = {
    "Search within one function": "narrow",
    "A misremembered value": "narrow-refusal",
  };
  for (const [title, photograph] of Object.entries(examples)) {
    await play.chooseExample(title);
    await play.verdict();
    await play.page.locator("#result").scrollIntoViewIfNeeded();
    const indented = play.page.locator(".editor:not(#diff) .cm-line:visible", { hasText: /^ +\S/ });
    const heights = await indented.evaluateAll((lines) => lines.map((line) => line.offsetHeight));
    assert.ok(heights.length > 10);
    assert.ok(Math.max(...heights) < 1.5 * Math.min(...heights), heights.join());
    assert.equal(
      await play.page.evaluate(() => document.documentElement.scrollWidth),
      NARROW.width,
    );
    const controls = play.page.locator(":is(button, select, label, #path):visible");
    const sizes = await controls.evaluateAll((all) => all.map((control) => control.offsetHeight));
    assert.ok(Math.min(...sizes) >= 44, sizes.join());
    const overflow = await play.page
      .locator("#diff .cm-scroller")
      .evaluate((diff) => diff.scrollWidth - diff.clientWidth);
    assert.equal(overflow, 0);
    await play.photograph(photograph);
  }
});

test("the changed words of a long line are marked, and in view", async (context) => {
  const play = await open(context);
  const line = `${"lorem ipsum ".repeat(40)}quick ${"dolor sit ".repeat(40)}`;
  await play.fill({ "The file": line, oldText: line, newText: line.replace("quick", "slow") });
  assert.equal(await play.verdict(), "Applied by exact at line 1");
  assert.deepEqual(await play.texts(".removed mark"), ["quick"]);
  assert.deepEqual(await play.texts(".added mark"), ["slow"]);
  await play.photograph("long-line");
  await play.waitUntilInView(play.page.locator(".removed mark"));
});

test("the active preset is shown, and the code runs under any stack", async (context) => {
  const play = await open(context);
  const { keyboard } = play.page;
  const active = () => play.texts('[aria-pressed="true"]');
  assert.deepEqual(await active(), ["default"]);
  await play.button("tolerant").press("Enter");
  assert.deepEqual(await active(), ["tolerant"]);

  await play.button("Move indent up").press("Enter");
  await keyboard.press("Enter");
  assert.deepEqual(await active(), []);
  assert.match(await play.runCopiedCode(), /self\.warm\(900\)\r\n/);
  await play.verdict();
  assert.match(
    await play.lines("The same in code"),
    /createStack\(exact, indent, eol, trim, quoteN/,
  );

  await play.button("strict").press("Enter");
  for (const name of ["exact", "eol"])
    await play.page.getByRole("checkbox", { name }).press("Space");
  assert.match(await play.page.getByRole("alert").textContent(), /use exact alone/);
  assert.equal(await play.verdict(), "Refused: NOT_FOUND");
  assert.match(await play.runCopiedCode(), /^oldText was not found/);
});

test("the user's text stays text, in the page and in the code", async (context) => {
  const play = await open(context);
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is meant to look like code.
  const awkward = '<img src="x"> <b>bold</b> `${process.exit(3)}` */ \\" $& \u2028</script>';
  await play.field("File name").fill('"; throw 1; "<b>');
  await play.fill({ "The file": `${awkward}\nend\n`, oldText: "end", newText: awkward });
  assert.equal(await play.runCopiedCode(), `${awkward}\n${awkward}\n`);
  await play.paste("oldText", awkward.replace("bold", "bolder"));
  assert.equal(await play.verdict(), "Refused: NOT_FOUND");
  assert.match(await play.lines("The message that a model gets"), /<b>bold<\/b>/);
  assert.equal(await play.page.locator("main img[src], main b").count(), 0);
});

test("an opened file keeps its bytes, or is turned down", async (context) => {
  const play = await open(context);
  const choose = (name, buffer) =>
    play.page.getByLabel("A file to open").setInputFiles({ name, mimeType: "text/plain", buffer });
  await play.fill({ oldText: "b", newText: "c" });
  await choose("notes.md", Buffer.from("\ufeffa\r\nb\n"));
  await play.button("Back to your work").waitFor();
  assert.equal(await play.runCopiedCode(), "\ufeffa\r\nc\n");
  await choose("latin.txt", Buffer.from("é", "latin1"));
  assert.match(await play.page.getByRole("alert").textContent(), /latin\.txt .* UTF-8/);
  assert.equal(await play.field("File name").inputValue(), "notes.md");
  await play.chooseExample("Two places match");
  assert.equal(await play.page.getByRole("alert").count(), 0);
});

test("a refusal that the stack's order causes says so, and can be mended", async (context) => {
  const play = await open(context);
  await play.button("Move exact down").click();
  assert.equal(await play.verdict(), "Refused: NOT_FOUND");
  assert.match((await play.texts("#remedy"))[0], /exact must come first/);
  await play.button("Restore the order").click();
  assert.equal(await play.verdict(), "Applied by quote-normalize at line 3");
});

test("44,000 places in 2 MB give a diff of bounded size, on many lines or on one", async (context) => {
  const play = await open(context);
  await play.page.getByLabel("replaceAll").check();
  for (const ending of ["\n", " "]) {
    await play.fill({
      oldText: "compute",
      newText: "reckon",
      "The file": longFile(44_000, {}, ending),
    });
    assert.equal(await play.verdict(), "Applied by exact at 44,000 places, from line 1");
    await play.page
      .locator("#diff .cm-scroller")
      .evaluate((diff) => diff.scrollTo(0, diff.scrollHeight));
    await play.page.locator("#diff .heading", { hasText: "not shown" }).first().waitFor();
    assert.ok((await play.page.locator("#diff *").count()) < 10_000);
  }
});
