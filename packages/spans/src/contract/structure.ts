// What spanedit asks about the blocks of a text. All offsets are UTF-16 units of that text.

import type { Range, Refusal } from "@spanedit/core";
import { wrongType } from "@spanedit/core/internal";

/**
 * Something above a block that belongs to it. A "signature" is an overload of a function. A
 * "prelude" only may belong to it, so it is neither taken along nor left for another block.
 */
export interface HeadPart extends Range {
  readonly kind: "comment" | "decorator" | "signature" | "prelude";
}

/**
 * A declaration, a statement, a key, an element or a section. It starts after its head, and ends
 * after its last clause and its closer.
 */
export interface Block extends Range {
  /** From the top down. */
  readonly head?: readonly HeadPart[] | undefined;
  /** The name that it declares, without quotes. */
  readonly name?: Range | undefined;
  /** Where its header ends, as after `{` or `:`. Absent if it has no body. */
  readonly bodyStart?: number | undefined;
  /** It declares something, so the comments above it are about it and not about a paragraph. */
  readonly isDefinition?: boolean | undefined;
  /** It is an item of a list whose items are parted by commas. */
  readonly isItem?: boolean | undefined;
  /**
   * Set if the block may not be taken as it stands. `reason` can follow "because". Unless its end
   * is sure, `end` says only how far it reaches at least.
   */
  readonly doubt?: { readonly reason: string; readonly isEndSure: boolean } | undefined;
}

/** One text, as a structure has read it. */
export interface Outline {
  /**
   * The blocks that hold `offset`, in their head or in themselves, from the innermost outwards.
   * Undefined means "I am not sure", and leaves that place to indentation and brackets.
   */
  blocksAt(offset: number): Iterable<Block> | undefined;
  /** The string or the comment that holds `offset`, with its quotes. */
  literalAt?(offset: number): Range | undefined;
}

/** Finds blocks. An editor waits for a promise from these methods, and `applyEdit` cannot. */
export interface Structure {
  /** Undefined for a language that it does not know. `path` is "" for a text with no name. */
  read(text: string, path: string): Outline | undefined | Promise<Outline | undefined>;
  /** Says what is wrong with `after`, if `before` parses and `after` does not. */
  findBreak?(
    before: string,
    after: string,
    path: string,
  ): string | undefined | Promise<string | undefined>;
  /** What a name may hold besides letters, digits and "_", such as "$" or "-". */
  wordCharacters?(path: string): string | undefined;
}

export function checkStructure(structure: Structure | undefined): Refusal | undefined {
  if (structure === undefined || typeof structure?.read === "function") return undefined;
  return wrongType("structure", "an object with a read method", structure);
}

/** Where a block starts, with its head. */
export function topOf(block: Block): number {
  return block.head?.[0]?.start ?? block.start;
}

/** The outline of a part of a text that starts at `offset`, in the offsets of the whole text. */
export function embedded(outline: Outline, offset: number): Required<Outline> {
  const moved = <Part extends Range>(part: Part): Part => ({
    ...part,
    start: part.start + offset,
    end: part.end + offset,
  });
  const movedBlock = ({ head, name, bodyStart, ...block }: Block): Block => ({
    ...moved(block),
    head: head?.map(moved),
    name: name && moved(name),

    bodyStart: bodyStart === undefined ? undefined : bodyStart + offset,
  });
  return {
    blocksAt(at) {
      const blocks = outline.blocksAt(at - offset);
      return blocks && [...blocks].map(movedBlock);
    },
    literalAt(at) {
      const literal = outline.literalAt?.(at - offset);
      return literal && moved(literal);
    },
  };
}
