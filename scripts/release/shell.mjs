import { spawnSync } from "node:child_process";

/** Runs a program, and returns its output. Throws with all that it printed if it fails. */
export function run(cwd, [program, ...args], options = {}) {
  const result = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 1e8, ...options });
  if (result.status === 0) return result.stdout;
  throw new Error(
    `${program} ${args.join(" ")} failed:\n${result.error ?? ""}${result.stdout}${result.stderr}`,
  );
}

export async function step(title, work) {
  const started = Date.now();
  const remark = (await work()) ?? "";
  console.log(`ok  ${title} (${Math.round((Date.now() - started) / 1000)} s) ${remark}`);
}
