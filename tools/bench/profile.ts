import type { Page } from "playwright-core";

const SAMPLE_MICROSECONDS = 100;
const OUR_SCRIPT = "/speed-factor.mjs";

export interface Profile {
  nodes: { id: number; callFrame: { url: string }; children?: number[] }[];
  samples?: number[];
  timeDeltas?: number[];
}

/** Milliseconds in the system's script. A built-in, which has no URL, counts for whichever script called it. */
export function ownTime({ nodes, samples = [], timeDeltas = [] }: Profile): number {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set<number>();
  const visit = (id: number, callerIsOurs: boolean): void => {
    const { callFrame, children = [] } = byId.get(id) ?? {};
    const own = callFrame?.url ? callFrame.url.endsWith(OUR_SCRIPT) : callerIsOurs;
    if (own) ours.add(id);
    for (const child of children) visit(child, own);
  };
  if (nodes[0]) visit(nodes[0].id, false);
  return samples.reduce((sum, id, index) => sum + (ours.has(id) ? (timeDeltas[index] ?? 0) : 0), 0) / 1000;
}

/** Runs the code under Chromium's sampling profiler. */
export async function profiled(page: Page, code: string): Promise<Profile> {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await session.send("Profiler.start");
  await page.evaluate(code);
  const { profile } = await session.send("Profiler.stop");
  await session.detach();
  return profile;
}
