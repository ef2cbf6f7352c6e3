// Each language's own parser. A judge takes files, and says for each whether it parses.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

function run(program, args) {
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1e9 });
  if (result.error) throw result.error;
  return result;
}

/** For a program that prints the name of each file that it refuses. */
function byNames(program, args) {
  return (files) => {
    const { stdout, stderr } = run(program, [...args, ...files]);
    const refused = new Set(`${stdout}${stderr}`.match(/^[^:\s]+/gm));
    return files.map((file) => !refused.has(file));
  };
}

function byPython(statement) {
  const lines = [
    "import ast, sys",
    "for name in sys.argv[1:]:",
    `  try: ${statement}`,
    "  except Exception: print(name)",
  ];
  return byNames(process.env.PYTHON ?? "python3", ["-W", "ignore", "-c", lines.join("\n")]);
}

/** tsc reports some faults of grammar only when it checks types. Their codes are below 2,000. */
function byTypeScript(files) {
  const options = {
    noResolve: true,
    noLib: true,
    types: [],
    target: "esnext",
    module: "preserve",
    jsx: "preserve",
    moduleDetection: "force",
  };
  const program = ts.createProgram(files, ts.convertCompilerOptionsFromJson(options).options);
  return files.map((file) => {
    const source = program.getSourceFile(file);
    if (program.getSyntacticDiagnostics(source).length > 0) return false;
    return !program.getSemanticDiagnostics(source).some(({ code }) => code < 2_000);
  });
}

function byNode(file) {
  const parsesAs = (type) =>
    spawnSync(process.execPath, [`--input-type=${type}`, "--check"], {
      input: fs.readFileSync(file),
    }).status === 0;
  return parsesAs("commonjs") || parsesAs("module");
}

function byJson(file) {
  try {
    JSON.parse(fs.readFileSync(file, "utf8"));
    return true;
  } catch {
    return false;
  }
}

function byRust(file) {
  const env = { ...process.env, RUSTC_BOOTSTRAP: "1" };
  return (
    spawnSync("rustc", ["--edition=2021", "-Zparse-crate-root-only", file], { env }).status === 0
  );
}

const each = (judge) => (files) => files.map(judge);

export const JUDGES = {
  typescript: { pattern: /(?<!\.d)\.ts$/, judge: byTypeScript },
  tsx: { pattern: /\.tsx$/, judge: byTypeScript },
  javascript: { pattern: /\.[cm]?js$/, judge: each(byNode) },
  python: { pattern: /\.py$/, judge: byPython("ast.parse(open(name, 'rb').read())") },
  go: {
    pattern: /\.go$/,
    judge: (files) => files.map((file) => run("gofmt", ["-l", file]).status === 0),
  },
  rust: { pattern: /\.rs$/, judge: each(byRust) },
  java: {
    pattern: /\.java$/,
    judge: byNames("java", [fileURLToPath(new URL("Judge.java", import.meta.url))]),
  },
  json: { pattern: /(?<!config[\w.-]*)\.json$/, judge: each(byJson) },
  yaml: {
    pattern: /\.ya?ml$/,
    judge: byPython("import yaml; list(yaml.compose_all(open(name, 'rb')))"),
  },
};
