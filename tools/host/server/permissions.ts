/** Who may write what. types: the `metadata.permissions` of each file in common/documents/ */
import { ancestry, type Documents, existing, findSource, type Located, siblings, tokenActor } from "./apply.ts";
import type { Operation, Source } from "./protocol.ts";
import { hasPermission, isGM, OWNERSHIP, ownershipLevel } from "./roles.ts";

const only = (changes: Source, ...keys: string[]): boolean =>
  Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

/** Embedded documents defer to their parent, except tokens and combatants, which defer to their actor. */
function owns(documents: Documents, user: Source, chain: Located[]): boolean {
  const holder = chain.findLast((link) => ["Actor", "Token", "Combatant"].includes(link.documentName)) ?? chain[0];
  if (!holder) return false;
  let source: Source | undefined = holder.source;
  // An update needs ownership, which only its author has. types: common/documents/chat-message.d.mts
  if (holder.documentName === "ChatMessage") return source.author === user._id;
  if (holder.documentName === "Token") source = tokenActor(documents, source);
  else if (holder.documentName === "Combatant") {
    const scene = findSource(documents.Scene, source.sceneId);
    const token = findSource(scene?.tokens as Source[] | undefined, source.tokenId);
    source = token ? tokenActor(documents, token) : findSource(documents.Actor, source.actorId);
  }
  return ownershipLevel(source?.ownership, user._id) === OWNERSHIP.OWNER;
}

function mayCreate(documents: Documents, user: Source, parents: Located[], target: Located): boolean {
  const { documentName, source } = target;
  if (documentName === "ChatMessage") return source.author === user._id;
  if (documentName === "Macro") return source.type !== "script" || hasPermission(user, "MACRO_SCRIPT");
  if (documentName === "Token") return hasPermission(user, "TOKEN_CREATE");
  if (documentName === "Actor") return hasPermission(user, "ACTOR_CREATE");
  if (parents.length === 0) return documentName === "Item" && hasPermission(user, "ITEM_CREATE");
  return ["Item", "ActiveEffect", "Combatant"].includes(documentName) && owns(documents, user, [...parents, target]);
}

function mayUpdate(documents: Documents, user: Source, parents: Located[], target: Located, changes: Source): boolean {
  const { documentName, source } = target;
  if (documentName === "User") return source._id === user._id && only(changes, "character", "color", "flags", "hotbar");
  if (documentName === "Wall") {
    const unlocked = source.ds !== 2 && changes.ds !== 2;
    return source.door === 1 && unlocked && only(changes, "ds") && hasPermission(user, "WALL_DOORS");
  }
  // foundryvtt/foundryvtt#10501; assumption: player-combat-writes
  if (documentName === "Combat") {
    const combatants = (changes.combatants ?? []) as Source[];
    const ownsEntry = (entry: Source): boolean => {
      const combatant = findSource(source.combatants as Source[], entry._id);
      return (
        !!combatant && mayUpdate(documents, user, [target], { documentName: "Combatant", source: combatant }, entry)
      );
    };
    return only(changes, "round", "turn", "combatants") && Array.isArray(combatants) && combatants.every(ownsEntry);
  }
  if (documentName === "Combatant" && !only(changes, "initiative", "flags", "defeated")) return false;
  return !("ownership" in changes) && owns(documents, user, [...parents, target]);
}

function mayDelete(documents: Documents, user: Source, parents: Located[], target: Located): boolean {
  if (target.documentName === "Token") return hasPermission(user, "TOKEN_DELETE");
  const byOwner = ["Item", "ActiveEffect", "Combatant", "ChatMessage", "Macro"].includes(target.documentName);
  return byOwner && owns(documents, user, [...parents, target]);
}

export function assertPermitted(documents: Documents, user: Source, operation: Operation): void {
  if (isGM(user)) return;
  const { action, documentName } = operation;
  const parents = ancestry(documents, operation.parentUuid);
  const sources = siblings(documents, parents.at(-1), documentName);
  for (const entry of operation.entries) {
    const target = { documentName, source: action === "create" ? entry : existing(sources, documentName, entry._id) };
    const allowed =
      action === "update"
        ? mayUpdate(documents, user, parents, target, entry)
        : (action === "create" ? mayCreate : mayDelete)(documents, user, parents, target);
    if (!allowed)
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${documentName} ${entry._id}`);
  }
}
