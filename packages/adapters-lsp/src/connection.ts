import { fireAndForget } from "@spanedit/editor/internal";
import type { CancellationToken } from "vscode-languageserver-protocol";

/** The part of a connection that is used. Those of vscode-jsonrpc and vscode-languageclient fit. */
export interface LspConnection {
  sendNotification(method: string, params: unknown): unknown;
  sendRequest(method: string, params: unknown, token?: CancellationToken): Promise<unknown>;
}

/** Never awaited: a server that has stopped reading must not hold anything up. */
export function notify(connection: LspConnection, method: string, params: unknown): void {
  fireAndForget(() => connection.sendNotification(method, params));
}
