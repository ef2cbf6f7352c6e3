// Gives the root package, which a git install delivers, the version of the published ones.
import fs from "node:fs";
import { run } from "./shell.mjs";

const { version } = JSON.parse(fs.readFileSync("packages/spanedit/package.json", "utf8"));
run(".", ["npm", "pkg", "set", `version=${version}`]);
