// CodeMirror holds every line break as one character. The endings that are not LF are kept beside
// the document, so a text comes out exactly as it went in, even if its endings are mixed.

import { invertedEffects } from "@codemirror/commands";
import {
  EditorState,
  type Extension,
  MapMode,
  type Range,
  RangeSet,
  RangeValue,
  StateEffect,
  StateField,
  type Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type Ending, endingsIn, LINE_BREAK } from "../line-breaks.js";

/** Stands just before its line break, and is deleted with it. */
class EndingTag extends RangeValue {
  override readonly startSide: number = 1;
  override readonly endSide: number = 1;
  override readonly mapMode: MapMode = MapMode.TrackAfter;
  readonly ending: Ending;

  constructor(ending: Ending) {
    super();
    this.ending = ending;
  }
}

type Tags = readonly Range<EndingTag>[];

const addTags = StateEffect.define<Tags>({
  map: (tags, changes) =>
    tags.flatMap(({ value, from }) => {
      const position = changes.mapPos(from, value.startSide, value.mapMode);
      return position === null ? [] : [value.range(position)];
    }),
});

const tagField = StateField.define<RangeSet<EndingTag>>({
  create: () => RangeSet.empty,
  update(previous, transaction) {
    let tags = previous.map(transaction.changes);
    for (const effect of transaction.effects) {
      if (effect.is(addTags)) tags = tags.update({ add: effect.value });
    }
    return tags;
  },
});

/** The ending of the line that ends at `position`. */
export function endingAt(state: EditorState, position: number): Ending {
  const cursor = state.field(tagField).iter(position);
  return cursor.value && cursor.from === position ? cursor.value.ending : "\n";
}

/** The kinds of ending that the text has. */
export function endingsOf(state: EditorState): Set<Ending> {
  const tags = state.field(tagField);
  const endings = new Set<Ending>(tags.size < state.doc.lines - 1 ? ["\n"] : []);
  for (const cursor = tags.iter(); cursor.value; cursor.next()) endings.add(cursor.value.ending);
  return endings;
}

export function exactText(state: EditorState): string {
  const text = state.doc.toString();
  const parts: string[] = [];
  let offset = 0;
  for (const cursor = state.field(tagField).iter(); cursor.value; cursor.next()) {
    parts.push(text.slice(offset, cursor.from), cursor.value.ending);
    offset = cursor.from + 1;
  }
  return parts.join("") + text.slice(offset);
}

/** Replaces the whole text, endings included. */
export function replaceText(state: EditorState, text: string): TransactionSpec {
  const tags: Range<EndingTag>[] = [];
  let droppedCrs = 0;
  for (const lineBreak of text.matchAll(LINE_BREAK)) {
    const ending = lineBreak[0] as Ending;
    if (ending !== "\n") tags.push(new EndingTag(ending).range(lineBreak.index - droppedCrs));
    droppedCrs += ending.length - 1;
  }
  return { changes: { from: 0, to: state.doc.length, insert: text }, effects: addTags.of(tags) };
}

/** The ending of the line at `position`, or of the line above if that is the last. */
function endingNear(state: EditorState, position: number): Ending {
  const line = state.doc.lineAt(position);
  return endingAt(state, line.to < state.doc.length ? line.to : line.from - 1);
}

function tagsForInsertions(transaction: Transaction, sent: readonly Ending[]): Tags {
  const tags: Range<EndingTag>[] = [];
  let breakCount = 0;
  transaction.changes.iterChanges((oldFrom, _oldTo, newFrom, _newTo, inserted) => {
    for (let number = 1; number < inserted.lines; number++) {
      const ending = sent[breakCount++] ?? endingNear(transaction.startState, oldFrom);
      if (ending === "\n") continue;
      tags.push(new EndingTag(ending).range(newFrom + inserted.line(number).to));
    }
  });
  return tags;
}

/** A pasted or dropped line break keeps its ending, and a typed one takes its neighbour's. */
function tagInput(): Extension {
  let arrived = "";
  return [
    EditorView.clipboardInputFilter.of((text) => {
      arrived = text;
      return text;
    }),
    EditorState.transactionExtender.of((transaction) => {
      if (!transaction.isUserEvent("input") && !transaction.isUserEvent("move")) return null;
      const isForeign = ["input.paste", "input.drop"].some((name) => transaction.isUserEvent(name));
      const tags = tagsForInsertions(transaction, isForeign ? endingsIn(arrived) : []);
      return tags.length > 0 ? { effects: addTags.of(tags) } : null;
    }),
  ];
}

/** Lets an undo bring back the endings of the line breaks that it brings back. */
function restoreDeleted(transaction: Transaction): StateEffect<Tags>[] {
  const deleted: Range<EndingTag>[] = [];
  transaction.changes.iterChangedRanges((from, to) => {
    const cursor = transaction.startState.field(tagField).iter(from);
    for (; cursor.value && cursor.from < to; cursor.next()) {
      deleted.push(cursor.value.range(cursor.from));
    }
  });
  return deleted.length > 0 ? [addTags.of(deleted)] : [];
}

export function keepEndings(): Extension {
  return [tagField, tagInput(), invertedEffects.of(restoreDeleted)];
}
