import { halfMove, type Distances } from "../../model/statistics/distances.ts";

/** §3: a point of Movement Rate is a square. */
export const SQUARES: Distances = { squares: ({ value }) => value, beside: halfMove, charges: true, scale: 1 };
