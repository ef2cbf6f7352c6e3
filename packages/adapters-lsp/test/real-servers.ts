import { fileURLToPath } from "node:url";

const installed = (name) => fileURLToPath(new URL(`../node_modules/.bin/${name}`, import.meta.url));

export const PYRIGHT = [installed("pyright-langserver"), "--stdio"];
export const TYPESCRIPT = [installed("typescript-language-server"), "--stdio"];
export const CSS = [installed("vscode-css-language-server"), "--stdio"];
export const JSON_SERVER = [installed("vscode-json-language-server"), "--stdio"];
