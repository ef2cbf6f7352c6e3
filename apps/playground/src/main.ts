import type { Draft } from "./draft.js";
import type { Answer } from "./engine/answer.js";
import { EngineClient } from "./engine/client.js";
import { FIRST_EXAMPLE } from "./examples.js";
import { CodePanel } from "./panels/code-panel.js";
import { EditPanel } from "./panels/edit-panel.js";
import { onFileOpened } from "./panels/file-opener.js";
import { FilePanel } from "./panels/file-panel.js";
import { ResultPanel } from "./panels/result-panel.js";
import { StackPanel } from "./panels/stack-panel.js";
import { WorkBar } from "./panels/work-bar.js";
import { loadWork, saveWork } from "./storage.js";

const engine = new EngineClient(readDraft, showAnswer);
const filePanel = new FilePanel(onChange);
const editPanel = new EditPanel(onChange);
const stackPanel = new StackPanel(onChange);
const codePanel = new CodePanel(readDraft);
const workBar = new WorkBar({ read: readDraft, write: writeDraft });
const resultPanel = new ResultPanel({
  goTo: (mark) => filePanel.goTo(mark),
  takeOffer: (offer) => writeDraft({ ...readDraft(), ...offer }),
});

function readDraft(): Draft {
  return { ...filePanel.read(), ...editPanel.read(), strategies: stackPanel.read() };
}

function writeDraft(draft: Draft): void {
  filePanel.write(draft);
  editPanel.write(draft);
  stackPanel.write(draft.strategies);
  onChange();
}

function onChange(): void {
  workBar.markChanged();
  resultPanel.markOutdated();
  codePanel.markOutdated();
  engine.refresh();
}

function showAnswer(answer: Answer, draft: Draft): void {
  const findings = answer.kind === "failed" ? undefined : answer;
  filePanel.show(findings?.marks ?? [], findings?.placeCount ?? 0);
  stackPanel.show(findings?.verdicts ?? []);
  resultPanel.show(answer, draft);
  codePanel.show(draft);
}

onFileOpened((path, text) => workBar.replace({ ...readDraft(), path, text }));
// A tab in the background may be discarded with no further event.
document.addEventListener("visibilitychange", () => saveWork(workBar.read()));
window.addEventListener("pagehide", () => saveWork(workBar.read()));
workBar.write(
  loadWork() ?? { draft: FIRST_EXAMPLE.draft, example: FIRST_EXAMPLE.title, setAside: [] },
);
