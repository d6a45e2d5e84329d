import { MonsterModel } from "../data/actors.ts";
import { TOKEN_FORMAT, upgradeToken } from "../data/upgrading.ts";
import { formatFormula } from "../rules/core/formula.ts";
import { FORMAT } from "../rules/core/upgrade.ts";
import { parseHitDice } from "../rules/model/schema/hit-dice.ts";
import { handlers } from "./handlers.ts";

export class SpeedFactorToken extends TokenDocument {
  static override migrateData(...given: Parameters<typeof TokenDocument.migrateData>): Record<string, unknown> {
    upgradeToken(given[0]);
    return super.migrateData(...given);
  }

  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    this.takeFreeNumber();
    if (!foundry.utils.hasProperty(this._source, TOKEN_FORMAT)) this.updateSource({ [TOKEN_FORMAT as string]: FORMAT });
    const system: unknown = this.baseActor?.system;
    // A pasted token brings its own hit points.
    const given = foundry.utils.getProperty(data, "delta.system.hp") !== undefined;
    const hitDice = system instanceof MonsterModel && system.rollsHitPoints ? parseHitDice(system.hitDice) : null;
    if (this.actorLink || given || !hitDice) return;
    const { total } = await new Roll(formatFormula(hitDice.hitPoints)).evaluate({ allowInteractive: false });
    const hp = Math.max(total, 1);
    this.updateSource({ delta: { system: { hp: { value: hp, max: hp } } } });
  }

  /** Foundry numbers the tokens of one actor, but each drop from a compendium can import an actor of its own. */
  private takeFreeNumber(): void {
    const stem = /^(.*) \(\d+\)$/.exec(this.name)?.[1];
    if (stem === undefined || this.actorLink) return;
    const taken = new Set(this.parent?.tokens.map(({ name }) => name));
    let { name } = this;
    for (let number = 1; taken.has(name); number++) name = `${stem} (${number})`;
    this.updateSource({ name });
  }

  protected override async _preUpdateMovement(
    movement: TokenDocument.PreMovementOptions,
    operation: Partial<TokenDocument.Database.UpdateOperation>,
  ): Promise<boolean | void> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    if (!(await handlers().beforeMove(this, movement, operation))) return false;
  }

  protected override _onUpdateMovement(
    movement: TokenDocument.MovementOperation,
    operation: Partial<TokenDocument.Database.UpdateOperation>,
    user: User.Implementation,
  ): void {
    super._onUpdateMovement(movement, operation, user);
    handlers().afterMove(this, movement.id);
  }
}
