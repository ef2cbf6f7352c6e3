import { Transform } from "node:stream";
import { ProtocolErrorCode } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Editor } from "@spanedit/editor";
import type { EditorForRoots } from "./roots.js";
import { createMcpServer, type McpOptions } from "./server.js";

const MAX_MESSAGE_BYTES = 64 * 2 ** 20;
const TOO_LARGE =
  "This message is over the server's limit of 64 MiB, so nothing was changed. Send the change in parts.";
const LINE_FEED = 0x0a;
/** How much of each end of a message that is too large is searched for its id. */
const END_BYTES = 512;
const ID_AT_START = /^\s*\{[^{]*?"id"\s*:\s*(-?\d+|"[^"\\]*")/;
const ID_AT_END = /[{,]\s*"id"\s*:\s*(-?\d+|"[^"\\]*")[^{}]*\}\s*$/;

/** Clients put the id before the parameters or after them, so the rest need not be parsed. */
function refuse(start: Buffer, end: Buffer): void {
  const [, id = "null"] =
    ID_AT_START.exec(start.toString()) ?? ID_AT_END.exec(end.toString()) ?? [];
  const error = JSON.stringify({ code: ProtocolErrorCode.InvalidRequest, message: TOO_LARGE });
  process.stdout.write(`{"jsonrpc":"2.0","id":${id},"error":${error}}\n`);
  process.stderr.write(`spanedit: ${TOO_LARGE}\n`);
}

/** One message as it arrives. Once it is too large, only its two ends are kept. */
class Message {
  #pieces: Buffer[] = [];
  #length = 0;
  #start: Buffer | undefined;

  add(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#length += piece.length;
    if (this.#length <= MAX_MESSAGE_BYTES) return;
    this.#start ??= Buffer.concat(this.#pieces, END_BYTES);
    this.#pieces = [Buffer.concat(this.#pieces.slice(-2)).subarray(-END_BYTES)];
  }

  /** Undefined if it was too large, and has been answered. */
  finish(): Buffer | undefined {
    const bytes = Buffer.concat(this.#pieces);
    if (!this.#start) return bytes;
    refuse(this.#start, bytes);
    return undefined;
  }
}

/** The SDK's transport would close at a message that is too large, and tell nobody. */
function withoutLargeMessages(): Transform {
  let message = new Message();
  return new Transform({
    transform(chunk: Buffer, _encoding, done): void {
      let start = 0;
      for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
        message.add(chunk.subarray(start, end + 1));
        const bytes = message.finish();
        if (bytes) this.push(bytes);
        message = new Message();
        start = end + 1;
      }
      message.add(chunk.subarray(start));
      done();
    },
  });
}

/** Serves over standard input and output, until the client hangs up or `signal` fires. */
export async function serveMcp(
  editor: Editor | EditorForRoots,
  options: McpOptions & { signal?: AbortSignal } = {},
): Promise<void> {
  if (options.signal?.aborted) return;
  const input = process.stdin.pipe(withoutLargeMessages());
  const transport = new StdioServerTransport(input, process.stdout, {
    maxBufferSize: 2 * MAX_MESSAGE_BYTES,
  });
  const handle = serveStdio(() => createMcpServer(editor, options), { transport });
  await new Promise((resolve) => {
    input.once("end", resolve);
    process.stdin.once("close", resolve);
    process.stdout.once("error", resolve);
    options.signal?.addEventListener("abort", resolve, { once: true });
  });
  await handle.close();
  process.stdin.unpipe(input).pause();
}
