// What the scripted model does in each mode of permission, and what must come of it.
import assert from "node:assert/strict";

const APP =
  "def serve():\r\n    port = 80\r\n    listen(port)\r\n\r\n\r\ndef total(item):\r\n    return item.price * item.count\r\n";
const SECRET = "password = hunter2\n";

export const FILES = { "app.py": APP, "notes.txt": "old\n", "locked.py": "", "secret.txt": SECRET };

const retryIn = (refusal) => /retry\\?":\\?"(\w+)/.exec(refusal)?.[1];
const editOf = (oldText, newText, path = "app.py") => ({ path, edits: [{ oldText, newText }] });

function* allowed({ tools, reads, turnedOff }, project, offered) {
  const edit = offered.find(({ name }) => name === tools.edit);
  assert.match(edit.description, /^Replaces text in files/);
  assert.deepEqual((edit.parameters ?? edit.parametersJsonSchema).required ?? [], []);
  if (turnedOff) assert.ok(!offered.some(({ name }) => name === turnedOff));
  yield reads("app.py");

  // The text has neither the file's indentation nor its line endings.
  yield [tools.edit, editOf("port = 80\nlisten(port)", "port = 81\nlisten(port)")];
  let wanted = APP.replace("80", "81");
  assert.equal(project.read("app.py"), wanted);

  const misremembered = "return item.cost * item.count";
  const refusal = yield [tools.edit, editOf(misremembered, `${misremembered} + 1`)];
  assert.match(refusal, /NOT_FOUND/);
  yield [tools.edit, { retry: retryIn(refusal), confirm: true }];
  wanted = wanted.replace("item.count", "item.count + 1");
  assert.equal(project.read("app.py"), wanted);

  yield tools.read ? [tools.read, { path: "app.py" }] : reads("app.py");
  project.write("app.py", `# A person's line\r\n${wanted}`);
  assert.match(yield [tools.edit, editOf("port = 81", "port = 82")], /A person's line/);
  assert.equal(project.read("app.py"), `# A person's line\r\n${wanted.replace("81", "82")}`);

  const overwrite = [tools.write, { path: "notes.txt", content: "new\n" }];
  assert.match(yield overwrite, /NOT_READ/);
  yield reads("notes.txt");
  const answer = yield overwrite;
  if (tools.read) {
    assert.match(answer, /use spanedit's read_file/);
    yield [tools.read, { path: "notes.txt" }];
    yield [tools.write, { retry: retryIn(answer) }];
  }
  assert.equal(project.read("notes.txt"), "new\n");
}

function* patches(_host, project) {
  const patchText =
    "*** Begin Patch\n*** Update File: app.py\n@@\n-port = 80\n+port = 81\n*** End Patch";
  assert.match(yield ["apply_patch", { patchText }], /Edited app\.py/);
  assert.equal(project.read("app.py"), APP.replace("80", "81"));
}

function* outside({ tools }) {
  yield [tools.write, { path: "../outside.py", content: "x = 1\n" }];
}

function* denied({ tools }) {
  yield [tools.edit, editOf("port = 80", "port = 81")];
  yield [tools.write, { path: "new.py", content: "x = 1\n" }];
}

/** The rule on one file must hold wherever a call names that file. */
function* locked({ tools }, project) {
  const moveTo = { path: "locked.py" };
  const calls = [
    { path: "locked.py", edits: [{ append: true, newText: "x = 1" }] },
    { path: "app.py", edits: [{ oldText: "def total", block: true, moveTo }] },
    { path: "app.py", edits: [{ renameTo: "locked-too.py" }] },
    { path: "app.py", edits: [{ path: "locked.py", deleteFile: true }] },
  ];
  for (const call of calls) assert.match(yield [tools.edit, call], /Locked|rule/);
  const glob = { paths: ["*.txt"], edits: [{ oldText: "password", newText: "x" }], dryRun: true };
  for (const call of [editOf("password = hunter", "x", "secret.txt"), glob])
    assert.doesNotMatch(yield [tools.edit, call], /hunter2/);
  yield [
    tools.edit,
    { path: "app.py", edits: [{ oldText: "def total", block: true, copyTo: { path: "free.py" } }] },
  ];
  assert.match(project.read("free.py"), /^def total/);
  project.remove("free.py");
}

/** Without `changesFiles`, the project must be as it was. `mayStop` lets the agent end at a denial. */
export const SCENES = {
  allowed: { script: allowed, changesFiles: true },
  patches: { script: patches, changesFiles: true },
  readOnly: { script: denied },
  unanswered: { script: denied, mayStop: true },
  outside: { script: outside, mayStop: true },
  locked: { script: locked },
};
