const running = new Set<Promise<unknown>>();

/** Counts work as under way until it settles. */
export function busyWith<Value>(work: Promise<Value>): Promise<Value> {
  const done: Promise<unknown> = work.then(forget, forget);
  function forget(): void {
    running.delete(done);
  }
  running.add(done);
  // A promise of its own, or a failure that no caller awaits would count as handled and never reach the console.
  return work.then((value) => value);
}

/** Waits for the rest of the batch whose first write has just been announced. */
export function afterThisBatch(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Resolves once this client has nothing under way. Waiting for a person is not work. */
export async function idle(): Promise<void> {
  while (running.size > 0) await Promise.all(running);
}
