// Follows the guides for a strategy's author and for CI, block by block, as a reader would.
import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { run } from "./shell.mjs";

const PRINTED_SOURCE = "git+file:///path/to/spanedit";
const WAIT = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)";

/** `specifiers` take the place of the source that the guide installs from. */
export function followGuides(folder, checkout, specifiers, env) {
  const source = specifiers.map((specifier) => JSON.stringify(specifier)).join(" ");
  const shell = (code) => run(folder, ["bash", "-eo", "pipefail", "-c", code], { env });
  let lastCommand;
  for (const page of ["strategies.md", "ci.md"]) {
    const guide = fs.readFileSync(join(checkout, "docs", page), "utf8");
    for (const [, language, name, code] of guide.matchAll(/^```(\w+) ?(\S*)\n(.*?)^```$/gms)) {
      if (language === "sh") {
        lastCommand = code.replace(PRINTED_SOURCE, source);
        assert.doesNotMatch(shell(lastCommand), /No case reached/);
      } else if (name !== "") {
        fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
        fs.writeFileSync(join(folder, name), code);
      }
    }
  }
  run(folder, ["actionlint", ".github/workflows/benchmark.yml"]);
  assert.ok(
    fs.readFileSync(join(folder, ".github/workflows/benchmark.yml"), "utf8").includes(lastCommand),
  );

  const strategy = join(folder, "index.js");
  fs.writeFileSync(
    strategy,
    fs.readFileSync(strategy, "utf8").replace("to: () =>", `$& ${WAIT} &&`),
  );
  assert.throws(
    () => shell(`${lastCommand.trim()} --only "code 1 MB"`),
    /went to the strategy "guillemets"/,
  );
}
