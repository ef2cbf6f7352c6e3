// Parsers load on first use. Once loaded they answer at once, so that `applyEdit` can use them.

export type Eventually<Value> = Value | Promise<Value>;

/** The time for one text. Some parsers take exponential time on an odd one. */
export const MAX_PARSE_MS = 2_000;

export function tooSlow(): RangeError {
  return new RangeError("The text takes too long to parse.");
}

export function tooDeep(): RangeError {
  return new RangeError("The text is nested too deeply.");
}

/** What differs between Node and a browser. */
export interface Platform {
  /** The grammar's WebAssembly, unpacked. */
  readGrammar(name: string): Promise<Uint8Array>;
  loadBabel(): Promise<typeof import("@babel/parser")>;
  /** Stops `work` with a RangeError after MAX_PARSE_MS, where the platform can. */
  inTime<Result>(work: () => Result): Result;
}

export function andThen<Value, Result>(
  value: Eventually<Value>,
  next: (value: Value) => Eventually<Result>,
): Eventually<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** Loads each key once. A failure may be a passing one, such as too many open files, so none is kept. */
export function loadingOnce<Key, Value>(
  load: (key: Key) => Promise<Value>,
): (key: Key) => Eventually<Value> {
  const known = new Map<Key, Eventually<Value>>();
  async function remember(key: Key): Promise<Value> {
    try {
      const value = await load(key);
      known.set(key, value);
      return value;
    } catch (thrown) {
      known.delete(key);
      throw thrown;
    }
  }
  return (key) => {
    const value = known.get(key) ?? remember(key);
    known.set(key, value);
    return value;
  };
}
