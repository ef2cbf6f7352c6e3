// A process that kills itself just before its Nth call to the file system.
// Usage: victim ROOT N CHANGES, where CHANGES is JSON, or "recover".

import { createEditor } from "@spanedit/editor";
import { exact } from "@spanedit/strategies-exact";
import { createNodeFileSystem } from "../src/index.ts";
import { recoverTree } from "../src/internal.ts";
import { interceptCalls } from "./calls.ts";

async function main(root, fatalCall, work) {
  let calls = 0;
  await interceptCalls((_name, _args, proceed) => {
    if (calls++ === Number(fatalCall)) process.kill(process.pid, "SIGKILL");
    return proceed();
  });
  if (work === "recover") return (await recoverTree(root)).left.length === 0;
  const stack = { strategies: [exact] };
  const editor = createEditor({ root, fs: createNodeFileSystem(), stack, strictStack: stack });
  return (await editor.apply(JSON.parse(work))).ok;
}

main(...process.argv.slice(2)).then((isOk) => {
  process.exitCode = isOk ? 0 : 1;
});
