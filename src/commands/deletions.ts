import { IN_BATCH } from "./batch.ts";

// A batch that names a document whose deletion is ahead of it fails its dry run, and costs this page a reload. So
// commands wait for the deletions that this tab has sent.

const WRITTEN_TO = ["Scene", "Token", "Region", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"] as const;

/** A module's veto ends a deletion without a word. */
const PATIENCE_MS = 1000;

const underWay = new Map<string, { done: Promise<void>; end: () => void }>();

function begin({ uuid }: { uuid: string }): void {
  if (underWay.has(uuid)) return;
  let end = (): void => undefined;
  const done = new Promise<void>((resolve) => {
    const timer = setTimeout(() => {
      end();
    }, PATIENCE_MS);
    end = () => {
      clearTimeout(timer);
      underWay.delete(uuid);
      resolve();
    };
  });
  underWay.set(uuid, { done, end });
}

export function watchDeletions(): void {
  for (const name of WRITTEN_TO) {
    Hooks.on(`preDelete${name}`, (document: { uuid: string }, options: object) => {
      if (!(IN_BATCH in options)) begin(document);
    });
    Hooks.on(`delete${name}`, ({ uuid }: { uuid: string }) => underWay.get(uuid)?.end());
  }
}

export async function ownDeletions(): Promise<void> {
  while (underWay.size > 0) await Promise.all([...underWay.values()].map(({ done }) => done));
}
