// What a file's name says about its layout, whether or not a parser knows its language.

import { DIRECTIVE } from "./reindent.js";

const JUMP_LABEL = /^(?!default:)\w+:\s*$/;

export interface Dialect {
  /** The indentation of one level, where the file shows none. */
  readonly usualUnit: string;
  /** Matches the first line of a section, whose body is no deeper than that line. */
  readonly heading?: RegExp;
  /** Its sections are a notebook's cells, so the blank lines around one belong to some cell. */
  readonly hasCells?: boolean;
  readonly isMarkdown?: boolean;
  /** Indentation is never a part of a value, but it lines up with marks such as "- ". */
  readonly isAligned?: boolean;
  /** A string that is a statement of its own is documentation. */
  readonly hasDocstrings?: boolean;
  /** What must follow the last item of a list, if the language leaves no choice. */
  readonly finalComma?: "" | ",";
  /** Its statements are parted by semicolons, so the last one may lack its own. */
  readonly hasOptionalSemicolon?: boolean;
  /** Indentation changes what a line is, so a wrapper adds none. */
  readonly isFlat?: boolean;
  /** It has labels or directives, which stand further out than the code around them. */
  readonly hasLabels?: boolean;
  /** Only what stands between these tags is code. */
  readonly tags?: { readonly opening: string; readonly closing: string };
}

const DIALECTS: readonly (readonly [RegExp, Dialect])[] = [
  [/\.py[iw]?$/i, { usualUnit: "    ", hasDocstrings: true }],
  [
    /\.ipynb$/i,
    {
      usualUnit: "    ",
      hasDocstrings: true,
      hasCells: true,
      // The editor shows each cell's heading as one character of the last private use plane.
      heading: /^[\u{100000}-\u{10fffd}]/u,
    },
  ],
  [
    /\.(?:mdx?|markdown)$/i,
    { usualUnit: "  ", isMarkdown: true, isAligned: true, heading: /^#{1,6}(?:\s|$)/ },
  ],
  [/\.ya?ml$/i, { usualUnit: "  ", isAligned: true }],
  [/\.(?:toml|ini|cfg)$/i, { usualUnit: "  ", heading: /^\[\[?[^[\],=]+\]\]?\s*(?:[#;].*)?$/ }],
  [/\.json$/i, { usualUnit: "  ", finalComma: "" }],
  [/\.go$/i, { usualUnit: "\t", finalComma: ",", hasLabels: true }],
  [/(?:makefile|\.mk)$/i, { usualUnit: "\t", isFlat: true }],
  [/\.(?:s?css|less)$/i, { usualUnit: "  ", hasOptionalSemicolon: true }],
  [/\.php$/i, { usualUnit: "    ", tags: { opening: "<?php", closing: "?>" } }],
  [/\.(?:cs|[ch](?:pp|xx)?|cc|hh)$/i, { usualUnit: "    ", hasLabels: true }],
  [/\.(?:rs|java|kts?|swift)$/i, { usualUnit: "    " }],
];

export function dialectOf(path: string): Dialect {
  return DIALECTS.find(([name]) => name.test(path))?.[1] ?? { usualUnit: "  " };
}

/** Whether a line stands further out than its neighbours by custom, as a directive or a label does. */
export function isOutdented(code: string, { hasLabels }: Dialect): boolean {
  return hasLabels === true && (DIRECTIVE.test(code) || JUMP_LABEL.test(code));
}
