// For spanedit's own packages, which are released together. None of this is promised to others.

export { decodeText } from "./codec.js";
