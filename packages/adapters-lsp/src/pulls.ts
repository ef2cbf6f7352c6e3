import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, raceSignal } from "@spanedit/editor/internal";
import {
  CancellationTokenSource,
  type Diagnostic,
  DiagnosticSeverity,
  LSPErrorCodes,
  type Position,
  type ServerCapabilities,
} from "vscode-languageserver-protocol";
import type { LspConnection } from "./connection.js";
import { Positions } from "./positions.js";

const TSSERVER_COMMAND = "typescript.tsserverRequest";
const RETRY_CODES = [LSPErrorCodes.ServerCancelled, LSPErrorCodes.ContentModified].map(String);
const RETRY_PAUSE_MS = 50;

/** Asks for the diagnostics of the text that the server holds now. */
export type Pull = (uri: string, text: string, signal: AbortSignal) => Promise<Diagnostic[]>;

interface TsserverDiagnostic {
  readonly start: { readonly line: number; readonly offset: number };
  readonly text: string;
  readonly code: number;
  readonly category: string;
}

function asksForRetry(thrown: unknown): boolean {
  const { data } = thrown as { data?: { retriggerRequest?: boolean } };
  return RETRY_CODES.includes(codeOf(thrown) ?? "") && data?.retriggerRequest !== false;
}

async function request(
  connection: LspConnection,
  method: string,
  params: unknown,
  signal: AbortSignal,
): Promise<unknown> {
  for (;;) {
    signal.throwIfAborted();
    const cancellation = new CancellationTokenSource();
    try {
      return await raceSignal(connection.sendRequest(method, params, cancellation.token), signal);
    } catch (thrown) {
      if (signal.aborted) cancellation.cancel();
      if (!asksForRetry(thrown)) throw thrown;
    }
    await sleep(RETRY_PAUSE_MS);
  }
}

/** An answer without its list must not be taken for a clean file. */
function listIn<Item>(answer: unknown, field: string): Item[] {
  const list: unknown = typeof answer === "object" && answer !== null && Reflect.get(answer, field);
  if (Array.isArray(list)) return list;
  throw new Error("The language server's answer holds no diagnostics for this file.");
}

/** tsserver also ends a line at U+2028 and U+2029, and the protocol does not. */
function tsserverPositionsIn(text: string): (start: TsserverDiagnostic["start"]) => Position {
  if (!/[\u2028\u2029]/.test(text))
    return ({ line, offset }) => ({ line: line - 1, character: offset - 1 });
  const starts = [
    0,
    ...[...text.matchAll(/\r\n|[\r\n\u2028\u2029]/g)].map(
      ({ 0: ending, index }) => index + ending.length,
    ),
  ];
  const positions = new Positions(text);
  return ({ line, offset }) => positions.positionAt((starts[line - 1] ?? text.length) + offset - 1);
}

function fromTsserver(
  { text, code, category }: TsserverDiagnostic,
  position: Position,
): Diagnostic {
  const severity = category === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
  return {
    range: { start: position, end: position },
    message: text,
    code,
    severity,
    source: "typescript",
  };
}

/** Undefined for a server that can only push. */
export function pullFor(
  connection: LspConnection,
  capabilities: ServerCapabilities,
): Pull | undefined {
  if (capabilities.diagnosticProvider) {
    const { identifier } = capabilities.diagnosticProvider;
    return async (uri, _text, signal) => {
      const params = { textDocument: { uri }, identifier };
      return listIn(await request(connection, "textDocument/diagnostic", params, signal), "items");
    };
  }
  if (!capabilities.executeCommandProvider?.commands?.includes(TSSERVER_COMMAND)) return undefined;
  // typescript-language-server pushes in waves without a version, an empty list often first.
  return async (uri, text, signal) => {
    const positionOf = tsserverPositionsIn(text);
    const lists = ["syntacticDiagnosticsSync", "semanticDiagnosticsSync"].map(async (kind) => {
      const params = { command: TSSERVER_COMMAND, arguments: [kind, { file: uri }] };
      const answer = await request(connection, "workspace/executeCommand", params, signal);
      return listIn<TsserverDiagnostic>(answer, "body").map((one) =>
        fromTsserver(one, positionOf(one.start)),
      );
    });
    return (await Promise.all(lists)).flat();
  };
}

/**
 * Waits until the server has read the document, by asking for its symbols. Returns false if the
 * server cannot be asked.
 */
export async function catchUp(
  connection: LspConnection,
  capabilities: ServerCapabilities,
  uri: string,
  signal: AbortSignal,
): Promise<boolean> {
  if (!capabilities.documentSymbolProvider) return false;
  const asking = request(
    connection,
    "textDocument/documentSymbol",
    { textDocument: { uri } },
    signal,
  );
  return asking.then(
    () => true,
    () => false,
  );
}
