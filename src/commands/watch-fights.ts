import { busyWith, onceAfterBatch } from "./busy.ts";
import { perform } from "./perform.ts";
import { review } from "./review.ts";
import { OWN_WRITE } from "./writes.ts";

/** Many combatants often change at once, and need only one review. */
const reviewSoon = onceAfterBatch(
  (combat: Combat.Implementation) => game.combats.has(combat.id ?? "") && review({}, combat),
);

function reviewFight(combat: Combat.Implementation | null): void {
  if (combat && game.user.isActiveGM) reviewSoon(combat);
}

const deadlines = new Map<Combat.Implementation, ReturnType<typeof setTimeout>>();

/** Every GM's client keeps the timer, since the active GM may leave before it runs out. */
function watchDeadline(combat: Combat.Implementation): void {
  clearTimeout(deadlines.get(combat));
  deadlines.delete(combat);
  const { halt } = combat.fight;
  if (!halt || !game.user.isGM) return;
  const lapse = (): void => {
    reviewFight(combat);
    if (game.combats.has(combat.id ?? "")) watchDeadline(combat);
  };
  deadlines.set(combat, setTimeout(lapse, Math.max(halt.deadline - game.time.serverTime, 1000)));
}

/** The cards that showed nothing were kept only for stepping back through this fight. */
async function clearUp(combat: Combat.Implementation): Promise<void> {
  const who = Object.values(combat.fight.members).map(({ creature }) => creature);
  const records = game.messages.filter(
    ({ model, card }) => model?.combat === combat.id && card?.report.lines.length === 0,
  );
  if (who.length > 0) await review({ who });
  const ids = records.map(({ id }) => id).filter((id) => game.messages.has(id));
  // The same GM's other tab may get there first, and a record that is left over shows nothing.
  if (ids.length > 0) await ChatMessage.deleteDocuments(ids).catch(console.warn);
}

/** A count typed into Foundry's own form for a combatant is a correction like any other. */
function watchInitiative(): void {
  Hooks.on("updateCombatant", ({ token, parent }, { initiative }, options, userId) => {
    if (typeof initiative !== "number" || !token || userId !== game.userId || OWN_WRITE in options) return;
    void perform({ command: "correct", who: token.uuid, count: initiative }, parent);
  });
}

function catchUp(): void {
  for (const combat of game.combats) {
    reviewFight(combat);
    watchDeadline(combat);
  }
}

export function watchFights(): void {
  watchInitiative();
  Hooks.on("deleteChatMessage", ({ model }) => {
    const combat = game.combats.get(model?.combat ?? "");
    if (combat && Object.keys(combat.fight.unsettled).length > 0) reviewFight(combat);
  });
  // Its tokens and their combatants stay behind, with nobody to take their turns.
  Hooks.on("deleteActor", catchUp);
  // So does a token's combatant, if whoever deleted the token leaves at once.
  Hooks.on("deleteToken", catchUp);
  Hooks.on("createCombat", reviewFight);
  Hooks.on("updateCombat", watchDeadline);
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.userId) void busyWith(clearUp(combat));
  });
  for (const hook of ["createCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, ({ parent }: Combatant) => {
      reviewFight(parent);
    });
  }
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) catchUp();
  });
  catchUp();
}
