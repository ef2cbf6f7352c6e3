// The worker's entry point. It gives one answer for each draft.

import { createEditor, createMemoryFileSystem } from "spanedit";
import { parsers } from "spanedit/syntax";
import { type Draft, pathOf } from "../draft.js";
import { inUsualOrder } from "../strategies.js";
import type { Answer } from "./answer.js";
import { answerEdit } from "./answer-edit.js";
import { answerReply } from "./answer-reply.js";

async function answerOutline(draft: Draft): Promise<Answer> {
  const path = pathOf(draft);
  const fs = createMemoryFileSystem({ [path]: draft.text });
  const read = await createEditor({ root: "/", fs, structure: parsers }).read(path, {
    outline: true,
  });
  if (read.ok) return { kind: "outlined", outline: read.outline ?? { entries: [], omitted: 0 } };
  return {
    kind: "refused",
    refusal: read.error,
    places: [],
    marks: [],
    placeCount: 0,
    verdicts: [],
  };
}

const ANSWERERS = { edit: answerEdit, reply: answerReply, outline: answerOutline };

async function answer(draft: Draft): Promise<Answer> {
  const answerFor = ANSWERERS[draft.mode];
  const own = await answerFor(draft);
  const strategies = inUsualOrder(draft.strategies);
  if (own.kind !== "refused" || strategies.join() === draft.strategies.join()) return own;
  return { ...own, isDueToOrder: (await answerFor({ ...draft, strategies })).kind === "applied" };
}

self.addEventListener("message", async (event: MessageEvent<Draft>) => {
  const failed = (thrown: unknown): Answer => ({ kind: "failed", reason: String(thrown) });
  self.postMessage(await answer(event.data).catch(failed));
});
