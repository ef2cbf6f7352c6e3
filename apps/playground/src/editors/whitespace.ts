import type { Extension, Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  highlightWhitespace,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { ENDING_NAMES } from "../line-breaks.js";
import { endingAt } from "./endings.js";

const unusualSpaces = new MatchDecorator({
  regexp: /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g,
  decoration: Decoration.mark({ class: "unusual-space" }),
});

class UnusualSpaces {
  decorations: DecorationSet;

  constructor(view: EditorView) {
    this.decorations = unusualSpaces.createDeco(view);
  }

  update(update: ViewUpdate): void {
    this.decorations = unusualSpaces.updateDeco(update, this.decorations);
  }
}

function endingNames({ state, viewport }: EditorView): DecorationSet {
  const names: Range<Decoration>[] = [];
  const lastLine = Math.min(state.doc.lineAt(viewport.to).number, state.doc.lines - 1);
  for (let number = state.doc.lineAt(viewport.from).number; number <= lastLine; number++) {
    const { from, to } = state.doc.line(number);
    const attributes = { "data-ending": ENDING_NAMES.get(endingAt(state, to)) ?? "" };
    names.push(Decoration.line({ attributes }).range(from));
  }
  return Decoration.set(names);
}

/** Tags all whitespace. The style sheet draws the marks, so they are never part of copied text. */
export const tagWhitespace: Extension = [
  highlightWhitespace(),
  highlightSpecialChars({ addSpecialChars: /\u200c|\u200d|\u2060/ }),
  ViewPlugin.fromClass(UnusualSpaces, { decorations: (plugin) => plugin.decorations }),
  EditorView.decorations.of(endingNames),
];
