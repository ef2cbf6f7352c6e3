// Releases the last commit to a registry on loopback, and tries every way to install it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { followGuides } from "./follow-guides.mjs";
import { startRegistry } from "./registry.mjs";
import { run, step } from "./shell.mjs";
import { copyInto, install, tryProduct } from "./try-install.mjs";
import { tryRuntimes } from "./try-runtimes.mjs";

// Fetched here and not by the workspace, so that no other command pays for them.
const TOOLS = [
  "verdaccio@6.8.0",
  "publint@0.3.25",
  "@arethetypeswrong/cli@0.18.5",
  "bun@1.5.0",
  "deno@2.9.6",
];
const DEFAULT_STRATEGIES = ["exact", "eol", "trim", "indent", "quote-normalize"];

run(".", ["actionlint"]);
const scratch = fs.mkdtempSync(join(tmpdir(), "spanedit-rehearsal-"));
process.once("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
const at = (...names) => join(scratch, ...names);
const checkout = at("checkout");
const tool = (name) => at("tools/node_modules/.bin", name);
const tarballs = () =>
  fs.readdirSync(at("checkout/tarballs")).map((name) => at("checkout/tarballs", name));

await step("clone, build and pack", () => {
  run(".", ["git", "clone", "--quiet", ".", checkout]);
  run(checkout, ["npm", "run", "pack"]);
  install(at("tools"), TOOLS, Infinity);
  return `${tarballs().length} packages`;
});

await step("publint and are-the-types-wrong", () => {
  for (const tarball of tarballs()) {
    const files = run(scratch, ["tar", "-tzf", tarball]);
    assert.match(files, /^package\/LICENSE$/m);
    assert.match(files, /^package\/README\.md$/m);
    run(scratch, [tool("publint"), "run", "--strict", tarball]);
    run(scratch, [tool("attw"), "--profile", "esm-only", tarball]);
  }
});

const registry = await startRegistry(scratch, tool("verdaccio"));
const fromRegistry = ["--registry", registry.url];

/** The environment in which npm publishes from `folder` to the rehearsal's registry, and to no other. */
function publishingEnvironment(folder) {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(join(folder, ".npmrc"), registry.npmrc);
  // The environment outranks the file, so it must name the rehearsal's registry too.
  const others = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_registry$/i.test(name),
  );
  const env = { ...Object.fromEntries(others), npm_config_registry: registry.url };
  assert.equal(run(folder, ["npm", "config", "get", "registry"], { env }).trim(), registry.url);
  return env;
}

await step("publish", () => {
  run(checkout, ["npm", "run", "release", "--", "--no-git-tag"], {
    env: publishingEnvironment(checkout),
  });
});

await step("core and two strategies alone", () => {
  const names = DEFAULT_STRATEGIES.map((name) => `@spanedit/strategies-${name}`);
  install(at("small"), [...fromRegistry, "@spanedit/core", ...names.slice(0, 2)], 2);
  copyInto(at("small"), "small-stack.mjs");
  run(at("small"), ["node", "small-stack.mjs"]);
  return `with all five: ${install(at("default"), [...fromRegistry, "@spanedit/core", ...names], 2)}`;
});

const ways = {
  registry: [...fromRegistry, "spanedit"],
  tarballs: tarballs(),
  git: ["--allow-git=all", `git+${pathToFileURL(checkout).href}`],
};
for (const [way, specifiers] of Object.entries(ways)) {
  await step(`install from ${way}, and use it`, async () => {
    const size = install(at(way), specifiers, 45);
    await tryProduct(at(way), checkout);
    return size;
  });
  if (way === "tarballs") continue;
  await step("the same, in each runtime", () => tryRuntimes(at(way), checkout, tool));
}

await step("the benchmark and the testkit, as packages of their own", () => {
  install(at("ci"), [...fromRegistry, "@spanedit/benchmark", "@spanedit/strategy-testkit"], 45);
  run(at("ci"), ["node_modules/.bin/spanedit-benchmark", "--quick", "--only", "prose 1 MB/exact"]);
  const check = `const { checkStrategy } = await import("@spanedit/strategy-testkit");
    checkStrategy((await import("spanedit")).eol);`;
  run(at("ci"), ["node", "--input-type=module", "-e", check]);
});

for (const way of ["git", "tarballs"]) {
  await step(`both guides as they are printed, with spanedit from ${way}`, () => {
    const [author, user] = [at(`strategy-${way}`), at(way)];
    const env = publishingEnvironment(author);
    followGuides(author, checkout, ways[way], env);
    run(user, [
      "npm",
      "install",
      "--allow-git=all",
      ...fromRegistry,
      "spanedit-strategy-guillemets",
    ]);
    copyInto(user, "own-stack.mjs");
    run(user, ["node", "own-stack.mjs"]);
    // The next round publishes the same version.
    registry.forget("spanedit-strategy-guillemets");
  });
}
