import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./playground.mjs";

const TWINS = "def one():\n    a()\n    end()\n\ndef two():\n    b()\n    end()\n";

test("every example shows what its title says", async (context) => {
  const play = await open(context);
  const examples = [
    ["Two places match", "Refused: MULTIPLE_MATCHES", /at lines 6, 10/],
    ["A misremembered value", "Refused: NOT_FOUND", /self\.warm\(600\)»/],
    ["Line numbers and spaces for tabs", "Applied by line-numbers at line 2", /\t\twait\(\)/],
    ["A placeholder instead of code", "Refused: ELISION", /placeholder/],
    [
      "A doubt that is confirmed",
      "Applied by exact at line 3, with EDIT_MARKER confirmed",
      />>>>>>> REPLACE/,
    ],
    ["An outline", "Outlined: 3 blocks", /10\s+export function legacyTotal/],
    [
      "Extract a function",
      "Applied 1 change to 1 file",
      /function withCoupon.*\n {2}if \(order\.coupon/,
    ],
    ["Delete a function as a block", "Applied by exact to lines 9–21", /\d+ characters saved/],
    ["Replace a range by its two ends", "Applied by exact to lines 13–15", /\d+ characters saved/],
    [
      "Search within one function",
      "Applied by exact at 4 places, from line 11",
      /\d+ characters saved/,
    ],
    ["A model's reply, with SEARCH/REPLACE", "Applied 2 changes to 1 file", /hours=8/],
    ["A patch that also adds a file", "Applied 2 changes to 2 files", /fan\.py: created/],
    ["Empty fields", "Write an edit, or choose an example.", /example\.$/],
  ];
  for (const [index, [title, verdict, detail]] of examples.entries()) {
    await play.chooseExample(title);
    assert.equal(await play.verdict(), verdict);
    assert.match(await play.page.locator("#result").innerText(), detail);
    await play.photograph(`example-${index + 1}`);
  }
});

test("a block says how many characters it saves against retyping", async (context) => {
  const play = await open(context);
  const block = `def old():\n${"    step()\n".repeat(20)}`;
  await play.fill({ "The file": `${block}keep()\n`, oldText: "def old", newText: "" });
  await play.page.getByLabel("The span is").selectOption("block");
  assert.equal(await play.verdict(), "Applied by exact to lines 1–21");
  const sent = JSON.stringify({ oldText: "def old", block: true, newText: "" }).length;
  const retyped = JSON.stringify({ oldText: block, newText: "" }).length;
  assert.deepEqual(await play.texts("#cost"), [
    `${retyped - sent} characters saved: ${sent} as JSON, against ${retyped} for retyping.`,
  ]);
  assert.equal(await play.runCopiedCode(), "keep()\n");
});

test("a parser finds a block that indentation does not show", async (context) => {
  const play = await open(context);
  await play.page.getByLabel("File name").fill("a.lua");
  await play.fill({ "The file": "if a then\nb()\nend\nc()\n", oldText: "if a", newText: "" });
  await play.page.getByLabel("The span is").selectOption("block");
  assert.equal(await play.verdict(), "Applied by exact to lines 1–3");
  assert.equal(await play.runCopiedCode(), "c()\n");
});

test("a range runs through or until its end, which within can settle", async (context) => {
  const play = await open(context);
  const reach = play.page.getByLabel("The span is");
  await reach.selectOption("through");
  await play.fill({ "The file": TWINS, oldText: "a()", "End text": "end()", newText: "c()" });
  assert.equal(await play.verdict(), "Refused: MULTIPLE_MATCHES");
  assert.deepEqual(await play.texts("#places mark"), ["end()", "end()"]);

  await play.paste("within", "def one");
  assert.equal(await play.runCopiedCode(), TWINS.replace("a()\n    end()", "c()"));
  await play.verdict();
  assert.match((await play.texts("#cost"))[0], /^No characters saved/);
  await reach.selectOption("until");
  await play.paste("newText", "");
  assert.equal(await play.runCopiedCode(), TWINS.replace("    a()\n", ""));
});

test("the offers for an end, a block's start and an unclear block apply", async (context) => {
  const play = await open(context);
  const reach = play.page.getByLabel("The span is");
  await reach.selectOption("through");
  await play.fill({ "The file": TWINS, oldText: "a()", "End text": "end()", newText: "c()" });
  await play.verdict();
  await play.button("Use this place: line 7").press("Enter");
  assert.equal(await play.verdict(), "Applied by exact to lines 2–7");

  await reach.selectOption("block");
  await play.fill({ oldText: "def", newText: "" });
  await play.verdict();
  await play.button("Use this place: line 5").press("Enter");
  assert.equal(await play.verdict(), "Applied by exact to lines 5–7");

  await play.page.getByLabel("line", { exact: true }).fill("");
  await play.page.getByLabel("File name").fill("a.js");
  await play.fill({ "The file": "var a = 1,\n  b = 2;\nd()\n", oldText: "var a = 1," });
  assert.equal(await play.verdict(), "Refused: UNCLEAR_BLOCK");
  await play.button("Use the likeliest end").press("Enter");
  assert.equal(await play.runCopiedCode(), "d()\n");
});

test("a pasted patch is applied, or refused with a way on", async (context) => {
  const play = await open(context, { colorScheme: "dark" });
  const patch =
    "--- a/src/app.py\n+++ b/src/app.py\n@@ -6,2 +6,2 @@\n     b()\n-    end()\n+    stop()\n";
  await play.page.getByLabel("As a patch or reply").check();
  await play.fill({ "The file": TWINS, "Patch or reply": `Here it is:\n\n${patch}` });
  assert.equal(await play.verdict(), "Refused: FILE_NOT_FOUND");
  await play.button("Name the file src/app.py").press("Enter");
  assert.equal(await play.verdict(), "Applied 1 change to 1 file");
  assert.deepEqual(await play.texts("#diff mark"), ["end", "stop"]);
  assert.match((await play.texts("#text mark")).join(), /end/);
  assert.match(await play.runCopiedCode(), /^- {4}end\(\)\n\+ {4}stop\(\)$/m);
  await play.photograph("patch-dark");

  const cutOff = "<<<<<<< SEARCH\n    end()\n=======\n    stop()\n";
  await play.paste("Patch or reply", cutOff);
  assert.equal(await play.verdict(), "Refused: PARSE_ERROR");
  await play.paste("Patch or reply", `${cutOff}>>>>>>> REPLACE\n`);
  assert.equal(await play.verdict(), "Refused: MULTIPLE_MATCHES");
  assert.deepEqual(await play.texts("#places .name"), ["Line 3", "Line 7"]);
});

test("a doubt can be confirmed, until the edit changes", async (context) => {
  const play = await open(context);
  await play.chooseExample("A placeholder instead of code");
  await play.verdict();
  await play.button("Confirm it as sent").click();
  assert.match(await play.runCopiedCode(), /# \.\.\. existing code/);
  await play.field("newText").press("Space");
  assert.equal(await play.verdict(), "Refused: ELISION");
});

test("an outline's entry names its block", async (context) => {
  const play = await open(context);
  await play.chooseExample("An outline");
  assert.match(await play.runCopiedCode(), /^export function total/);
  await play.button("Delete the block at line 10").click();
  assert.equal(await play.verdict(), "Applied by exact to lines 9–21");
});

test("a diff of two files has each file and hunk marked", async (context) => {
  const play = await open(context);
  const header = (name) => `diff --git a/${name} b/${name}\n--- a/${name}\n+++ b/${name}\n`;
  const hunks = "@@ -2 +2 @@\n-    a()\n+    c()\n@@ -6 +6 @@\n-    b()\n+    d()\n";
  await play.page.getByLabel("As a patch or reply").check();
  await play.fill({
    "The file": TWINS,
    "Patch or reply": `${header("a.py")}${hunks}${header("b.txt")}@@ -1 +1 @@\n-old\n+new\n`,
  });
  assert.equal(await play.verdict(), "Refused: FILE_NOT_FOUND, in change 1 of 3");
  await play.button("Name the file a.py").click();
  assert.equal(await play.verdict(), "Refused: FILE_NOT_FOUND, in change 3 of 3");
  await play.button("Add the file b.txt").click();
  await play.paste("The file", "old\n");
  assert.equal(await play.verdict(), "Applied 3 changes to 2 files");
  assert.deepEqual(await play.texts("#changes .name"), [
    "1. a.py: applied by exact at line 2",
    "2. a.py: applied by exact at line 6",
    "3. b.txt: applied by exact at line 1",
  ]);
  assert.deepEqual(await play.texts("#text mark"), ["old"]);
  await play.button("Show a.py").click();
  assert.match(await play.runCopiedCode(), /\+ {4}c\(\).*\+ {4}d\(\).*\+new/s);
  assert.deepEqual(await play.texts("#text mark"), ["    a()", "    b()"]);
  await play.photograph("two-files");

  await play.field("File name").fill("b.txt");
  await play.button("Show b.txt").click();
  assert.equal(await play.lines("The file"), "old\n");
  await play.button("Show b.txt").click();
  assert.equal(await play.lines("The file"), TWINS);
});

test("a reply's failing block is named, with its trace", async (context) => {
  const play = await open(context);
  const block = (oldText) => `<<<<<<< SEARCH\n${oldText}\n=======\n    z()\n>>>>>>> REPLACE\n`;
  await play.page.getByLabel("As a patch or reply").check();
  await play.fill({ "The file": TWINS, "Patch or reply": block("    a()") + block("end()") });
  assert.equal(await play.verdict(), "Refused: MULTIPLE_MATCHES, in change 2 of 2");
  assert.deepEqual(await play.texts("#changes .bad"), [
    "2. kiln.py: refused with MULTIPLE_MATCHES",
  ]);
  assert.deepEqual((await play.texts("#strategies span")).slice(0, 3), [
    "no match",
    "no match",
    "2 places",
  ]);
  await play.photograph("second-block");
});
