import { CardModel } from "../data/card.ts";
import type { Change } from "../rules/core/changes.ts";
import type { Card } from "../rules/state/report.ts";
import { project } from "../rules/state/secrets.ts";
import { viewerOf } from "./creatures.ts";
import { handlers } from "./handlers.ts";

export class SpeedFactorMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Null for an ordinary message. */
  get model(): CardModel | null {
    const system: unknown = this.system;
    return system instanceof CardModel ? system : null;
  }

  /** Its author can edit it, so a player's card can take back only what that player could change anyway. */
  get card(): Card | null {
    const card = this.model?.plain() ?? null;
    const { author } = this;
    if (!card || author?.isGM) return card;
    const isOwn = ({ subject, id }: Change): boolean => subject === "actor" && !!author && viewerOf(author).owns(id);
    return card.report.changes.every(isOwn) ? card : { ...card, report: { ...card.report, changes: [], sealed: true } };
  }

  /** The id of the Combat whose history it is part of, which only a GM's client writes. */
  get playedIn(): string {
    return (this.author?.isGM && this.model?.combat) || "";
  }

  /** Every command leaves a card, for undo. One that has nothing to tell this user stays out of the log. */
  override get visible(): boolean {
    const { card } = this;
    return super.visible && (!card || project(card.report, viewerOf()).lines.length > 0);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector(".message-content");
    if (this.card && this.isContentVisible && content) await handlers().drawCard(this, content);
    return element;
  }
}
