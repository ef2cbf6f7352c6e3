import { type Context, createContext, Script } from "node:vm";
import { MAX_PARSE_MS, tooSlow } from "./loading.js";

let watched: { readonly script: Script; readonly context: Context } | undefined;

/** A script's time limit is the one way to interrupt synchronous code without a worker. */
export function inTime<Result>(work: () => Result): Result {
  watched ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = watched;
  context.work = work;
  try {
    return script.runInContext(context, { timeout: MAX_PARSE_MS });
  } catch (thrown) {
    throw Object(thrown).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? tooSlow() : thrown;
  } finally {
    context.work = undefined;
  }
}
