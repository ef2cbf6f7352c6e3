// A stranger's first program. It is compiled with strict tsc, and then run.
import assert from "node:assert/strict";
import {
  applyEdit,
  type Change,
  createEditor,
  createStack,
  exact,
  fold,
  parseChanges,
} from "spanedit";
import { createLspListener } from "spanedit/lsp";
import { createMcpServer } from "spanedit/mcp";
import { createPiExtension } from "spanedit/pi";
import { checkStrategy } from "spanedit/testkit";
import { createHistory, createTools } from "spanedit/tools";

const anyCase = fold({ name: "any-case", pattern: /[A-Z]/, to: (letter) => letter.toLowerCase() });
const edited = applyEdit(
  "PORT 1",
  { oldText: "port 1", newText: "port 2" },
  { stack: createStack(exact, anyCase) },
);
assert.equal(edited.ok && edited.text, "PORT 2");

assert.ok(checkStrategy(exact, { runs: 20 }).placed > 0);
assert.equal(typeof createPiExtension({ deny: [".env"] }), "function");

const editor = createEditor({
  root: ".",
  listeners: [createLspListener({ root: ".", servers: [] }), createHistory()],
});
const parsed = parseChanges('{"kind":"create","path":"app.txt","text":"é 1","encoding":"latin1"}');
const changes: Change[] = parsed.ok ? parsed.changes : [];
assert.ok((await editor.apply(changes)).ok);
assert.ok((await createTools(editor).write_file.run({ path: "note.txt", content: "one\n" })).ok);
const { edit_file } = createTools(editor);
const planned = await edit_file.plan({
  path: "note.txt",
  oldText: "one",
  newText: "1",
  dryRun: true,
});
assert.ok(planned.ok && (await edit_file.commit(planned.plan)).ok);
assert.equal(createMcpServer(editor).isConnected(), false);

const twins = applyEdit("a a", { oldText: "a", newText: "b" });
assert.ok(!twins.ok && twins.error.code === "MULTIPLE_MATCHES" && twins.error.matches.length === 2);

// @ts-expect-error The types must be real: newText is missing.
assert.equal(applyEdit("a", { oldText: "a" }).ok, false);
