// Opens a file for a method that only looks at it, and finds its blocks.

import type { LineRange } from "@spanedit/core";
import { RefusalError, throwRefusal, type Work } from "@spanedit/core/internal";
import type { SpanFields } from "@spanedit/spans";
import { linesWithin, outlineOf, type Source, type TextOutline } from "@spanedit/spans/internal";
import type { Call } from "./call/call.js";
import { CELLS, CellView } from "./notebook/cell-view.js";
import { refusalWithHeadings, withHeadings } from "./notebook/messages.js";
import { isNotebookPath, notebookFrom } from "./notebook/notebook.js";
import type { StoredFile } from "./storage/storage.js";
import { toRefusal } from "./support/errors.js";
import { type Content, TextContent } from "./text/content.js";
import { documentOf } from "./text/document-of.js";
import { rangeOfLines } from "./text/line-ranges.js";
import type { Location } from "./types/location.js";

const MAX_OUTLINE_LENGTH = 16_000;

export function sourceOf({ options, pacer }: Call, { real }: Location, content: Content): Source {
  const { stack, structure } = options;
  return { text: documentOf(content, pacer), path: real, stack, structure, allow: [] };
}

/** A file's blocks. Those of a notebook are in its cells, whose lines count as a listing shows them. */
export class Blocks {
  /** The text whose lines are meant. */
  readonly content: Content;
  readonly #call: Call;
  readonly #source: Source;
  readonly #view: CellView | undefined;

  constructor(call: Call, location: Location, { content }: StoredFile) {
    const notebook = isNotebookPath(location.real) ? notebookFrom(content.text ?? "") : undefined;
    const view = notebook && CellView.of(notebook);
    this.#call = call;
    this.#view = view;
    this.#source = view
      ? { ...sourceOf(call, location, new TextContent(view.text)), structure: CELLS }
      : sourceOf(call, location, content);
    this.content = view ? new TextContent(view.shown(view.text)) : content;
  }

  /** `line` picks among blocks that have the same name. */
  async linesWithin(
    within: SpanFields["within"],
    line: number | undefined,
  ): Promise<LineRange | undefined> {
    const names = [within ?? []].flat().map((name) => this.#view?.sought(name) ?? name);
    return this.#run(linesWithin(this.#source, names)).catch((thrown: unknown) => {
      if (line === undefined || toRefusal(thrown).code !== "MULTIPLE_MATCHES") throw thrown;
      return this.#run(linesWithin(this.#source, names, line)).catch(() => Promise.reject(thrown));
    });
  }

  async outline(lines: LineRange): Promise<TextOutline> {
    const text = this.#source.text.heldOriginal;
    if (text === undefined)
      throwRefusal(
        "LIMIT_EXCEEDED",
        "The file is too large for an outline. Ask for a range of lines.",
      );
    const outline = await this.#run(
      outlineOf(this.#source, rangeOfLines(text, lines), MAX_OUTLINE_LENGTH),
    );
    return this.#view ? withHeadings(outline, this.#view) : outline;
  }

  async #run<Result>(work: Work<Result>): Promise<Result> {
    try {
      return await this.#call.pacer.run(work);
    } catch (thrown) {
      throw this.#view
        ? new RefusalError(refusalWithHeadings(toRefusal(thrown), this.#view))
        : thrown;
    }
  }
}
