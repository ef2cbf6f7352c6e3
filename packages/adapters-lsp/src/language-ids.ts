import { extname } from "node:path";
import { allowsJsonComments } from "@spanedit/editor/internal";

/** The usual identifiers, where they are not simply the extension. */
const LANGUAGE_IDS = new Map(
  Object.entries({
    c: "h",
    clojure: "clj cljs",
    erlang: "erl",
    fsharp: "fs",
    "objective-c": "m",
    powershell: "ps1",
    cpp: "cc cxx hh hpp hxx",
    csharp: "cs",
    elixir: "ex exs",
    haskell: "hs",
    javascript: "js cjs mjs",
    javascriptreact: "jsx",
    kotlin: "kt kts",
    markdown: "md",
    perl: "pl pm",
    python: "py pyi",
    ruby: "rb",
    rust: "rs",
    shellscript: "sh bash",
    typescript: "ts cts mts",
    typescriptreact: "tsx",
    yaml: "yml",
  }).flatMap(([id, extensions]) => extensions.split(" ").map((extension) => [extension, id])),
);

export function languageIdOf(path: string): string {
  if (allowsJsonComments(path)) return "jsonc";
  const extension = extname(path).slice(1).toLowerCase();
  return LANGUAGE_IDS.get(extension) ?? (extension || "plaintext");
}
