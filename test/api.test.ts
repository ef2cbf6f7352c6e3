// Compares what is promised with the reports in api/. To accept a change: npx vitest run api -u
import { createEditor } from "spanedit";
import { createTools } from "spanedit/tools";
import ts from "typescript";
import { expect, test } from "vitest";
import { spanedit } from "./support/folder.ts";
import { PACKAGES, ROOT } from "./workspace.ts";

const entries = PACKAGES.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports)
    .filter(([subpath]) => subpath !== "./internal")
    .map(([subpath, target]) => ({
      name: folder.split("/")[1] + subpath.slice(1).replace("/", "-"),
      source: ROOT + folder + target.default.replace(/^\.\/dist\/(.+)\.js$/, "/src/$1.ts"),
    })),
);
const { options } = ts.getParsedCommandLineOfConfigFile(`${ROOT}tsconfig.json`, {}, ts.sys);
const program = ts.createProgram(
  entries.map(({ source }) => source),
  options,
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const declarationOf = (symbol) =>
  (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
    .declarations?.[0];
const isType = (node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);

/** A declaration as a caller sees it, and its nodes that may name further types. */
function describe(node) {
  if (isType(node))
    return [
      printer
        .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
        .replace(/^export /, ""),
      [node],
    ];
  const type = checker.typeToString(
    checker.getTypeAtLocation(node),
    undefined,
    ts.TypeFormatFlags.NoTruncation,
  );
  return [
    `const ${node.name.text}: ${type};`,
    [node.type, ...(node.parameters ?? [])].filter(Boolean),
  ];
}

/** The exports, and then the package's own types that they are made of. */
function reportOn(source) {
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)))
    .map(declarationOf);
  const home = source.replace(/src\/.*/, "");
  const declarations = new Set(exported);
  const collect = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const found = symbol && declarationOf(symbol);
    if (found && isType(found) && found.getSourceFile().fileName.startsWith(`${home}src/`))
      declarations.add(found);
    node.forEachChild(collect);
  };
  const texts = [];
  for (const declaration of declarations) {
    const [text, parts] = describe(declaration);
    parts.forEach(collect);
    const owner = /packages\/([^/]+)/.exec(declaration.getSourceFile().fileName)[1];
    if (!home.endsWith(`/${owner}/`))
      texts.push(`export { ${declaration.name.text} } from "@spanedit/${owner}";`);
    else texts.push(exported.includes(declaration) ? `export ${text}` : text);
  }
  return `${texts.sort().join("\n")}\n`;
}

test.each(entries)("the API of $name", ({ name, source }) =>
  expect(reportOn(source)).toMatchFileSnapshot(`${ROOT}api/${name}.txt`),
);

test("the tools' schemas", () => {
  const schemas = Object.values(createTools(createEditor({ root: "." }))).map(
    ({ name, inputSchema }) => ({ name, inputSchema }),
  );
  return expect(`${JSON.stringify(schemas, null, 2)}\n`).toMatchFileSnapshot(
    `${ROOT}api/tool-schemas.txt`,
  );
});

test("the command line", () => {
  const help = ["setup", "edit", "apply", "read", "rename", "explain", "mcp", "recover"].map(
    (command) => spanedit(ROOT, [command, "--help"]).stdout,
  );
  return expect(help.join("\n")).toMatchFileSnapshot(`${ROOT}api/command-line.txt`);
});
