import { inTerms, type Message, type Terms, withMessage } from "./message.js";

/** The refusals that can be mistaken, so that a caller may insist. Later releases may add codes. */
export const DOUBT_CODES = [
  "ELISION",
  "TRUNCATED",
  "PARTLY_READ",
  "PARTIAL_INDENT",
  "PARTIAL_LINE",
  "SPLIT_BLOCK",
  "EDIT_MARKER",
  "LEAKED_TAG",
  "LINE_NUMBERS",
  "ESCAPED_TEXT",
  "CONTROL_CHARACTER",
  "REPLACEMENT_CHARACTER",
  "ALREADY_PRESENT",
  "APPENDED",
  "SIMILAR_NAME",
  "WRONG_ENCODING",
  "SPLIT_CELL",
  "INVALID_NOTEBOOK",
] as const;

export type DoubtCode = (typeof DOUBT_CODES)[number];

/** Later releases may add codes. */
export type ErrorCode =
  | DoubtCode
  | "INVALID_INPUT"
  | "PARSE_ERROR"
  | "NOT_FOUND"
  | "MULTIPLE_MATCHES"
  | "NO_CHANGE"
  | "UNSAFE_REPLACEMENT"
  | "UNCLEAR_BLOCK"
  | "STRATEGY_ERROR"
  | "STALE_CONTENT"
  | "NOT_READ"
  | "FILE_NOT_FOUND"
  | "FILE_EXISTS"
  | "NOT_A_FILE"
  | "OUTSIDE_ROOT"
  | "PERMISSION_DENIED"
  | "UNSUPPORTED_ENCODING"
  | "LIMIT_EXCEEDED"
  | "REJECTED"
  | "ABORTED"
  | "IO_ERROR"
  | "INTERNAL_ERROR";

/** The codes whose refusal needs nothing but a message. */
export type PlainCode = Exclude<ErrorCode, "MULTIPLE_MATCHES">;

/** Why nothing was changed. Plain data. */
export type Refusal = RefusalFields &
  (
    | { readonly code: PlainCode }
    | {
        readonly code: "MULTIPLE_MATCHES";
        readonly count: number;
        readonly matches: readonly AmbiguousMatch[];
      }
  );

interface RefusalFields extends Message {
  /** Written for a model: what happened and what to send next. Under 2,000 characters. */
  readonly message: string;
  /** INVALID_INPUT: the field at fault. In an edit with several texts, the one that failed. */
  readonly field?: string;
  /** The position in its batch, from 0, of the edit or change that was refused. */
  readonly index?: number;
  /** The file concerned, as the caller spelled it. */
  readonly path?: string;
  /** PARSE_ERROR: the line of the input. REJECTED by a check: the line of the new text. */
  readonly line?: number;
  /** NOT_FOUND: whole lines of the file, at the likeliest place, that match exactly once. */
  readonly nearest?: Nearest;
  /** MULTIPLE_MATCHES: how many places match. Counting stops at a million. */
  readonly count?: number;
  /** MULTIPLE_MATCHES: the first ten places. */
  readonly matches?: readonly AmbiguousMatch[];
  /** UNCLEAR_BLOCK: the block's likeliest last lines, to send as `through` if they are. */
  readonly through?: string;
  /** For a doubt: all that this change raises. It is applied as sent if `allow` lists them. */
  readonly doubts?: readonly DoubtCode[];
  /** For a doubt: if it is right, then insisting destroys text. */
  readonly losesText?: true;
  /** STALE_CONTENT: the version that the file has now, if the message shows all that has changed. */
  readonly version?: string;
  /** The other edits of the batch that are refused too, in order. */
  readonly others?: readonly Refusal[];
  /** IO_ERROR: the files that stand changed because a rollback failed. */
  readonly changedPaths?: readonly string[];
}

export interface Nearest {
  readonly line: number;
  readonly text: string;
}

export interface AmbiguousMatch {
  readonly line: number;
  /** Whole lines of the file around this place that match exactly once. */
  readonly uniqueOldText?: string;
  /** For an end that stands several times: what to send as `through` or `until` for this one. */
  readonly uniqueEnd?: string;
}

export interface Failure {
  readonly ok: false;
  readonly error: Refusal;
}

export function makeRefusal(
  code: PlainCode,
  said: string | Message,
): Refusal & { code: PlainCode } {
  return withMessage({ code, message: "" }, said);
}

export function isRefusal(result: object): result is Refusal {
  return "code" in result;
}

/** The result for a refusal and the others of its batch, in a caller's words. */
export function failure(error: Refusal, terms?: Terms): Failure {
  const others = error.others?.map((other) => inTerms(other, terms));
  return { ok: false, error: { ...inTerms(error, terms), ...(others && { others }) } };
}

const REFUSAL_ERROR = "SpaneditRefusal";

/** Carries a refusal up through deep calls. Every public function turns it back into a value. */
export class RefusalError extends Error {
  override readonly name: string = REFUSAL_ERROR;
  readonly refusal: Refusal;

  /**
   * By name, because a strategy from a config or another package may bring its own copy of core.
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    try {
      return value instanceof Error && value.name === REFUSAL_ERROR && "refusal" in value;
    } catch {
      // A callback can throw a value that cannot even be inspected, such as a revoked proxy.
      return false;
    }
  }

  constructor(reason: Refusal) {
    super(reason.message);
    this.refusal = reason;
  }
}

/** The fields of a refusal that say where the fault is. */
type Whereabouts = Pick<Refusal, "field" | "index" | "path" | "line">;

export function throwRefusal(
  code: PlainCode,
  message: string | Message,
  where?: Whereabouts,
): never {
  throw new RefusalError({ ...makeRefusal(code, message), ...where });
}

/** The result of `work`, or the refusal that it throws. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof RefusalError) return thrown.refusal;
    throw thrown;
  }
}
