// Puts spanedit into an agent's settings for one project, and takes it out again.

import { messageOf, throwRefusal } from "@spanedit/core/internal";
import type { ApplyOptions, ApplyResult, Editor } from "@spanedit/editor";
import { AGENTS, type Agent, type Installation, type SettingsFile } from "./agents.js";
import { installationFor } from "./installation.js";
import { ProjectFiles } from "./project-files.js";
import { type Trace, valueAt } from "./settings.js";

const MODULE_HEADING = "// Written by `spanedit setup`";
const ABOUT_THE_RECORD =
  "What `spanedit setup` has added, so that --remove takes that and no more.";

interface SetupRecord {
  readonly formatVersion: 1;
  readonly about: string;
  readonly files: Record<string, FileRecord>;
}

interface FileRecord {
  /** How the file was, if it had no settings. */
  readonly was?: "missing" | "blank" | undefined;
  readonly added: readonly Trace[];
}

export interface SetupRequest {
  readonly agent: string;
  readonly root: string;
  /** The folder of the spanedit package that is running. */
  readonly home: string;
  readonly isRemoval: boolean;
}

export function listAgents(): { name: string; summary: string }[] {
  return [...AGENTS].map(([name, { summary }]) => ({ name, summary }));
}

/** Turns what a format throws into a refusal that names the file. */
function inFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throwRefusal("PARSE_ERROR", `Nothing was changed, because ${messageOf(thrown)}.`, { path });
  }
}

function recordPathOf({ folder }: Agent): string {
  return `${folder}/spanedit-setup.json`;
}

function recordIn(files: ProjectFiles, path: string): SetupRecord | undefined {
  const text = files.texts.get(path);
  if (text === undefined) return undefined;
  return inFile(path, () => {
    const record: SetupRecord = JSON.parse(text);
    if (record?.formatVersion !== 1 || !record.files)
      throw new Error("it is damaged, or of a later release");
    return record;
  });
}

/** The file's text, with the format's empty settings if it has none. */
function settingsText(files: ProjectFiles, { path, format }: SettingsFile): string {
  const text = files.texts.get(path) ?? "";
  return text.trim() === "" ? text + format.empty : text;
}

function parserFor(agent: Agent, files: ProjectFiles): (path: string) => unknown {
  const parsed = agent.settingsFiles.map((file): [string, unknown] => [
    file.path,
    inFile(file.path, () => file.format.parse(settingsText(files, file))),
  ]);
  return (path) => new Map(parsed).get(path);
}

function addSettings(agent: Agent, files: ProjectFiles, installation: Installation): void {
  const parsed = parserFor(agent, files);
  const record = recordIn(files, recordPathOf(agent)) ?? {
    formatVersion: 1,
    about: ABOUT_THE_RECORD,
    files: {},
  };
  for (const file of agent.settingsFiles) {
    const { path, format } = file;
    for (const setting of file.settings(installation, parsed)) {
      const result = inFile(path, () => format.add(settingsText(files, file), setting));
      if (!result) continue;
      const before = files.texts.get(path);
      const was = before === undefined ? "missing" : before.trim() === "" ? "blank" : undefined;
      const earlier = was ? ({ was, added: [] } as const) : record.files[path];
      record.files[path] = { was: earlier?.was, added: [...(earlier?.added ?? []), result.trace] };
      files.texts.set(path, result.text);
      files.texts.set(recordPathOf(agent), `${JSON.stringify(record, null, 2)}\n`);
    }
  }
}

async function removeSettings(agent: Agent, files: ProjectFiles): Promise<void> {
  const record = recordIn(files, recordPathOf(agent));
  files.texts.set(recordPathOf(agent), undefined);
  for (const file of agent.settingsFiles) {
    const { path, format } = file;
    const { was, added = [] } = record?.files[path] ?? {};
    if (files.texts.get(path) === undefined || added.length === 0) continue;
    let text = settingsText(files, file);
    for (const trace of added.toReversed()) text = inFile(path, () => format.remove(text, trace));
    const isBare = was !== undefined && text.trim() === format.empty.trim();
    if (!isBare) files.texts.set(path, text);
    else if (was === "missing" && !(await files.isLink(path))) files.texts.set(path, undefined);
    else files.texts.set(path, text.replace(format.empty, ""));
  }
}

/** What setup leaves, because it is the person's own or may be: an entry without a record, or one that lacks an argument. */
function stepsByHand(
  agent: Agent,
  files: ProjectFiles,
  installation: Installation,
  isRemoval: boolean,
): string[] {
  const parsed = parserFor(agent, files);
  const steps: string[] = [];
  for (const { path, settings } of agent.settingsFiles) {
    for (const setting of settings(installation, parsed)) {
      const present = valueAt(parsed(path), setting.keys);
      if (setting.item !== undefined || present === undefined) continue;
      const entry = `${setting.keys.join(".")} in ${path}`;
      const [has = [], wanted = []] = [present, setting.value].map((server) =>
        [valueAt(server, ["args"])].flat(),
      );
      const missing = wanted.filter((argument) => !has.includes(argument));
      if (isRemoval)
        steps.push(
          `Setup has no record of adding ${entry}. Take it out by hand, and turn the agent's own edit tool on again if it is off.`,
        );
      else if (missing.length > 0)
        steps.push(
          `${entry} lacks ${missing.join(", ")}. To renew it, run setup with --remove, and then again.`,
        );
    }
  }
  return steps;
}

/** A module that is there already stays, since the person may have given it options. */
function placeModule(
  { module }: Agent,
  files: ProjectFiles,
  installation: Installation,
  isRemoval: boolean,
): void {
  if (!module) return;
  const { path, code } = module;
  const present = files.texts.get(path);
  if (present !== undefined && !present.startsWith(MODULE_HEADING))
    throwRefusal("FILE_EXISTS", "`spanedit setup` did not write this file, so it stays as it is.", {
      path,
    });
  const fresh = `${MODULE_HEADING}. The braces take an editor's options, such as deny.\n${code(installation)}`;
  files.texts.set(path, isRemoval ? undefined : (present ?? fresh));
}

/** `steps` says what the person must still do. Throws a refusal for settings that cannot be changed safely. */
export async function setUp(
  editor: Editor,
  { agent: name, root, home, isRemoval }: SetupRequest,
  options: ApplyOptions,
): Promise<ApplyResult & { steps?: string[] }> {
  const names = [...AGENTS.keys()].join(", ");
  const agent =
    AGENTS.get(name) ??
    throwRefusal("INVALID_INPUT", `There is no host "${name}". Name one of: ${names}.`);
  const installation = await installationFor(root, home);
  const files = new ProjectFiles(root, editor);
  for (const { path } of [agent.module ?? [], agent.settingsFiles].flat()) await files.load(path);
  await files.load(recordPathOf(agent));

  placeModule(agent, files, installation, isRemoval);
  if (isRemoval) await removeSettings(agent, files);
  else addSettings(agent, files, installation);
  const byHand = stepsByHand(agent, files, installation, isRemoval);
  if (files.changes.length === 0) return { ok: true, files: [], undo: [], steps: byHand };

  const applied = await editor.apply(files.changes, options);
  if (!applied.ok) return applied;
  // The record's lines would tell a person nothing, and nor would a warning that an empty file is empty again.
  const shown = applied.files.map(({ warnings: _warnings, ...file }) =>
    file.path === recordPathOf(agent) ? { ...file, diff: "" } : file,
  );
  const result = { ...applied, files: shown };
  if (options.dryRun) return result;
  await files.removeEmptyFolders();
  const sharing = `The setup names spanedit in ${home}, so it works only on this machine, and while that stays. To share it, run it with --remove, install spanedit in this project, and run it again from there.`;
  return {
    ...result,
    steps: isRemoval
      ? byHand
      : [...byHand, ...agent.steps, ...(installation.isShared ? [] : [sharing])],
  };
}
