export type * from "../test-table.ts";
