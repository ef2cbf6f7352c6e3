// What a bundler takes for "spanedit" in a browser. There is no disk, so an editor needs its `fs`.

export { editorWithPresets as createEditor } from "./editor.js";
export * from "./portable.js";
