import { existsSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpServer,
  ProtocolErrorCode,
  type Root,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Editor } from "@spanedit/editor";

/** `roots` are absolute paths of folders. */
export type EditorForRoots = (roots: string[]) => Editor | Promise<Editor>;

/** Since the protocol's revision of 2026, a server asks for roots in its answer to a call. */
export const ASK_FOR_ROOTS: InputRequiredResult = inputRequired({
  inputRequests: { roots: inputRequired.listRoots() },
});

function folderOf({ uri }: Root): string[] {
  try {
    const path = fileURLToPath(uri);
    return statSync(path).isDirectory() ? [path] : [];
  } catch {
    return [];
  }
}

function foldersOf(roots: readonly Root[]): string[] {
  if (!Array.isArray(roots) || roots.some((root) => typeof root?.uri !== "string"))
    refuseAsMalformed();
  const folders = roots.flatMap(folderOf);
  const [first] = roots;
  if (first?.uri.startsWith("file:") && folders.length > 0 && !existsSync(new URL(first.uri)))
    throw new Error(
      `The client's first root, from which paths start, does not exist: ${first.uri}.`,
    );
  if (folders.length > 0 || roots.length === 0) return folders;
  const uris = roots.map(({ uri }) => uri).join(", ");
  throw new Error(
    `None of the client's roots is a folder here: ${uris}. Start the server with --root instead.`,
  );
}

function refuseAsMalformed(): never {
  throw new Error(
    "The client's roots are malformed: they must be a list of { uri } with file: URIs. Start the server with --root instead.",
  );
}

/** Some clients declare roots, and then do not serve them. */
function noneIfUnserved(thrown: unknown): Root[] {
  if (Reflect.get(Object(thrown), "code") === ProtocolErrorCode.MethodNotFound) return [];
  if (
    /invalid/i.test(`${Reflect.get(Object(thrown), "code")} ${thrown}`) ||
    thrown instanceof TypeError
  )
    refuseAsMalformed();
  throw thrown;
}

/** Keeps one editor for each list of roots, since an editor remembers what the model has read. */
export class ClientRoots {
  readonly #server: McpServer["server"];
  readonly #source: Editor | EditorForRoots;
  readonly #editors = new Map<string, Editor | Promise<Editor>>();

  constructor({ server }: McpServer, source: Editor | EditorForRoots) {
    this.#server = server;
    this.#source = source;
  }

  /** Undefined if the client must first be sent ASK_FOR_ROOTS. */
  async editorFor(context: ServerContext): Promise<Editor | undefined> {
    if (typeof this.#source !== "function") return this.#source;
    const roots = await this.#rootsNow(context);
    if (!roots) return undefined;
    const folders = foldersOf(roots);
    if (folders.length === 0 && [...this.#editors.keys()].some((known) => known !== "[]"))
      throw new Error("The client has withdrawn all its roots, so there is no folder to work in.");
    const key = JSON.stringify(folders);
    const editor = this.#editors.get(key) ?? this.#source(folders);
    this.#editors.set(key, editor);
    try {
      return await editor;
    } catch (thrown) {
      // The failure may be a passing one, so the next call tries again.
      if (this.#editors.get(key) === editor) this.#editors.delete(key);
      throw thrown;
    }
  }

  /** Asked for each call, since not every client says when its roots change. */
  async #rootsNow({ mcpReq }: ServerContext): Promise<readonly Root[] | undefined> {
    const declared: ClientCapabilities | undefined = Reflect.get(
      mcpReq.envelope ?? {},
      CLIENT_CAPABILITIES_META_KEY,
    );
    if (!(declared ?? this.#server.getClientCapabilities())?.roots) return [];
    if (declared) {
      const answer = inputResponse(mcpReq.inputResponses, "roots");
      if (answer.kind === "roots") return answer.roots;
      // Asking again would get the same answer for ever.
      return mcpReq.inputResponses?.roots === undefined ? undefined : refuseAsMalformed();
    }
    return this.#server
      .listRoots(undefined, { signal: mcpReq.signal })
      .then(({ roots }) => roots, noneIfUnserved);
  }
}
