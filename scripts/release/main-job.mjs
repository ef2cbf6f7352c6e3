// The main job, for any runtime: a model's loose edit is previewed, approved, applied and undone.
import { createEditor } from "spanedit";
import { createHistory, createTools } from "spanedit/tools";

/** Returns what it saw, as one line of JSON. */
export async function mainJob(options) {
  const history = createHistory();
  const editor = createEditor({ ...options, deny: [".env"], listeners: [history] });
  const { write_file, edit_file } = createTools(editor);
  const text = async () => (await editor.read("job/app.py")).text;

  await write_file.run({
    path: "job/app.py",
    content: "def main():\r\n    a = 1\r\n    b = 2\r\n",
  });
  await write_file.run({ path: "job/other.py", content: "a = 1\nb = 2\n" });
  history.mark();
  const args = {
    paths: ["job/*.py"],
    edits: [{ oldText: "a = 1\nb = 2", newText: "a = 1\nb = 3" }],
  };
  const { files } = await edit_file.preview().push(JSON.stringify(args));
  await edit_file.commit((await edit_file.plan(args)).plan);
  const edited = await text();
  await history.undo(editor);
  const undone = await text();
  await history.undo(editor);
  const denied = (await editor.read(".env")).error.code;
  return JSON.stringify({ previewed: files.length, edited, undone, denied });
}
