// Puts the manual into the package that is being packed.
import fs from "node:fs";

fs.rmSync("docs", { recursive: true, force: true });
fs.cpSync(new URL("../docs", import.meta.url), "docs", { recursive: true });
