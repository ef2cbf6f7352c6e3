import type { Measurement } from "../case.js";
import { rounded } from "./tables.js";

const WIDTH = 880;
const ROW_HEIGHT = 26;
const TOP = 64;
const BAR_LEFT = 260;
/** The length of a bar that just meets its target. */
const TARGET_LENGTH = 280;
const LONGEST_BAR = 1.25;

function label(left: number, top: number, text: string, attributes = ""): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${left}" y="${top}" ${attributes}>${escaped}</text>`;
}

function row({ id, unit, value, target = value }: Measurement, index: number): string {
  const top = TOP + index * ROW_HEIGHT;
  const length = Math.round(Math.min(value / target, LONGEST_BAR) * TARGET_LENGTH);
  const colour = value <= target ? "#2f6f9f" : "#c2410c";
  return [
    label(BAR_LEFT - 10, top + 13, id, 'text-anchor="end"'),
    `<rect x="${BAR_LEFT}" y="${top}" width="${length}" height="17" rx="2" fill="${colour}"/>`,
    label(
      BAR_LEFT + TARGET_LENGTH * LONGEST_BAR + 8,
      top + 13,
      `${rounded(value)} of ${target} ${unit}`,
    ),
  ].join("");
}

/** Each figure as a share of its target, since their units differ. */
export function chartOf(measurements: readonly Measurement[]): string {
  const shown = measurements.filter((measurement) => measurement.target !== undefined);
  const height = TOP + shown.length * ROW_HEIGHT + 12;
  const targetAt = BAR_LEFT + TARGET_LENGTH;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="13" fill="#1f2328">`,
    "<title>Each measured figure as a share of its target</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    label(
      16,
      26,
      "Each figure as a share of its target. Shorter is better.",
      'font-size="16" font-weight="bold"',
    ),
    label(targetAt, TOP - 12, "target", 'text-anchor="middle"'),
    ...shown.map(row),
    `<path d="M${targetAt} ${TOP - 6}V${height - 14}" stroke="#1f2328" stroke-dasharray="4 3"/>`,
    "</svg>\n",
  ].join("\n");
}
