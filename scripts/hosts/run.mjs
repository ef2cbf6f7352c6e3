// Sets spanedit up in the real agents, and lets a scripted model work in each. Arguments pick hosts.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { run, step } from "../release/shell.mjs";
import { HOSTS } from "./hosts.mjs";
import { startModel } from "./model.mjs";
import { FILES, SCENES } from "./scenes.mjs";

const PRODUCT = fileURLToPath(new URL("../../packages/spanedit", import.meta.url));
const INSTALLED = process.env.HOSTS_FOLDER ?? join(homedir(), ".cache/spanedit-hosts");
const TIMEOUT_MS = 180_000;

function writeAll(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), text);
  }
}

/** A repository that has the built spanedit installed. */
function makeProject(folder) {
  writeAll(folder, { ...FILES, "package.json": "{}", ".gitignore": "node_modules\n" });
  fs.mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  fs.symlinkSync(PRODUCT, join(folder, "node_modules/spanedit"));
  fs.symlinkSync(join(PRODUCT, "bin/spanedit.js"), join(folder, "node_modules/.bin/spanedit"));
  run(folder, ["git", "init", "--quiet"]);
  return {
    read: (name) => fs.readFileSync(join(folder, name), "utf8"),
    write: (name, text) => writeAll(folder, { [name]: text }),
    remove: (name) => fs.rmSync(join(folder, name)),
  };
}

/** The files in the project's folder and beside it. */
function textsIn(folders) {
  const entries = folders.flatMap((folder) => fs.readdirSync(folder, { withFileTypes: true }));
  const files = entries.filter((entry) => entry.isFile() && entry.name !== "opencode.json");
  return files.map(({ parentPath, name }) => [
    name,
    fs.readFileSync(join(parentPath, name), "utf8"),
  ]);
}

/** Resolves with all that the agent has printed. The model needs this process's event loop meanwhile. */
function runAgent(name, args, options) {
  return new Promise((resolve) => {
    const bin = join(INSTALLED, "node_modules/.bin", name);
    const agent = execFile(
      bin,
      args,
      { ...options, timeout: TIMEOUT_MS },
      (_failure, stdout, stderr) => resolve(stdout + stderr),
    );
    agent.stdin.end();
  });
}

async function play(name, mode, scratch) {
  const host = HOSTS[name];
  const scene = SCENES[mode];
  const { args = [], files = {} } = host.modes[mode];
  const [folder, home] = [join(scratch, mode, "project"), join(scratch, "home")];
  const project = makeProject(folder);
  writeAll(folder, files);
  run(folder, ["node_modules/.bin/spanedit", "setup", name]);
  const before = textsIn([folder, dirname(folder)]);

  const model = await startModel((offered) => scene.script(host, project, offered));
  writeAll(home, host.home(model.url, folder));
  // opencode installs a package of its own at its first start.
  const registry = run(scratch, ["npm", "config", "get", "registry"]).trim();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    npm_config_registry: registry,
    ...host.env(model.url),
  };
  const output = await runAgent(name, [...host.args, ...args], { cwd: folder, env });
  try {
    model.finish(scene);
    if (!scene.changesFiles) assert.deepEqual(textsIn([folder, dirname(folder)]), before);
  } catch (thrown) {
    console.error(output);
    throw thrown;
  }
  if (process.env.VERBOSE) console.log(output);
}

if (Number.parseInt(process.versions.node, 10) < 22) throw new Error("pi needs Node 22 or later.");
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(HOSTS);
await step("install the agents", () => {
  fs.mkdirSync(INSTALLED, { recursive: true });
  run(INSTALLED, ["npm", "install", "--prefix", ".", ...names.map((name) => HOSTS[name].package)]);
});
for (const name of names) {
  const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "spanedit-hosts-")));
  process.once("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
  for (const mode of Object.keys(HOSTS[name].modes))
    await step(`${name}: ${mode}`, () => play(name, mode, scratch));
}
