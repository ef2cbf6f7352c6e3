import type { CancellationToken } from "vscode-languageserver-protocol";

const WIND_DOWN_MS = 50;

/** The part of a connection that is used. Those of vscode-jsonrpc and vscode-languageclient fit. */
export interface LspConnection {
  sendNotification(method: string, params: unknown): unknown;
  sendRequest(method: string, params: unknown, token?: CancellationToken): Promise<unknown>;
}

/** Never awaited: a server that has stopped reading must not hold anything up. */
export function notify(connection: LspConnection, method: string, params: unknown): void {
  (async (): Promise<unknown> => connection.sendNotification(method, params))().catch(
    () => undefined,
  );
}

/** Waits for `pending`, or fails with the signal's reason. */
export function before<Value>(signal: AbortSignal, pending: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    pending.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Runs `work` with a signal that fires after `milliseconds`. Its timer keeps the process alive. */
export async function withDeadline<Value>(
  milliseconds: number,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const deadline = new AbortController();
  const reason = new Error(`The language server gave no answer within ${milliseconds} ms.`);
  const abandonment = new AbortController();
  const timer = setTimeout(() => {
    deadline.abort(reason);
    // Work that heeds the signal gets a moment to hand in the part that it has.
    setTimeout(() => abandonment.abort(reason), WIND_DOWN_MS);
  }, milliseconds);
  try {
    return await before(abandonment.signal, work(deadline.signal));
  } finally {
    clearTimeout(timer);
  }
}
