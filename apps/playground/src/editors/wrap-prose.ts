import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const UNWRAPPED = Decoration.line({ class: "unwrapped" });

/** Wraps a message's sentences, but not its indented lines, which quote the file. */
export const wrapProse: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], ({ doc }) => {
    const quoted: Range<Decoration>[] = [];
    for (let number = 1; number <= doc.lines; number++) {
      const line = doc.line(number);
      if (/^\s/.test(line.text)) quoted.push(UNWRAPPED.range(line.from));
    }
    return Decoration.set(quoted);
  }),
];
