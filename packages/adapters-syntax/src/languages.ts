export type Language =
  "typescript" | "tsx" | "javascript" | "python" | "go" | "rust" | "java" | "json" | "yaml";

const EXTENSIONS: Readonly<Record<Language, readonly string[]>> = {
  typescript: ["ts", "mts", "cts"],
  tsx: ["tsx"],
  javascript: ["js", "mjs", "cjs", "jsx"],
  python: ["py", "pyi", "pyw"],
  go: ["go"],
  rust: ["rs"],
  java: ["java"],
  json: ["json", "jsonc", "ipynb", "code-workspace"],
  yaml: ["yaml", "yml"],
};

export function languageOf(path: string): Language | undefined {
  const extension = /\.([\w-]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  const languages = Object.keys(EXTENSIONS) as Language[];
  return languages.find((language) => EXTENSIONS[language].includes(extension));
}
