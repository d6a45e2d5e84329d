import { expect, test } from "vitest";
import { ownTime } from "./profile.ts";

test("only our own frames, and the built-ins that they call, are counted", () => {
  const node = (id, url, ...children) => ({ id, callFrame: { url }, children });
  const [ours, host] = ["http://localhost/systems/speed-factor/speed-factor.mjs", "http://localhost/page.js"];
  const nodes = [node(1, "", 2), node(2, ours, 3, 4), node(3, ""), node(4, host, 5, 6), node(5, ""), node(6, ours)];
  const timeDeltas = [1000, 2000, 4000, 8000, 16_000, 32_000];
  expect(ownTime({ nodes, samples: [1, 2, 3, 4, 5, 6], timeDeltas })).toBe(2 + 4 + 32);
});
