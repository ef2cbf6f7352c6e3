import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { BIN, folderWith } from "../../../test/support/folder.ts";

export const REPOSITORY = fileURLToPath(new URL("../../../", import.meta.url));
const OWN_MODULES = `${REPOSITORY}packages/spanedit/node_modules`;

export const pageText = (page) => fs.readFileSync(REPOSITORY + page, "utf8");

/** A fence's info is its language, then a file's name or "skip". Without either, the block is run. */
export function blocksOf(page) {
  return [...pageText(page).matchAll(/^```(\w+) ?(\S*)\n(.*?)^```$/gms)].map(
    ([, language, name, code]) => ({ language, name, code }),
  );
}

/** A project that has the built packages installed, and the files that the page names. */
export function projectFor(page) {
  const named = blocksOf(page).filter(({ name }) => name.includes("."));
  const root = folderWith(Object.fromEntries(named.map(({ name, code }) => [name, code])));
  const links = {
    spanedit: `${REPOSITORY}packages/spanedit`,
    ai: `${OWN_MODULES}/ai`,
    ".bin/spanedit": BIN,
    ".bin/pyright-langserver": `${OWN_MODULES}/pyright/langserver.index.js`,
    ".bin/typescript-language-server": `${OWN_MODULES}/typescript-language-server/lib/cli.mjs`,
  };
  fs.mkdirSync(`${root}/node_modules/.bin`, { recursive: true });
  for (const [name, target] of Object.entries(links))
    fs.symlinkSync(target, `${root}/node_modules/${name}`);
  return { root, env: { ...process.env, PATH: `${root}/node_modules/.bin:${process.env.PATH}` } };
}
