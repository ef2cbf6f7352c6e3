// Pasting, line endings and what outlives the page. These also run in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ADDRESS, longFile, open, openTab } from "./playground.mjs";

const MINE = { "The file": "mine\r\n", oldText: "mine", newText: "first" };

test("pasted line endings are kept and stated, through typing and undo", async (context) => {
  const play = await open(context);
  const { keyboard } = play.page;
  const endings = play.page.getByLabel("Line endings: The file");
  await play.fill({ oldText: "a\r\nb", newText: "a\r\nB", "The file": "a\r\nb\r\n" });
  assert.equal(await play.verdict(), "Applied by exact at line 1");
  assert.equal(await endings.inputValue(), "CRLF");
  assert.equal(await play.page.getByLabel("Line endings: oldText").inputValue(), "CRLF");

  await play.field("The file").focus();
  await keyboard.type("c\n");
  // A line break that comes and goes within one step of the history must leave nothing behind.
  await keyboard.press("ArrowLeft");
  for (const key of ["Enter", "Delete", "Backspace", "ControlOrMeta+z", "ControlOrMeta+End"]) {
    await keyboard.press(key);
  }
  await play.page.evaluate(() => navigator.clipboard.writeText("d\ne\rf"));
  await keyboard.press("ControlOrMeta+v");
  const mixed = "a\r\nB\r\nc\r\nd\ne\rf";
  assert.equal(await endings.inputValue(), "mixed");
  assert.equal(await play.runCopiedCode(), mixed);

  await endings.selectOption("LF");
  assert.equal(await play.verdict(), "Applied by eol at line 1");
  await play.field("The file").press("ControlOrMeta+z");
  await keyboard.press("ControlOrMeta+a");
  await keyboard.press("Delete");
  await keyboard.press("ControlOrMeta+z");
  assert.equal(await play.runCopiedCode(), mixed);
});

test("there is a way back from an example to each piece of typed work", async (context) => {
  const play = await open(context);
  await play.fill({ "The file": "mine\r\n", oldText: "mine", newText: "first" });
  await play.chooseExample("Two places match");
  await play.chooseExample("Delete a function as a block");
  await play.paste("newText", "second");
  await play.chooseExample("A patch that also adds a file");

  await play.button("Back to your work").press("Enter");
  assert.equal(await play.lines("newText"), "second");
  await play.button("Back to your work").press("Enter");
  assert.equal(await play.runCopiedCode(), "first\r\n");
});

test("after leaving and going back, the result fits the fields", async (context) => {
  const play = await open(context);
  await play.fill({ "The file": "x\r\nx\r\n", oldText: "x", newText: "y" });
  await play.page.getByLabel("replaceAll").check();
  await play.button("strict").click();
  await play.page.goto(`${ADDRESS}?elsewhere`);
  await play.page.goBack();
  assert.equal(await play.verdict(), "Applied by exact at 2 places, from line 1");
  assert.equal(await play.lines("oldText"), "x");
  assert.equal(await play.page.getByLabel("replaceAll").isChecked(), true);
  assert.deepEqual(await play.texts('[aria-pressed="true"]'), ["strict"]);
  assert.equal(await play.runCopiedCode(), "y\r\ny\r\n");
});

test("a reload keeps the work, and undo does not then empty a field", async (context) => {
  const play = await open(context);
  await play.fill(MINE);
  await play.page.reload();
  await play.verdict();
  for (const name of Object.keys(MINE)) await play.field(name).press("ControlOrMeta+z");
  assert.equal(await play.runCopiedCode(), "first\r\n");
});

test("a 6 MB file and the smaller drafts outlive a reload and the tab", async (context) => {
  const play = await open(context);
  await play.fill(MINE);
  await play.chooseExample("Empty fields");
  await play.fill({ oldText: "value129000 ", newText: "total ", "The file": longFile(130_000) });
  assert.equal(await play.keptNote(), "Your work is kept in this browser.");
  await play.page.reload();
  assert.equal(await play.verdict(), "Applied by exact at line 129000");

  await play.keptNote();
  const profile = play.page.context();
  await play.page.close();
  const later = await openTab(context, profile);
  assert.equal(await later.verdict(), "Applied by exact at line 129000");
  await later.button("Back to your work").press("Enter");
  assert.equal(await later.runCopiedCode(), "first\r\n");
});

test("two tabs do not overwrite each other's work, and all of it can be forgotten", async (context) => {
  const one = await open(context);
  const profile = one.page.context();
  const other = await openTab(context, profile);
  for (const [play, newText] of [
    [one, "first"],
    [other, "second"],
  ]) {
    await play.page.bringToFront();
    await play.verdict();
    await play.fill({ ...MINE, newText });
    await play.keptNote();
    await play.page.close();
  }
  const later = await openTab(context, profile);
  assert.equal(await later.runCopiedCode(), "second\r\n");
  await later.button("Back to your work").press("Enter");
  assert.equal(await later.runCopiedCode(), "first\r\n");

  await later.button("Forget my work").click();
  await later.button("Back to your work").waitFor({ state: "hidden" });
  await later.keptNote();
  await later.page.close();
  const last = await openTab(context, profile);
  assert.equal(await last.verdict(), "Applied by quote-normalize at line 3");
  assert.equal(await last.button("Back to your work").count(), 0);
});

test("where the browser keeps nothing, the page says so", async (context) => {
  const prepare = () => Object.defineProperty(globalThis, "indexedDB", { value: undefined });
  const play = await open(context, { prepare });
  assert.match(await play.keptNote(), /will be gone when you close the tab/);
});

test("a draft that an earlier release stored opens whole", async (context) => {
  const play = await open(context);
  const draft = {
    path: "a.py",
    text: "a = 1\r\n",
    mode: "edit",
    oldText: "1",
    newText: "2",
    reach: "oldText",
    end: "",
    within: "",
    line: "",
    replaceAll: false,
    wholeLines: false,
    wholeWord: false,
    reply: "",
    strategies: ["exact", "eol"],
  };
  const stored = JSON.stringify({
    draft,
    example: "",
    setAside: [{ ...draft, newText: "3" }],
    formatVersion: 1,
  });
  // This runs after the page's own listener, and so has the last word.
  await play.page.evaluate(
    (text) =>
      addEventListener("pagehide", () => {
        Storage.prototype.setItem.call(sessionStorage, "spanedit-playground", text);
        Storage.prototype.removeItem = Storage.prototype.setItem = () => undefined;
      }),
    stored,
  );
  await play.page.reload();
  assert.equal(await play.runCopiedCode(), "a = 2\r\n");
  await play.button("Back to your work").press("Enter");
  assert.equal(await play.runCopiedCode(), "a = 3\r\n");
});

test("an example stays one until its texts change", async (context) => {
  const play = await open(context);
  await play.chooseExample("Two places match");
  await play.button("tolerant").click();
  await play.verdict();
  await play.button("Use this place: line 6").click();
  await play.chooseExample("An outline");
  assert.equal(await play.button("Back to your work").count(), 0);
});

test("a lone CR is called CR, in the diff too", async (context) => {
  const play = await open(context);
  await play.fill({ "The file": "a\rb\r\nc\n", oldText: "a", newText: "x" });
  await play.verdict();
  const endings = await play.page
    .locator("#diff .cm-line:not(.heading, .filler)")
    .evaluateAll((lines) => lines.map((line) => line.dataset.ending));
  assert.deepEqual(endings, ["CR", "CR", "CRLF", "LF"]);
});

test("after a crash, the latest work comes back", async (context) => {
  const play = await open(context);
  await play.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await play.fill(MINE);
  await play.keptNote();
  // A page that crashes stores nothing more.
  await play.page.evaluate(() => {
    Object.assign(Storage.prototype, { setItem() {}, removeItem() {} });
  });
  await play.page.reload();
  assert.equal(await play.runCopiedCode(), "first\r\n");
});
