import { countColumn, type Extension, type Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter } from "@codemirror/view";
import type { Diff, DiffRow } from "../engine/answer.js";
import { scrollTo, showMarks } from "./marks.js";
import { Viewer } from "./viewer.js";
import { tagWhitespace } from "./whitespace.js";

const SIGNS: Readonly<Record<DiffRow["kind"], string>> = {
  added: "+",
  removed: "−",
  context: "",
  heading: "",
};

class Label extends GutterMarker {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: Label): boolean {
    return other.text === this.text;
  }

  override toDOM(): Node {
    return document.createTextNode(this.text);
  }
}

function column(
  className: string,
  rows: readonly DiffRow[],
  labelOf: (row: DiffRow) => string | number | undefined,
): Extension {
  return gutter({
    class: className,
    lineMarker(view, line) {
      const row = rows[view.state.doc.lineAt(line.from).number - 1];
      return row ? new Label(String(labelOf(row) ?? "")) : null;
    },
  });
}

/** Gives each row its colour, and the depth under which it goes on if it wraps. */
function rowColours({ state, viewport }: EditorView, rows: readonly DiffRow[]): DecorationSet {
  const colours: Range<Decoration>[] = [];
  const lastLine = state.doc.lineAt(viewport.to).number;
  for (let number = state.doc.lineAt(viewport.from).number; number <= lastLine; number++) {
    // The empty line after the last row's line break is no row.
    const kind = rows[number - 1]?.kind ?? "filler";
    const { from, text } = state.doc.line(number);
    const indentation = /^[ \t]*/.exec(text)?.[0] ?? "";
    const attributes = { style: `--depth: ${countColumn(indentation, state.tabSize)}ch` };
    colours.push(Decoration.line({ class: kind, attributes }).range(from));
  }
  return Decoration.set(colours);
}

/** Removed lines are lines of the editor too, so they have numbers and whitespace marks. */
export class DiffView {
  readonly #viewer: Viewer;

  constructor(parent: HTMLElement) {
    this.#viewer = new Viewer(parent, "Diff", [tagWhitespace, EditorView.lineWrapping]);
  }

  show({ text, rows, marks }: Diff): void {
    this.#viewer.show(text, [
      column("old-numbers", rows, (row) => row.oldLine),
      column("new-numbers", rows, (row) => row.newLine),
      column("signs", rows, (row) => SIGNS[row.kind]),
      EditorView.decorations.of((view) => rowColours(view, rows)),
    ]);
    const { view } = this.#viewer;
    showMarks(view, marks);
    view.scrollDOM.scrollTo(0, 0);
    if (marks[0]) scrollTo(view, marks[0].from, "nearest");
  }
}
