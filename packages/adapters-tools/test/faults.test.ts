import { readFileSync } from "node:fs";
import { createEditor, parseChanges } from "spanedit";
import { createAnthropicTextEditor, createOpenAIApplyPatch, createTools } from "spanedit/tools";
import { expect, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";

// Written after public reports and the formats' own sources. Model-labelled. `want` is "refuse" or
// the files that change. `orRefuse` and `orWarn` allow those outcomes too.
const cases = ["faults.jsonl", "blocks.jsonl"]
  .flatMap((name) =>
    readFileSync(new URL(name, import.meta.url), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line));

function bytesOf(files) {
  const present = Object.entries(files).filter(([, content]) => content !== null);
  const decode = (content) =>
    typeof content === "string" ? Buffer.from(content) : Buffer.from(content.base64, "base64");
  return Object.fromEntries(present.map(([path, content]) => [path, decode(content)]));
}

async function answerTo({ before = [], surface, tool, input }, root) {
  const editor = createEditor({ root });
  const tools = {
    ...createTools(editor),
    anthropic: createAnthropicTextEditor(editor),
    openai: createOpenAIApplyPatch(editor),
  };
  for (const args of before) await tools.read_file.run(args);
  if (surface === "tool") {
    const result = await tools[tool].run(input);
    return { ...result, hasWarned: /^Warning/m.test(result.text) };
  }
  const parsed = surface === "apply" ? parseChanges(input) : { ok: true, changes: [input] };
  const result = parsed.ok ? await editor.apply(parsed.changes) : parsed;
  if (!result.ok) return { ok: false, text: `${result.error.code}: ${result.error.message}` };
  const warnings = result.files
    .flatMap((file) => [file, ...file.edits])
    .flatMap((part) => part.warnings ?? []);
  const text = warnings.map(({ message }) => message).join("\n");
  return { ok: true, hasWarned: warnings.length > 0, text };
}

test.each(cases)("$id", async (fault) => {
  const { files, want, orRefuse, orWarn, says, saysNot } = fault;
  const root = folderWith(bytesOf(files));
  const answer = await answerTo(fault, root);
  if (says) expect(answer.text).toMatch(new RegExp(says, "i"));
  if (saysNot) expect(answer.text).not.toMatch(new RegExp(saysNot, "i"));
  if (answer.ok && orWarn && answer.hasWarned) return;
  if (!orRefuse || want === "refuse") expect(answer.ok, answer.text).toBe(want !== "refuse");
  const onDisk = Object.entries(contentsOf(root, null)).filter(([, bytes]) => bytes !== null);
  expect(Object.fromEntries(onDisk)).toEqual(bytesOf(answer.ok ? { ...files, ...want } : files));
});
