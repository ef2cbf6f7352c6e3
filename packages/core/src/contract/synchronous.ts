/**
 * Passes on what a strategy's function returned. A promise is an error, since matching never waits.
 * Its rejection is dropped, because an unhandled one would end the process.
 */
export function requireSynchronous<Value>(returned: Value): Value {
  if (!(returned instanceof Promise)) return returned;
  returned.catch(() => undefined);
  throw new TypeError("it returned a promise, but a strategy must be synchronous.");
}
