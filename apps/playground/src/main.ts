import type { DoubtCode } from "spanedit";
import { byId } from "./dom.js";
import { type Draft, showingFile } from "./draft.js";
import type { Answer } from "./engine/answer.js";
import { EngineClient } from "./engine/client.js";
import { FIRST_EXAMPLE } from "./examples.js";
import { CodePanel } from "./panels/code-panel.js";
import { EditPanel } from "./panels/edit-panel.js";
import { FilePanel } from "./panels/file-panel.js";
import { ResultPanel } from "./panels/result-panel.js";
import { StackPanel } from "./panels/stack-panel.js";
import { WorkBar } from "./panels/work-bar.js";
import { WorkKeeper } from "./panels/work-keeper.js";
import type { Work } from "./storage.js";

const FIRST_WORK: Work = { draft: FIRST_EXAMPLE.draft, example: FIRST_EXAMPLE.title, setAside: [] };

/** A confirmation holds for the edit as it was, so any change by hand ends it. */
let allow: readonly DoubtCode[] = [];

const engine = new EngineClient(readDraft, showAnswer);
const filePanel = new FilePanel({ onChange: onUserChange, show: showFile, open: openFile });
const editPanel = new EditPanel(onUserChange);
const stackPanel = new StackPanel(onUserChange);
const codePanel = new CodePanel(readDraft);
const workBar = new WorkBar({ read: readDraft, write: writeDraft });
const keeper = new WorkKeeper(
  () => workBar.read(),
  () => workBar.write(FIRST_WORK),
);
const resultPanel = new ResultPanel({
  goTo: (mark) => filePanel.goTo(mark),
  showFile,
  takeOffer: (offer) => workBar.takeOffer(offer),
});

function readDraft(): Draft {
  return { ...filePanel.read(), ...editPanel.read(), allow, strategies: stackPanel.read() };
}

function writeDraft(draft: Draft): void {
  filePanel.write(draft);
  editPanel.write(draft);
  stackPanel.write(draft.strategies);
  allow = draft.allow;
  onChange();
}

function showFile(path: string): void {
  writeDraft(showingFile(readDraft(), path));
}

function openFile(path: string, text: string): void {
  const draft = readDraft();
  const otherFiles = draft.otherFiles.filter((file) => file.path !== path);
  workBar.replace({ ...draft, path, text, otherFiles, allow: [] });
}

function onUserChange(): void {
  allow = [];
  workBar.markChanged();
  onChange();
}

function onChange(): void {
  keeper.markChanged();
  resultPanel.markOutdated();
  codePanel.markOutdated();
  engine.refresh();
}

function showAnswer(answer: Answer, draft: Draft): void {
  const findings = "marks" in answer ? answer : undefined;
  filePanel.show(findings?.marks ?? [], findings?.placeCount ?? 0);
  stackPanel.show(findings?.verdicts ?? []);
  resultPanel.show(answer, draft);
  codePanel.show(draft);
}

workBar.write((await keeper.load()) ?? FIRST_WORK);
// What was typed any sooner would have been replaced.
byId("page", HTMLElement).inert = false;
