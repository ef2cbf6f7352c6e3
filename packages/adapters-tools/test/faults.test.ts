import { readFileSync } from "node:fs";
import { createEditor, parseChanges } from "spanedit";
import { createAnthropicTextEditor, createOpenAIApplyPatch, createTools } from "spanedit/tools";
import { expect, test } from "vitest";
import { contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";

// Written after public reports and the formats' own sources. Model-labelled. `want` is "refuse" or
// the files that change. `orRefuse` allows a refusal too. With `retry`, the first call must be refused.
const cases = ["faults.jsonl", "blocks.jsonl", "doubts.jsonl", "layout.jsonl", "reading.jsonl"]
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

async function answerTo(
  { before = [], outside = {}, editor: options, surface, tool, input, retry },
  root,
) {
  const editor = createEditor({ root, ...options });
  const tools = {
    ...createTools(editor),
    anthropic: createAnthropicTextEditor(editor),
    openai: createOpenAIApplyPatch(editor),
  };
  for (const args of before) await tools.read_file.run(args);
  writeFiles(root, outside);
  if (surface === "tool") {
    const result = await tools[tool].run(input);
    if (!retry) return result;
    expect(result.retry, result.text).toBeDefined();
    return tools[tool].run({ retry: result.retry, ...retry });
  }
  const parsed = surface === "apply" ? parseChanges(input) : { ok: true, changes: [input] };
  const result = parsed.ok ? await editor.apply(parsed.changes) : parsed;
  if (!result.ok) return { ok: false, text: `${result.error.code}: ${result.error.message}` };
  const warnings = result.files
    .flatMap((file) => [file, ...file.edits])
    .flatMap((part) => part.warnings ?? []);
  const text = warnings.map(({ message }) => message).join("\n");
  return { ok: true, text };
}

test.each(cases)("$id", async (fault) => {
  const { files, outside, want, orRefuse, says, saysNot } = fault;
  const root = folderWith(bytesOf(files));
  const answer = await answerTo(fault, root);
  if (says) expect(answer.text).toMatch(new RegExp(says, "i"));
  if (saysNot) expect(answer.text).not.toMatch(new RegExp(saysNot, "i"));

  if (!orRefuse || want === "refuse") expect(answer.ok, answer.text).toBe(want !== "refuse");
  const onDisk = Object.entries(contentsOf(root, null)).filter(([, bytes]) => bytes !== null);
  // That listing leaves out .git.
  for (const path of Object.keys(files).filter((name) => name.startsWith(".git/")))
    onDisk.push([path, readFileSync(`${root}/${path}`)]);
  expect(Object.fromEntries(onDisk)).toEqual(
    bytesOf({ ...files, ...outside, ...(answer.ok && want) }),
  );
});
