import { halfMove, type Distances } from "./distances.ts";

/** §3: a point of Movement Rate is a square. */
export const squares: Distances = { squares: ({ value }) => value, beside: halfMove, charges: true, scale: 1 };
