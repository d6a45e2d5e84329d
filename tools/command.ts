export * from "./errors.ts";
export { runMain as command } from "./errors.ts";
