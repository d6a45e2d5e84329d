import { actorOf, tokenOf } from "./creatures.ts";

/** Resolves to null if the write failed because someone deleted one of these tokens, or its actor, while it was on its way. */
export async function unlessDeleted<Value>(tokens: TokenDocument[], write: Promise<Value>): Promise<Value | null> {
  const standing = (): number => tokens.flatMap(({ uuid }) => [tokenOf(uuid), actorOf(uuid)]).filter(Boolean).length;
  const before = standing();
  try {
    return await write;
  } catch (error) {
    if (standing() < before) return null;
    throw error;
  }
}
