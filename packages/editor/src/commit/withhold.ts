// A language server reads any file, and may quote one that the model must not see.

import type { Call } from "../call/call.js";
import type { Diagnostic, Diagnostics } from "../types/results.js";

const WITHHELD =
  "This concerns a file that is protected or outside the root, so its text is withheld.";
/** An absolute path, or one that climbs, as a message would name it. */
const PATH = /(?<=^|[\s"'`(]|file:\/\/)(?:(?:[A-Za-z]:)?[\\/][\w.@+-]+|\.\.)(?:[\\/][\w.@+-]+)+/g;
/** A string as a type: '"text"' in TypeScript, and Literal['text'] in Python. */
const LITERAL_TYPE = /(?<=['|:] ?")[^"\n]+(?="['; ])|(?<=Literal\[).+?(?=\](?:["\] ,]|$))/gm;

/** `ownText` is the file's, which the model may read, and which may name any path itself. */
async function screened(
  call: Call,
  { about = [], ...item }: Diagnostic,
  ownText: string,
): Promise<Diagnostic> {
  const named = (item.message.match(PATH) ?? []).filter((path) => !ownText.includes(path));
  for (const path of [...about, ...named]) {
    if (!(await call.access.mayShow(path))) return { ...item, message: WITHHELD };
  }
  if (!call.options.deny?.length) return item;
  // Nothing says where a constant comes from, so only the file's own are shown.
  return {
    ...item,
    message: item.message.replace(LITERAL_TYPE, (text) =>
      ownText.includes(text.replace(/^b?["']|["']$/g, "")) ? text : "…",
    ),
  };
}

export async function withoutHidden(
  call: Call,
  diagnostics: Diagnostics,
  ownText = "",
): Promise<Diagnostics> {
  const items = await Promise.all(diagnostics.items.map((item) => screened(call, item, ownText)));
  if (!diagnostics.otherFiles) return { ...diagnostics, items };
  const otherFiles: (Diagnostics & { path: string })[] = [];
  for (const other of diagnostics.otherFiles) {
    if (await call.access.mayShow(other.path))
      otherFiles.push({ ...(await withoutHidden(call, other, ownText)), path: other.path });
  }
  return { ...diagnostics, items, otherFiles };
}
