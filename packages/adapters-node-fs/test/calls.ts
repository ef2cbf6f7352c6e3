import promises from "node:fs/promises";
import { disk, OpenFile } from "../src/system/disk.ts";

const methodsOf = (target) =>
  Object.getOwnPropertyNames(target).filter(
    (name) => name !== "constructor" && typeof target[name] === "function",
  );

/**
 * Routes every call to the real file system through `intercept(name, args, proceed)`, and returns
 * a function that ends that. A method of an open file has that file's path as `args.path`.
 */
export async function interceptCalls(intercept) {
  const targets = [promises, disk, OpenFile.prototype].map((target) => [target, methodsOf(target)]);
  const openPaths = new WeakMap();
  const restorers = [];
  for (const [target, names] of targets) {
    for (const name of names) {
      const real = target[name];
      restorers.push(() => Object.assign(target, { [name]: real }));
      target[name] = async function (...args) {
        const proceed = (...others) => real.apply(this, others.length > 0 ? others : args);
        const path = this instanceof OpenFile ? openPaths.get(this) : args[0];
        const result = await intercept(name, Object.assign(args, { path }), proceed);
        if (name === "open") openPaths.set(result, path);
        return result;
      };
    }
  }
  return () => {
    for (const restore of restorers) restore();
  };
}

/** Runs `work` with its calls intercepted. */
export async function intercepting(intercept, work) {
  const restore = await interceptCalls(intercept);
  try {
    return await work();
  } finally {
    restore();
  }
}

export const systemError = (code) => Object.assign(new Error(`injected ${code}`), { code });
