import promises from "node:fs/promises";

const HANDLE_METHODS = ["read", "write", "stat", "sync", "truncate", "chmod", "chown"];

/**
 * Routes every call to the real file system through `intercept(name, args, proceed)`, and returns
 * a function that ends that. A method of an open file has that file's path as `args.path`.
 */
export async function interceptCalls(intercept) {
  const handle = await promises.open(process.execPath);
  await handle.close();
  const targets = [
    [promises, Object.keys(promises).filter((name) => typeof promises[name] === "function")],
    [Object.getPrototypeOf(handle), HANDLE_METHODS],
  ];
  const openPaths = new WeakMap();
  const restorers = [];
  for (const [target, names] of targets) {
    for (const name of names) {
      const real = target[name];
      restorers.push(() => Object.assign(target, { [name]: real }));
      target[name] = async function (...args) {
        const proceed = (...others) => real.apply(this, others.length > 0 ? others : args);
        const path = target === promises ? args[0] : openPaths.get(this);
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
