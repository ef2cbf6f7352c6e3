export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

/** Such as "1 place" and "1,200 places". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
