/**
 * Effects that change the bearer's token. types: client/documents/actor.d.mts (tokenActiveEffectChanges) and
 * client/documents/token.d.mts (applyActiveEffects); the prefix is in crucible, module/hooks/spellcraft.mjs.
 */
import type { Change } from "./active-effect.ts";

const PREFIX = "token.";
const MODELLED = ["light.bright", "light.dim"];

export const isForToken = ({ key }: Change): boolean => key.startsWith(PREFIX);

/** The change as the token sees it. foundryvtt-dcc/dcc#741 */
export function forToken(change: Change): Change {
  const key = change.key.slice(PREFIX.length);
  if (!MODELLED.includes(key)) throw new Error(`An effect on "${change.key}" is not modelled by the stand-in`);
  return { ...change, key };
}
