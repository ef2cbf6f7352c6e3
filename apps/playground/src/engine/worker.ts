// The worker's entry point. It gives one answer for each draft.

import type { Draft } from "../draft.js";
import type { Answer } from "./answer.js";
import { answerEdit } from "./answer-edit.js";
import { answerReply } from "./answer-reply.js";

async function answer(draft: Draft): Promise<Answer> {
  try {
    return draft.mode === "edit" ? await answerEdit(draft) : await answerReply(draft);
  } catch (thrown) {
    return { kind: "failed", reason: String(thrown) };
  }
}

self.addEventListener("message", async (event: MessageEvent<Draft>) => {
  self.postMessage(await answer(event.data));
});
