import { defaultStack, tolerantStack } from "spanedit";
import { DRIFTS, type Needle, needlesOf, withNeedleApplied } from "../cases/needles.js";
import { realCode } from "../corpus.js";
import { readReportedCases } from "../data-files.js";
import { rounded, type Table } from "../report/tables.js";
import { inScratchFolder } from "../scratch.js";
import { oneScan, ratioOf } from "../timing.js";
import { compareJobs } from "./jobs.js";
import { type Contestant, loadPeers, spaneditWith } from "./peers.js";

const HEADING = ["tool", "right", "refused", "wrong", ...Object.keys(DRIFTS), "its time also"];

/** Leaves out the cases that raise a doubt or for replaceAll, which not every peer has. */
async function score(contestant: Contestant): Promise<string[]> {
  const tally = { right: 0, refused: 0, wrong: 0 };
  for (const { needs, text, oldText, newText, replaceAll, want } of readReportedCases()) {
    if (needs === "doubt" || replaceAll) continue;
    const result = await contestant.edit(text, { oldText, newText });
    if ((result ?? null) === want) tally.right++;
    else tally[result === undefined ? "refused" : "wrong"]++;
  }
  return Object.values(tally).map(String);
}

async function speeds(contestant: Contestant, needle: Needle): Promise<string[]> {
  const code = realCode();
  const cells: string[] = [];
  for (const drift of Object.values(DRIFTS)) {
    const edit = { oldText: drift(needle.oldText), newText: drift(needle.newText) };
    const work = async (): Promise<string | undefined> => contestant.edit(code, edit);
    const result = await work();
    const { value } = await ratioOf(work, () => oneScan(code, needle.oldText), 3);
    const verdict = result === undefined ? " (refused)" : " (wrong)";
    cells.push(rounded(value) + (result === withNeedleApplied(code, needle) ? "" : verdict));
  }
  return cells;
}

/** The same work for all: the reported cases, and one edit of 9 MB in each of five distortions. */
export function comparePeers(): Promise<Table[]> {
  return inScratchFolder(async (scratch) => {
    const tolerant = spaneditWith("spanedit, tolerant", tolerantStack);
    const ours = [spaneditWith("spanedit", defaultStack), tolerant];
    const peers = await loadPeers(scratch);
    const [needle] = needlesOf(1, (text) => /".*"/.test(text));
    const rows: string[][] = [];
    for (const contestant of [...ours, ...peers]) {
      const times = needle ? await speeds(contestant, needle) : [];
      rows.push([contestant.name, ...(await score(contestant)), ...times, contestant.extraWork]);
    }
    return [
      {
        title: "Peers: results on the reported cases, and scans on 9 MB",
        rows: [HEADING, ...rows],
      },
      await compareJobs(tolerant, peers, scratch),
    ];
  });
}
