import { CombatModel } from "../data/combat.ts";
import type { Request } from "../rules/commands/registry.ts";
import { creaturesInFight, isAdventurer } from "../rules/state/combatants.ts";
import { actingMembers, newFight, sidesInPlay, type Fight } from "../rules/state/fight.ts";
import { readLineKey } from "../rules/state/report.ts";
import { viewerOf } from "./creatures.ts";
import { readState } from "./game-view.ts";
import { handlers } from "./handlers.ts";

interface Counted {
  id: string | null;
  initiative: number | null;
}

/** Lowest first, and those without a count last. */
export function byCount(a: Counted, b: Counted): number {
  const [first, second] = [a.initiative ?? Number.MAX_VALUE, b.initiative ?? Number.MAX_VALUE];
  return first === second ? ((a.id ?? "") < (b.id ?? "") ? -1 : 1) : first < second ? -1 : 1;
}

/** Turns each of Foundry's own controls into the command that it means here. Foundry's `turn` is only a pointer. */
export class SpeedFactorCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Null for a type that a module has added. */
  get model(): CombatModel | null {
    const system: unknown = this.system;
    return system instanceof CombatModel ? system : null;
  }

  get fight(): Readonly<Fight> {
    return this.model?.state ?? newFight();
  }

  get hasBegun(): boolean {
    return this.fight.phase !== "muster";
  }

  /** The cards whose damage awaits the GM's approval. */
  get waitingCards(): string[] {
    return [...new Set(Object.keys(this.fight.unsettled).map((key) => readLineKey(key).card))];
  }

  // Foundry calls this unbound.
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byCount(a, b);
  }

  // A postponed turn starts twice, so the trails are cleared once a round instead.
  protected override _clearMovementHistoryOnStartTurn(): Promise<void> {
    return Promise.resolve();
  }

  protected override async _preDelete(
    options: Combat.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    return handlers().beforeFightEnds(this, options);
  }

  override startCombat(): Promise<this> {
    return this.command({ command: "start" });
  }

  override async nextTurn(): Promise<this> {
    if (this.fight.group === null) return this.rollAll();
    const acting = actingMembers(this.fight).map(({ creature }) => creature);
    const viewer = viewerOf();
    const own = acting.filter((creature) => viewer.owns(creature));
    if (acting.length > 0) return this.command({ command: "endTurn", who: own.length > 0 ? own : acting });
    // Everyone on the count has finished, so the next step is the damage that holds it open.
    for (const card of this.waitingCards) await this.command({ command: "applyDamage", card });
    return this;
  }

  override previousTurn(): Promise<this> {
    return this.command({ command: "stepBack" });
  }

  override nextRound(): Promise<this> {
    return this.command({ command: "endRound" });
  }

  override previousRound(): Promise<this> {
    return this.command({ command: "stepBack", round: true });
  }

  override resetAll(): Promise<this> {
    return this.command({ command: "resetRound" });
  }

  /** Rolling before the fight has begun begins it, with nobody surprised. */
  override async rollAll(): Promise<this> {
    if (!(await this.begin())) return this;
    return this.command({ command: "initiative" });
  }

  override async rollNPC(): Promise<this> {
    if (!(await this.begin())) return this;
    const { fight } = this;
    const played = creaturesInFight(readState(this))
      .filter(isAdventurer)
      .map(({ combatant }) => combatant.side);
    return this.command({ command: "initiative", sides: sidesInPlay(fight).filter((side) => !played.includes(side)) });
  }

  /** Rolls the die of each listed combatant's side. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    if (!(await this.begin())) return this;
    return this.command({
      command: "initiative",
      sides: [ids].flat().flatMap((id) => this.fight.members[id]?.side ?? []),
    });
  }

  override async setInitiative(id: string, value: number): Promise<void> {
    await this.command({ command: "correct", who: this.fight.members[id]?.creature ?? "", count: value });
  }

  private async begin(): Promise<boolean> {
    if (!this.hasBegun) await this.startCombat();
    return this.hasBegun;
  }

  private async command(request: Request): Promise<this> {
    await handlers().command(request, this);
    return this;
  }
}
