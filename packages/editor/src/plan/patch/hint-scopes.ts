// Turns a hunk's hint into the scope of its search.

import type { Place } from "@spanedit/core/internal";
import type { PlaceHint } from "@spanedit/spans";
import type { Document } from "../../text/document.js";
import { lastLinesOf } from "../../text/numbered-chunks.js";
import { Outline } from "./outline.js";
import { type Area, type Scope, scopeOfAnchors, scopeOfContext, scopeOfHeading } from "./scope.js";

/** Caches the scopes of a patch's hunks, so it is valid only until the text changes. */
export class HintScopes {
  readonly #document: Document;
  readonly #path: string;
  readonly #byAnchors = new Map<string, Scope | undefined>();
  #outline: Outline | undefined;

  constructor(document: Document, path: string) {
    this.#document = document;
    this.#path = path;
  }

  /** `context` holds the places of the hunk of context just before this hunk, if there is one. */
  async of(hint: PlaceHint, context: readonly Place[] | undefined): Promise<Scope | undefined> {
    const { after = [], atEnd, hunk } = hint;
    if (atEnd && (hunk?.exactEnd || this.#document.isStreamed)) return this.#atEnd(hint, undefined);
    const heading = this.#document.isStreamed ? "" : (hunk?.heading ?? "");
    const named =
      this.#named(after, heading) ?? (context && scopeOfContext(this.#readOutline(), context));
    return atEnd ? this.#atEnd(hint, named) : named;
  }

  #readOutline(): Outline {
    this.#outline ??= new Outline(this.#document.lines, this.#path);
    return this.#outline;
  }

  #named(anchors: readonly string[], heading: string): Scope | undefined {
    if (anchors.length === 0 && heading.trim() === "") return undefined;
    const key = JSON.stringify([anchors, heading]);
    if (!this.#byAnchors.has(key)) {
      const outline = this.#readOutline();
      const scope =
        anchors.length > 0 ? scopeOfAnchors(outline, anchors) : scopeOfHeading(outline, heading);
      this.#byAnchors.set(key, scope);
    }
    return this.#byAnchors.get(key);
  }

  /**
   * A model cannot see a file's trailing blank lines, so a match may end above them, unless a diff
   * states the exact end.
   */
  async #atEnd({ hunk }: PlaceHint, named: Scope | undefined): Promise<Scope> {
    const { lastLine, lastVisibleLine } = await lastLinesOf(this.#document.chunks());
    const reaching = (line: number): Area => ({
      lines: [line, Infinity],
      admits: (place) =>
        place.lastLine >= line && (named?.areas.some((area) => area.admits(place)) ?? true),
    });
    const ends = hunk?.exactEnd ? [lastLine] : [lastLine, lastVisibleLine];
    const description = `at the end of the file (line ${lastLine})`;
    return {
      description: named ? `${description} and ${named.description}` : description,
      areas: ends.map(reaching),
    };
  }
}
