// Replays real changes as correct calls, and counts those that a doubt gets in the way of. It also
// misremembers a word in each hunk, and takes the offer.
//
//   npm run build && node scripts/doubts/measure.mjs REPOSITORY...
//
// FILES sets the number of files for each repository, and SEED which ones. SHOW=1 prints each doubt.
// It exits with 1 if a call writes other bytes than the commit did, or if confirming does not land it.

import {
  applyEdit,
  createEditor,
  createMemoryFileSystem,
} from "../../packages/spanedit/dist/index.js";
import { createTools } from "../../packages/spanedit/dist/tools.js";
import { hunksOf, revisionsIn, seeded } from "./history.mjs";

const FILES = Number(process.env.FILES ?? 200);
const MAX_SHARE = 0.002;
const MAX_CONFIRMATIONS = 3;

const random = seeded(Number(process.env.SEED ?? 1));

const counts = {};

function count(form, outcome) {
  counts[form] ??= { sent: 0, doubted: 0, wrong: 0 };
  counts[form][outcome] = (counts[form][outcome] ?? 0) + 1;
}

async function replay(form, { path, before }, tool, args, want) {
  const fs = createMemoryFileSystem(before === "" ? {} : { [path]: before });
  const refusals = [];
  const editor = createEditor({
    root: "/",
    fs,
    listeners: [{ onRefusal: (error) => refusals.push(error) }],
  });
  const { run } = createTools(editor)[tool];
  await editor.read(path);
  let result = await run({ path, ...args });
  const doubts = refusals[0]?.doubts ?? [];
  if (!result.ok && doubts.length === 0) return count(form, `other: ${refusals[0]?.code}`);
  count(form, "sent");
  if (!result.ok) {
    for (const outcome of ["doubted", ...doubts]) count(form, outcome);
    if (process.env.SHOW)
      console.log(
        form,
        path,
        refusals[0].code,
        refusals[0].code === "PARTIAL_INDENT"
          ? JSON.stringify(args).slice(0, 400)
          : refusals[0].message.slice(0, 110),
      );
  }
  for (let left = MAX_CONFIRMATIONS; !result.ok && left > 0; left--)
    result = await run({ retry: result.retry, confirm: true });
  if (fs.files.get(`/${path}`) === want) return;
  count(form, "wrong");
  console.log("WRONG", form, path, JSON.stringify(args).slice(0, 600), result.text.slice(0, 200));
}

/** The edit with one word of its old text misremembered as another of the file, wherever it stands. */
function misremembered({ oldText, newText }, text) {
  const word = /[\p{L}\p{N}_$]+/gu;
  const pickFrom = (words) => words?.[Math.floor(random() * words.length)];
  const [right, wrong] = [pickFrom(oldText.match(word)), pickFrom(text.match(word))];
  // If the edit itself has that word, nothing could tell the two apart.
  if (!right || `${oldText} ${newText}`.match(word).includes(wrong)) return undefined;
  const swap = (one) => one.replace(word, (found) => (found === right ? wrong : found));
  return { oldText: swap(oldText), newText: swap(newText) };
}

const offers = { right: 0, refused: 0, wrong: 0 };

async function takeOfferFor({ path, before }, hunk, want) {
  const sent = misremembered(hunk, before);
  const nearest = sent && applyEdit(before, sent).error?.nearest;
  if (!nearest?.text.includes(hunk.oldText.trim())) return;
  const fs = createMemoryFileSystem({ [path]: before });
  const { run } = createTools(createEditor({ root: "/", fs })).edit_file;
  const { retry } = await run({ path, ...sent });
  const { ok } = await run({ retry, confirm: true });
  const outcome =
    fs.files.get(`/${path}`) === (ok ? want : before) ? (ok ? "right" : "refused") : "wrong";
  offers[outcome]++;
  if (outcome === "wrong")
    console.log("WRONG offer", path, JSON.stringify([sent, hunk]).slice(0, 2_000));
}

/** Models mostly start a text at its first visible character, and end it at its last. */
function trimmed({ oldText, newText }, text) {
  const [lead] = /^[ \t]*/.exec(oldText);
  const [oldPart, newPart] = [oldText, newText].map((one) =>
    one.slice(lead.length).replace(/\r?\n$/, ""),
  );
  const fits =
    lead !== "" &&
    newText.startsWith(lead) &&
    oldPart.trim() !== "" &&
    text.indexOf(oldPart) === text.lastIndexOf(oldPart);
  return fits ? { oldText: oldPart, newText: newPart } : undefined;
}

/** A whole file takes the old one's line endings and byte order mark, by design. */
function keepsStyle({ before, after }) {
  const styleOf = (text) =>
    [/^\ufeff/, /\r\n/, /(?<!\r)\n/].map((pattern) => pattern.test(text)).join();
  return (
    before === "" || (styleOf(before) === styleOf(after) && !styleOf(before).endsWith("true,true"))
  );
}

for (const repository of process.argv.slice(2)) {
  let fileCount = 0;
  for (const revision of revisionsIn(repository, random)) {
    if (revision.path.endsWith(".ipynb") || !keepsStyle(revision)) continue;
    await replay(
      "whole files",
      revision,
      "write_file",
      { content: revision.after },
      revision.after,
    );
    for (const { want, ...hunk } of hunksOf(repository, revision, 3, random)) {
      await replay("hunks", revision, "edit_file", hunk, want);
      await takeOfferFor(revision, hunk, want);
    }
    for (const { want, ...hunk } of hunksOf(
      repository,
      revision,
      Math.floor(2 * random()),
      random,
    )) {
      const edit = trimmed(hunk, revision.before);
      if (!edit) continue;
      await replay("short hunks, trimmed", revision, "edit_file", edit, want);
      await takeOfferFor(revision, edit, want);
    }
    if (++fileCount === FILES) break;
  }
}

console.log({ ...counts, offers });
const holds = Object.values(counts).every(
  ({ sent, doubted, wrong }) => wrong === 0 && doubted <= sent * MAX_SHARE,
);
process.exit(holds && offers.wrong === 0 ? 0 : 1);
