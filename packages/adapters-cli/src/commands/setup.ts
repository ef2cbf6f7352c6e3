import type { Command, Outcome } from "../command.js";
import type { Session } from "../session.js";
import { outcomeOf } from "../show.js";

async function listHosts({ host, out }: Session): Promise<Outcome> {
  const hosts = await host.listAgents();
  const show = (): void => {
    out.line("Name the agent that you use in this project:");
    for (const { name, summary } of hosts)
      out.line(`  spanedit setup ${name.padEnd(10)}${summary}`);
  };
  return { result: { ok: true, hosts }, show };
}

export const setup: Command = {
  usage: "setup [HOST]",
  summary: "Have pi, opencode, Gemini CLI, Claude Code or Codex edit this project through spanedit",
  operand: "optional",
  flags: ["remove", "dry-run", "json"],
  examples: ["spanedit setup pi", "spanedit setup gemini --remove --dry-run"],
  async run(session: Session, agent: string): Promise<Outcome> {
    if (agent === "") return listHosts(session);
    const { host, flags, out } = session;
    const isRemoval = flags.has("remove");
    const result = await host.setUp(
      await session.editor("person"),
      { agent, root: await session.root(), isRemoval },
      { ...session.call, dryRun: flags.has("dry-run") },
    );
    const outcome = outcomeOf(out, result);
    if (!result.ok || "error" in outcome) return outcome;
    const show = (): void => {
      outcome.show();
      if (result.files.length === 0) {
        out.line(isRemoval ? "Nothing changed." : `${agent} is set up already. Nothing changed.`);
      }
      if (result.steps?.length) out.line(["bold", "\nWhat is left to do:"]);
      for (const step of result.steps ?? []) out.line(`- ${step}`);
    };
    return { result, show };
  },
};
