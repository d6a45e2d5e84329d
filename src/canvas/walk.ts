import { afterThisBatch, busyWith } from "../commands/busy.ts";
import { attempt } from "../commands/perform.ts";
import { refusalText, showRefusal, warn } from "../commands/result.ts";
import { option } from "../data/settings.ts";
import { say } from "../data/words.ts";
import { actorOf, tokenOf } from "../documents/creatures.ts";
import { unlessDeleted } from "../documents/deleted.ts";
import { toPixels } from "../documents/geometry.ts";
import { positionOf, samePosition, type Position } from "../rules/core/space.ts";
import { assessMove, type Leg } from "../rules/resolve/movement/assess.ts";
import { haltedWalks, keepHaltedWalk, type Pause, type WalkPlan } from "./halted-walks.ts";
import { moveContextOf } from "./move-context.ts";
import type { Waypoint } from "./route.ts";

// Foundry cannot pause a token on the square that it starts from, which is where most opportunity attacks happen.
// So a provoking move is vetoed and then walked here, in legs that end on the last square in each enemy's reach.

/** The option on each leg, which has been judged already as part of the whole. */
export const LEG = "speedFactorLeg";

const GRACE_MS = 10_000;

const walking = new Set<string>();
const charges = new Map<string, Promise<unknown>>();

export function isWalking(token: TokenDocument): boolean {
  return walking.has(token.uuid);
}

/** The next move must not be judged before the last has been paid for. */
export function awaitCharge(token: TokenDocument): Promise<unknown> {
  return charges.get(token.uuid) ?? Promise.resolve();
}

export function trackCharge(token: TokenDocument, charge: () => Promise<unknown>): void {
  const done = busyWith(awaitCharge(token).then(charge));
  charges.set(token.uuid, done.catch(console.error));
}

interface Journey extends WalkPlan {
  token: TokenDocument;
  scene: Scene;
  combat: Combat.Implementation;
}

/** Lists every square, so that Foundry cannot redraw the route. */
async function go({ token, scene, route }: Journey, legs: Leg[]): Promise<boolean> {
  const waypoints = legs.flatMap(({ stride }, index): Waypoint[] => {
    const given = route.waypoints[stride.step];
    if (!given || (!stride.last && index < legs.length - 1)) return [];
    const { x, y, elevation } = stride.last ? given : toPixels(scene, stride);
    return [{ x, y, elevation, action: given.action }];
  });
  if (!actorOf(token.uuid)) return false;
  if (waypoints.length === 0) return true;
  const options = { [LEG]: true, showRuler: false };
  const arrived = await unlessDeleted([token], token.move(waypoints, options));
  await awaitCharge(token);
  return arrived ?? false;
}

/** Calls back once nobody is left to answer, and in any case soon after the deadline, in case the GM has gone. */
function afterPrompts({ combat }: Journey, mover: string | undefined, resume: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const finish = (): void => {
    clearTimeout(timer);
    Hooks.off("updateCombat", updated);
    Hooks.off("deleteCombat", deleted);
    resume();
  };
  const look = (): void => {
    const { halt } = combat.fight;
    clearTimeout(timer);
    if (!halt || halt.mover !== mover || !game.combats.has(combat.id ?? "")) finish();
    else timer = setTimeout(finish, Math.max(halt.deadline - game.time.serverTime, 0) + GRACE_MS);
  };
  const updated = Hooks.on("updateCombat", look);
  const deleted = Hooks.on("deleteCombat", look);
  look();
}

/** The attack may have dropped or slowed the mover, and the GM may have moved it. */
function mayGoOn({ token, scene, legs, company }: Journey, from: number, haltedAt: Position): boolean {
  if (!scene.tokens.has(token.id ?? "")) return false;
  const moveContext = moveContextOf(token, company);
  if (!moveContext) return true;
  if (!samePosition(moveContext.mover.space, haltedAt)) return false;
  if (!game.users.activeGM) return true;
  const { refusal } = assessMove(
    moveContext.mover,
    moveContext.surroundings,
    legs.slice(from).map(({ stride }) => stride),
  );
  // The card has already said why a fallen mover stops.
  if (refusal && refusal.reason !== "cannotMove" && option("movement") === "enforce") warn(refusalText(refusal));
  return !refusal || (option("movement") === "warn" && refusal.reason !== "cannotMove");
}

/** Walks from leg `from` up to the next that provokes, at or after `unasked`. Resolves to true if it is then waiting. */
async function walkOn(journey: Journey, from: number, unasked: number): Promise<boolean> {
  const { token, combat, legs } = journey;
  const next =
    game.users.activeGM && moveContextOf(token)
      ? legs.findIndex(({ stride }, index) => index >= unasked && stride.provokes.length > 0)
      : -1;
  const arrived = await go(journey, legs.slice(from, next < 0 ? undefined : next));
  const [leaving, haltedAt] = [legs[next]?.stride, moveContextOf(token)?.mover.space];
  if (!arrived || !leaving || !haltedAt) return false;
  const pause = { leg: next, haltedAt: positionOf(haltedAt), mover: token.uuid, asked: false, card: null };
  // The prompt can appear, and the page be reloaded, before the reply comes.
  keep(journey, pause);
  const reply = await attempt({ command: "provoke", who: token.uuid, to: positionOf(leaving) }, combat);
  // A fight holds one prompt at a time, so of those who move together each waits for the one before.
  const ahead = combat.fight.halt?.mover;
  if (!("reason" in reply)) wait(journey, { ...pause, asked: true, card: reply.card });
  else if (reply.reason === "halted" && ahead !== token.uuid) wait(journey, { ...pause, mover: ahead });
  else {
    keepHaltedWalk(token.uuid);
    showRefusal(reply);
    return false;
  }
  return true;
}

function keep({ token, combat, route, legs, company }: Journey, pause: Pause): void {
  keepHaltedWalk(token.uuid, { combat: combat.id ?? "", elapsed: combat.fight.elapsed, route, legs, company, pause });
}

function wait(journey: Journey, pause: Pause): void {
  const { leg, haltedAt, mover, asked, card } = pause;
  const steppedBack = (): boolean => Boolean(game.messages.get(card ?? "")?.card?.undone);
  const resume = (): Promise<boolean> => walkOn(journey, leg, asked ? leg + 1 : leg);
  keep(journey, pause);
  afterPrompts(journey, mover, () => {
    keepHaltedWalk(journey.token.uuid);
    drive(journey, async () => !steppedBack() && mayGoOn(journey, leg, haltedAt) && resume());
  });
}

function drive({ token }: Journey, stage: () => Promise<boolean>): void {
  const run = async (): Promise<void> => {
    let waiting = false;
    try {
      // Lets the veto, or the rest of the batch that ended the prompt, finish first.
      await afterThisBatch();
      waiting = await stage();
    } finally {
      if (!waiting) walking.delete(token.uuid);
    }
  };
  void busyWith(run());
}

export function walkPastEnemies(token: TokenDocument, plan: Omit<Journey, "token" | "scene">): void {
  if (!token.parent) return;
  const journey = { token, scene: token.parent, ...plan };
  walking.add(token.uuid);
  drive(journey, () => walkOn(journey, 0, 0));
}

/** Takes up the walks that this tab was waiting on when it reloaded. */
export function resumeWalks(): void {
  for (const [uuid, { combat: id, elapsed, pause, ...plan }] of Object.entries(haltedWalks())) {
    const [token, combat] = [tokenOf(uuid), game.combats.get(id)];
    keepHaltedWalk(uuid);
    if (!token?.parent) continue;
    if (combat?.fight.elapsed === elapsed) {
      walking.add(uuid);
      wait(
        { token, scene: token.parent, combat, ...plan },
        { ...pause, asked: pause.asked || combat.fight.halt?.mover === uuid },
      );
    } else warn(say("Movement.notResumed", { name: token.name }));
  }
}
