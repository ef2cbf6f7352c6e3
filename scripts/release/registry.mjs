import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { run } from "./shell.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** A verdaccio on loopback that holds our packages, and fetches all others from the usual registry. */
export async function startRegistry(folder, verdaccio) {
  const address = `127.0.0.1:${await freePort()}`;
  const ours = { access: "$all", publish: "$all" };
  const config = {
    storage: join(folder, "storage"),
    uplinks: { usual: { url: run(folder, ["npm", "config", "get", "registry"]).trim() } },
    packages: { "spanedit*": ours, "@spanedit/*": ours, "**": { access: "$all", proxy: "usual" } },
    log: { type: "stdout", level: "error" },
  };
  const configFile = join(folder, "verdaccio.yaml");
  fs.writeFileSync(configFile, JSON.stringify(config));
  const server = spawn(verdaccio, ["--config", configFile, "--listen", address], {
    stdio: "ignore",
  });
  process.once("exit", () => server.kill());
  server.unref();

  const url = `http://${address}/`;
  for (let attempt = 0; attempt < 120; attempt++) {
    if (await fetch(`${url}-/ping`).catch(() => undefined)) {
      const npmrc = `registry=${url}\n@spanedit:registry=${url}\n//${address}/:_authToken=rehearsal\n`;
      const forget = (name) => fs.rmSync(join(config.storage, name), { recursive: true });
      return { url, npmrc, forget };
    }
    await sleep(500);
  }
  throw new Error("verdaccio did not start.");
}
