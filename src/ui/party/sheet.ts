import { readState } from "../../documents/game-view.ts";
import { PARTY } from "../../rules/model/schema/party.ts";
import { CLOCK_ACTIONS, clockView } from "../clock/panel.ts";
import { tabs, type CoreSheet } from "../common/core-sheet.ts";
import { TEMPLATES } from "../common/window.ts";
import { ENCOUNTER_ACTIONS, encounterView } from "../encounter/panel.ts";
import { formSheet } from "../forms/form-sheet.ts";
import { sections } from "../forms/sections.ts";
import { rowOf, type PartyAction } from "../party-members/action.ts";
import { absentees, marchingOrderOf, memberRows, placeIn } from "../party-members/members.ts";
import { stashView } from "../spoils/panel.ts";
import { dropOnParty, SPOILS_ACTIONS } from "../spoils/stash-actions.ts";
import { GROUP_CHECK_ACTIONS, groupChecksView } from "./group-checks.ts";
import { admit, HIRING_ACTIONS } from "./hiring.ts";
import { PURSE_ACTIONS, purseView } from "./purse.ts";
import { march, ROSTER_ACTIONS } from "./roster.ts";
import { summaryOf } from "./summary.ts";

const ACTIONS: Record<string, PartyAction> = {
  ...ROSTER_ACTIONS,
  ...HIRING_ACTIONS,
  ...PURSE_ACTIONS,
  ...GROUP_CHECK_ACTIONS,
  ...CLOCK_ACTIONS,
  ...ENCOUNTER_ACTIONS,
  ...SPOILS_ACTIONS,
};

const PANELS = ["party/members", "party/checks", "party/purse", "clock/panel", "encounter/panel", "spoils/stash"];

function bound(act: PartyAction) {
  return function (this: CoreSheet<Actor.Implementation>, event: PointerEvent, target: HTMLElement): Promise<unknown> {
    return act(this.document, event, target);
  };
}

/** Players are observers here. What they may do goes through commands, so they are shown only those controls. */
export class PartySheet extends formSheet<Actor.Implementation>(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["sf-party"],
    // To the left, so that it can stay open beside the chat cards that its buttons post.
    position: { width: 960, height: 720, left: 100, top: 80 },
    actions: Object.fromEntries(Object.entries(ACTIONS).map(([name, act]) => [name, bound(act)])),
  };

  static override PARTS = {
    actorData: {
      template: `${TEMPLATES}/party/sheet.hbs`,
      templates: PANELS.map((name) => `${TEMPLATES}/${name}.hbs`),
      scrollable: [".sf-body"],
    },
  };

  static override TABS = { primary: tabs("members", "stash", "notes") };

  protected override describe(): object {
    const { document: actor } = this;
    const party = actor.toParty();
    if (!party) return {};
    const [draft, marchers, field] = [readState(null), marchingOrderOf(party), this.editor.fieldsOf(actor)];
    const { isGM } = game.user;
    return {
      isGM,
      summary: summaryOf(draft, party, marchers),
      members: memberRows(draft, marchers),
      absent: isGM && absentees(actor).length,
      checks: isGM && marchers.length > 0 && groupChecksView(),
      purse: purseView(party, marchers, field),
      notes: field("system.notes"),
      details: sections(PARTY, { figures: [] }, field),
      stash: stashView(actor),
      clock: clockView(actor),
      encounter: encounterView(actor),
    };
  }

  protected override _toggleDisabled(): void {
    // Nothing is drawn that this user may not use.
  }

  protected override _onChangeForm(config: object, event: Event): unknown {
    const target = event.target as HTMLElement;
    const act = ACTIONS[target.dataset.change ?? ""];
    return act ? act(this.document, event as PointerEvent, target) : super._onChangeForm(config, event);
  }

  /** A row is dragged as its actor, so it can also be dropped on the map. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const uuid = rowOf(target);
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    });
  }

  protected override _canDragStart(): boolean {
    return true;
  }

  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const handled = dropOnParty(event, this.document, item);
    return handled ? handled.then(() => null) : super._onDropItem(event, item);
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<null> {
    const { document: party } = this;
    await (placeIn(party, actor.uuid) < 0 ? admit(party, actor) : march(party, actor.uuid, rowOf(event.target)));
    return null;
  }
}
