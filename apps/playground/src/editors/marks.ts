import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Mark, Position } from "../engine/answer.js";

const MARKED = Decoration.mark({ tagName: "mark" });

const setMarks = StateEffect.define<DecorationSet>();

export const markField: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const replacement = transaction.effects.find((effect) => effect.is(setMarks));
    return replacement?.value ?? marks.map(transaction.changes);
  },
  // Outside the tags of whitespace, so that one mark is one element on each line.
  provide: (field) => EditorView.outerDecorations.from(field),
});

function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column, to);
}

export function showMarks(view: EditorView, marks: readonly Mark[]): void {
  const { doc } = view.state;
  const ranges = marks
    .map(({ from, to }) => ({ from: offsetOf(doc, from), to: offsetOf(doc, to) }))
    .filter(({ from, to }) => from < to)
    .map(({ from, to }) => MARKED.range(from, to));
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
}

export function scrollTo(view: EditorView, position: Position, align: "center" | "nearest"): void {
  const offset = offsetOf(view.state.doc, position);
  view.dispatch({ effects: EditorView.scrollIntoView(offset, { y: align, xMargin: 80 }) });
}

/** Puts the cursor at `position`. */
export function goTo(view: EditorView, position: Position): void {
  view.dispatch({ selection: { anchor: offsetOf(view.state.doc, position) } });
  scrollTo(view, position, "center");
  view.focus();
}
