export { readFloorPlan as readPlan, wallsOf } from "./floor-plan.ts";
