import fs from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const manifestIn = (folder) =>
  JSON.parse(fs.readFileSync(`${ROOT}${folder}/package.json`, "utf8"));

/** The published packages, by folder. */
export const PACKAGES = [
  ...fs.readdirSync(`${ROOT}packages`).map((name) => `packages/${name}`),
  "apps/benchmark",
].map((folder) => ({
  folder,
  manifest: manifestIn(folder),
}));
