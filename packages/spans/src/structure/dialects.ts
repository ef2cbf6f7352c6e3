// The little that finding a block must know of a language: what its strings and comments look like.

export interface Dialect {
  /**
   * Strings and comments, in which a bracket means nothing. Its groups: `comment` and `unclosed`.
   */
  readonly opaque: RegExp;
  /** How a statement shows that it is complete. */
  readonly endsBy: "semicolon" | "line break" | "keyword" | "indentation";
  readonly opensBodyByColon?: boolean;
  /** A line that ends in a comma is never a whole item, as with the selectors of CSS. */
  readonly commaContinuesItem?: boolean;
  /**
   * `start` matches the start of a decorator, and `whole` a line of decorators whose brackets have
   * been emptied.
   */
  readonly decorators?: { readonly start: RegExp; readonly whole: RegExp };
}

const SLASH_COMMENT = String.raw`\/\/.*|\/\*[^]*?\*\/`;
const HASH_COMMENT = "#.*";
const SPACED_HASH_COMMENT = String.raw`(?<!\S)#.*`;

function quotedOnOneLine(quote: string): string {
  const plain = String.raw`[^${quote}\\\r\n]*`;
  return String.raw`${quote}${plain}(?:\\(?:\r\n|[^])${plain})*${quote}`;
}

function quoted(quote: string): string {
  return String.raw`${quote}[^${quote}\\]*(?:\\[^][^${quote}\\]*)*${quote}`;
}

function tripleQuoted(quote: string): string {
  const plain = String.raw`[^${quote}\\]*`;
  return String.raw`${quote}{3}${plain}(?:(?:\\[^]|${quote}(?!${quote}{2}))${plain})*${quote}{3}`;
}

/** A template literal that holds others, down to `depth`. */
function template(depth: number): string {
  const inner = depth > 0 ? `|${template(depth - 1)}` : "";
  const flat = `[^\`{}]${inner}`;
  const braces = String.raw`\{(?:${flat}|\{(?:${flat}|\{[^{}]*\})*\})*\}`;
  return String.raw`\x60(?:[^\x60\\$]|\\[^]|\$(?!\{)|\$${braces})*\x60`;
}

/** A slash starts a regular expression only where a value may start. */
const REGULAR_EXPRESSION = String.raw`\/(?<=(?:^|[=(,:;!&|?{[]|=>|\breturn)[ \t]{0,80}\/)(?:[^\/\\\r\n[]|\\.|\[(?:[^\]\\\r\n]|\\.)*\])+\/`;
const RUST_RAW_STRING = String.raw`\b[bc]?r(?<hashes>#*)"[^]*?"\k<hashes>`;
const RUST_CHARACTER = String.raw`'(?:\\.[^'\r\n]{0,8}|[^'\\\r\n]|[\ud800-\udbff].)'`;
const HERE_DOCUMENT = String.raw`<<<?[-~]? ?['"]?(?<word>[A-Z_]{2,})\b[^]*?^[ \t]*\k<word>\b`;

function opaque(comment: string, strings: readonly string[], unclosed: string): RegExp {
  return new RegExp(`(?<comment>${comment})|${strings.join("|")}|(?<unclosed>${unclosed})`, "gm");
}

const AT_SIGN = { start: /^@(?!interface\b)\w/, whole: /^(?:@[\w.$:]+ ?(?:\(\))*\s*)+$/ };

const C_FAMILY: Dialect = {
  opaque: opaque(
    SLASH_COMMENT,
    [tripleQuoted('"'), quotedOnOneLine('"'), quotedOnOneLine("'"), HERE_DOCUMENT],
    String.raw`["'\x60]|\/\*`,
  ),
  endsBy: "semicolon",
  decorators: {
    start: /^(?:@(?!interface\b)|#?\[+)\w/,
    whole: /^(?:(?:@[\w.$]+ ?(?:\(\))?|#?\[\])\s*)+$/,
  },
};

const STYLE_SHEET: Dialect = {
  opaque: C_FAMILY.opaque,
  endsBy: "semicolon",
  commaContinuesItem: true,
};

const RUST: Dialect = {
  opaque: opaque(SLASH_COMMENT, [RUST_RAW_STRING, quoted('"'), RUST_CHARACTER], String.raw`"|\/\*`),
  endsBy: "semicolon",
  decorators: { start: /^#\[/, whole: /^(?:#\[\]\s*)+$/ },
};

const GO: Dialect = {
  opaque: opaque(
    SLASH_COMMENT,
    ["`[^`]*`", quotedOnOneLine('"'), quotedOnOneLine("'")],
    String.raw`["'\x60]|\/\*`,
  ),
  endsBy: "line break",
};

const SCRIPT: Dialect = {
  opaque: opaque(
    SLASH_COMMENT,
    [
      tripleQuoted('"'),
      quotedOnOneLine('"'),
      // After a letter, a single quote is an apostrophe, as in the text of JSX.
      String.raw`(?<!\w)${quotedOnOneLine("'")}`,
      template(2),
      REGULAR_EXPRESSION,
    ],
    String.raw`["\x60]|(?<!\w)'|\/\*`,
  ),
  endsBy: "line break",
  decorators: AT_SIGN,
};

const PYTHON: Dialect = {
  opaque: opaque(
    HASH_COMMENT,
    [tripleQuoted('"'), tripleQuoted("'"), quotedOnOneLine('"'), quotedOnOneLine("'")],
    "[\"'`]",
  ),
  endsBy: "line break",
  opensBodyByColon: true,
  decorators: { start: /^@\w/, whole: /^@[^:;]*$/ },
};

const SHELL_AND_RUBY: Dialect = {
  opaque: opaque(
    SPACED_HASH_COMMENT,
    [HERE_DOCUMENT, quotedOnOneLine('"'), quotedOnOneLine("'")],
    "[\"']",
  ),
  endsBy: "keyword",
};

/** Its plain values may hold any quote or bracket, so only indentation counts. */
export const YAML: Dialect = {
  opaque: opaque(SPACED_HASH_COMMENT, ["(?!)"], "(?!)"),
  endsBy: "indentation",
};

const BY_EXTENSION: readonly (readonly [RegExp, Dialect])[] = [
  [/\.(?:[cm]?[jt]sx?|json[c5]?|kts?|swift|scala)$/i, SCRIPT],
  [/\.(?:java|[ch](?:pp|xx)?|cc|hh|cs|php|dart|proto)$/i, C_FAMILY],
  [/\.pyi?$/i, PYTHON],
  [/\.rs$/i, RUST],
  [/\.go$/i, GO],
  [/\.(?:rb|(?:ba|z)?sh)$/i, SHELL_AND_RUBY],
  [/\.ya?ml$/i, YAML],
];

export const ALL_DIALECTS: readonly Dialect[] = BY_EXTENSION.map(([, dialect]) => dialect);

export function dialectOf(path: string): Dialect | undefined {
  if (/\.(?:s?css|less)$/i.test(path)) return STYLE_SHEET;
  return BY_EXTENSION.find(([extension]) => extension.test(path))?.[1];
}
