// For spanedit's own packages, which are released together. None of this is promised to others.

export { checkWithBabel } from "./babel-check.js";
export { languageOf } from "./languages.js";
