// What a file's name says about its layout, whether or not a parser knows its language.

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
  [/\.go$/i, { usualUnit: "\t", finalComma: "," }],
  [/(?:makefile|\.mk)$/i, { usualUnit: "\t" }],
  [/\.(?:rs|java|kts?|cs|php|swift|[ch](?:pp|xx)?|cc|hh)$/i, { usualUnit: "    " }],
];

export function dialectOf(path: string): Dialect {
  return DIALECTS.find(([name]) => name.test(path))?.[1] ?? { usualUnit: "  " };
}
