import { refusalText } from "../../commands/result.ts";
import { characterOf } from "../../documents/creatures.ts";
import { build, whyUnfinished, type CreationContext } from "../../rules/campaign/creation/build.ts";
import { newCharacterDraft, takeTyped, type CharacterDraft } from "../../rules/campaign/creation/character-draft.ts";
import { spellPools } from "../../rules/model/character/spell-slots.ts";
import { sameWord } from "../../rules/model/inventory/equipment.ts";
import { ALIGNMENTS } from "../../rules/model/schema/class.ts";
import { loadCreationContext } from "../character/catalog.ts";
import { Chooser, type Choices } from "../character/chooser.ts";
import { previewOf } from "../character/preview.ts";
import { isBlank, saveCharacter } from "../character/save.ts";
import { SCROLLING } from "../character/training.ts";
import { openSheet } from "../common/core-sheet.ts";
import { say } from "../common/format.ts";
import { TEMPLATES } from "../common/window.ts";
import { AbilitiesStep } from "./abilities-step.ts";
import { RaceAndClassStep } from "./race-and-class-step.ts";
import { ShopStep } from "./shop-step.ts";
import { SpellsStep } from "./spells-step.ts";
import type { Step } from "./step.ts";
import { TrainingStep } from "./training-step.ts";

/** By the actor's UUID. One that is closed unfinished stays here, so that it opens again where it was left. */
const unfinished = new Map<string, Creator>();

function alignmentOn(actor: Actor.Implementation | null): string {
  return actor ? String(foundry.utils.getProperty(actor, "system.alignment")) : "";
}

/** Guides a player from the first roll to a finished character. Nothing is written until the last button. */
class Creator extends Chooser {
  static override DEFAULT_OPTIONS = {
    classes: ["sf-creator"],
    window: { title: "SF.Creation.title" },
    position: { width: 960, height: 720 },
  };

  static override PARTS = { page: { template: `${TEMPLATES}/character/creator.hbs`, scrollable: SCROLLING } };

  readonly #draft: CharacterDraft;
  readonly #steps: Map<string, Step>;
  #page = "abilities";
  #name: string;

  constructor(
    private readonly actor: Actor.Implementation | null,
    readonly creationContext: CreationContext,
  ) {
    super();
    this.#draft = newCharacterDraft(creationContext.blank.options);
    takeTyped(this.#draft, creationContext.blank);
    const isTyped = (id: string): boolean => sameWord(say(`Alignment.${id}`), alignmentOn(actor));
    this.#draft.alignment = ALIGNMENTS.find(isTyped) ?? this.#draft.alignment;
    const steps = {
      abilities: AbilitiesStep,
      calling: RaceAndClassStep,
      training: TrainingStep,
      shop: ShopStep,
      spells: SpellsStep,
    };
    this.#steps = new Map(Object.entries(steps).map(([id, Page]) => [id, new Page(this.#draft, creationContext)]));
    this.#name = actor?.name ?? "";
  }

  protected choices(): Choices {
    const draft = this.#draft;
    return {
      ...this.#steps.get(this.#page)?.choices(),
      page: (id) => {
        this.#page = id;
        this.element.querySelector(".sf-body")?.scrollTo(0, 0);
      },
      name: (_, text) => (this.#name = text.trim()),
      waive: () => (draft.waived = game.user.isGM && !draft.waived),
      finish: () => this.#finish(),
    };
  }

  /** The sheet can be typed on while this window is open, or between two visits to it. */
  #readSheet(): void {
    const blank = this.actor && characterOf(this.actor);
    if (!blank || !isBlank(blank)) return;
    takeTyped(this.#draft, blank, this.creationContext.blank);
    this.creationContext.blank = blank;
  }

  protected override _prepareContext(): Promise<object> {
    this.#readSheet();
    const [draft, page] = [this.#draft, this.#page];
    const pages = [...this.#steps].flatMap(([id, step]) =>
      step.isLeftOut() ? [] : { id, label: say(`Creation.Step.${id}`), chosen: id === page, closed: !step.applies() },
    );
    const why = whyUnfinished(draft, this.creationContext);
    return Promise.resolve({
      pages,
      next: pages[pages.findIndex(({ chosen }) => chosen) + 1],
      [page]: this.#steps.get(page)?.view(),
      preview: previewOf(build(draft, this.creationContext)),
      name: this.#name,
      unfinished: why && refusalText(why),
      isGM: game.user.isGM,
      waived: draft.waived,
    });
  }

  async #finish(): Promise<void> {
    const draft = this.#draft;
    this.#readSheet();
    if (whyUnfinished(draft, this.creationContext)) return;
    const newcomer = {
      name: this.#name || say("Creation.nameless"),
      alignment: draft.alignment,
      character: build(draft, this.creationContext),
    };
    // A new caster's first task is to fill an empty memory.
    const tab = spellPools(newcomer.character).length > 0 ? "spells" : undefined;
    if (!(await saveCharacter(this.actor, newcomer, (saved) => openSheet(saved, tab))).ok) return;
    unfinished.delete(this.actor?.uuid ?? "");
    await this.close();
  }
}

/** Fills in a blank character, or with null makes a new actor. */
export async function openCreator(actor: Actor.Implementation | null = null): Promise<void> {
  const [subject, creationContext] = [actor?.uuid ?? "", await loadCreationContext(actor)];
  const earlier = unfinished.get(subject);
  // Another way of making characters has other races and classes.
  const fits = earlier?.creationContext.blank.options.creation === creationContext.blank.options.creation;
  const creator = earlier && fits ? earlier : new Creator(actor, creationContext);
  creator.creationContext.catalog = creationContext.catalog;
  unfinished.set(subject, creator);
  await creator.open(subject);
}
