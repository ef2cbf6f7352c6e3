// An agent whose stack ends with a strategy that it installed from the registry.
import assert from "node:assert/strict";
import { createEditor, createStack, defaultStack } from "spanedit";
import { createTools } from "spanedit/tools";
import { guillemets } from "spanedit-strategy-guillemets";

const stack = createStack(...defaultStack.strategies, guillemets);
const { write_file, edit_file } = createTools(createEditor({ root: ".", stack }));

await write_file.run({ path: "quote.txt", content: "dit «oui»\n" });
const { text } = await edit_file.run({ path: "quote.txt", oldText: '"oui"', newText: '"non"' });
assert.match(text, /\(guillemets\).*\+dit «non»/s);
