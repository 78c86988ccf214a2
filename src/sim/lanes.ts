/** Runs `work` for 0 to `count - 1`, a few at a time, so that memory does not grow with the count. */
export async function inLanes(count: number, threads: number, work: (index: number) => Promise<void>): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    try {
      while (next < count) await work(next++);
    } finally {
      next = count;
    }
  };
  // Two a thread, so that each finds its next task waiting.
  await Promise.all(Array.from({ length: threads * 2 }, lane));
}
