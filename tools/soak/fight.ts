export { Soak } from "./play.ts";
