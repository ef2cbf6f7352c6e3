/** Starts `work`, waits for nothing, and drops whatever it throws or rejects with. */
export function fireAndForget(work: () => unknown): void {
  const run = async (): Promise<unknown> => work();
  run().catch(() => undefined);
}
