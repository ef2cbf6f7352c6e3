export { blankLines } from "./blank-lines/index.js";
export { escapes } from "./escapes.js";
export { lineNumbers } from "./line-numbers.js";
export { lookalikes } from "./lookalikes.js";
export { tabs } from "./tabs.js";
export { trailingSpace } from "./trailing-space.js";
export { unicode } from "./unicode.js";
