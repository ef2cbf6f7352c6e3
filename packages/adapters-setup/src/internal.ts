// For spanedit's own packages, which are released together. None of this is promised to others.

export { listAgents, setUp } from "./setup.js";
