// Which files a server is for.

import { extname } from "node:path";

const SCRIPTS = ".ts .tsx .mts .cts .js .jsx .mjs .cjs";
const C_FAMILY = ".c .h .cc .cpp .cxx .hh .hpp .hxx .m .mm .cu";

/** By the name of a server's program, or of the package that holds its script. */
const KNOWN_SERVERS: Readonly<Record<string, string>> = {
  "(?:based)?pyright(?:-langserver)?|pylsp|jedi-language-server|ruff|ty|pyrefly": ".py .pyi",
  "typescript-language-server|vtsls|tsgo|tsc": SCRIPTS,
  "clangd(?:-\\d+)?|ccls": C_FAMILY,
  gopls: ".go",
  "rust-analyzer": ".rs",
  jdtls: ".java",
  "lua-language-server": ".lua",
  "(?:vscode-)?css-language-?server": ".css .scss .less",
  "(?:vscode-)?html-language-?server": ".html .htm",
  "(?:vscode-)?json-language-?server": ".json .jsonc",
  "yaml-language-server": ".yaml .yml",
  "bash-language-server": ".sh .bash",
  "ruby-lsp|solargraph": ".rb",
  "intelephense|phpactor": ".php",
  zls: ".zig",
};

export interface ServedFiles {
  /**
   * The files that the server is for, such as [".py", ".pyi"]. Default: all, unless it is well
   * known.
   */
  readonly extensions?: readonly string[] | undefined;
  /** Default: by each file's extension. */
  readonly languageId?: string | undefined;
}

/** Undefined for a server that is not known. */
export function usualExtensionsOf(command: readonly string[]): string[] | undefined {
  const names = command.flatMap((word) => {
    const program = word.replace(/^.*[\\/]/, "").replace(/\.(?:exe|cmd|[cm]?js)$|@.*/, "");
    return [program, /.*node_modules[\\/]([^\\/]+)/.exec(word)?.[1] ?? ""];
  });
  const isNamed = ([pattern]: [string, string]): boolean =>
    names.some((name) => new RegExp(`^(?:${pattern})$`).test(name));
  return Object.entries(KNOWN_SERVERS).find(isNamed)?.[1].split(" ");
}

export function serves({ extensions }: ServedFiles, path: string | undefined): path is string {
  if (path === undefined) return false;
  const name = path.toLowerCase();
  return (
    extensions?.some((extension) => name.endsWith(extension.toLowerCase().replace(/^\.?/, "."))) ??
    true
  );
}

/** A server for every file is asked only about others in the language of a changed one. */
export function relativesOf(options: ServedFiles, changedPaths: readonly string[]): ServedFiles {
  if (options.extensions) return options;
  const families = [SCRIPTS, C_FAMILY].map((family) => family.split(" "));
  const familyOf = (extension: string): string[] =>
    families.find((family) => family.includes(extension)) ?? [extension];
  return {
    extensions: changedPaths
      .map((path) => extname(path))
      .filter(Boolean)
      .flatMap(familyOf),
  };
}
