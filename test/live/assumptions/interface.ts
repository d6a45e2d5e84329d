import { applicationChecks } from "./interface/applications.ts";
import type { Check } from "./interface/fixtures.ts";
import { hotbarChecks } from "./interface/hotbar.ts";
import { mapChecks } from "./interface/map.ts";
import { regionChecks } from "./interface/regions.ts";
import { sidebarChecks } from "./interface/sidebar.ts";

/** One check for each entry of tools/host/browser/assumptions.ts, to be run `tidily`. They use only pages. */
export const checks: Check[] = [...applicationChecks, ...sidebarChecks, ...mapChecks, ...regionChecks, ...hotbarChecks];
