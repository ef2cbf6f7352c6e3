// A planted slowdown, which `--check` must catch: without `loose`, every strategy reads the whole file.
import { createStack, tolerantStack } from "../packages/spanedit/dist/index.js";

export default createStack(...tolerantStack.strategies.map(({ name, find }) => ({ name, find })));
