import * as v from "valibot";
import { busyWith } from "../../commands/busy.ts";
import { perform } from "../../commands/perform.ts";
import { SYSTEM_ID } from "../../data/settings.ts";
import { readState } from "../../documents/game-view.ts";
import { thiefSkill } from "../../rules/model/character/thief-skills.ts";
import type { Check } from "../../rules/model/schema/checks.ts";
import {
  AWARENESS,
  isStealthy,
  SURPRISE_FACTORS,
  type Awareness,
  type SurpriseFactor,
} from "../../rules/round/awareness.ts";
import { SideAwareness, surpriseMethodOf } from "../../rules/round/surprise-methods.ts";
import { creaturesInFight } from "../../rules/state/combatants.ts";
import type { Creature } from "../../rules/state/draft.ts";
import { sidesInPlay } from "../../rules/state/fight.ts";
import { checkName, say, sideName } from "../common/format.ts";
import { TEMPLATES } from "../common/window.ts";
import {
  Answers,
  choicesOf,
  factorChoice,
  FormDialog,
  modifierField,
  type Choice,
  type DialogField,
} from "./form-dialog.ts";

/** A way to notice the enemy or to go unnoticed, and what success sets in the form. */
interface Detection {
  who: string;
  label: string;
  /** Null for racial stealth, which needs no roll. */
  check: Check | null;
  gives: { own: Awareness } | { enemy: Awareness } | { factor: SurpriseFactor };
}

const SKILLS = {
  detectNoise: { own: "aware" },
  hideInShadows: { enemy: "ambushed" },
  moveSilently: { factor: "foeSilent" },
} as const;

function detections({ id: who, name, actorData }: Creature): Detection[] {
  if (actorData.type !== "character") return [];
  const entry = (what: string, check: Check | null, gives: Detection["gives"]): Detection => ({
    who,
    label: `${name}: ${what}`,
    check,
    gives,
  });
  const skills = (Object.keys(SKILLS) as (keyof typeof SKILLS)[]).filter((skill) => thiefSkill(actorData, skill));
  return [
    entry(say("Surprise.lookout"), { kind: "ability", ability: "wis" }, { own: "aware" }),
    ...skills.map((skill) => entry(checkName({ kind: "skill", skill }), { kind: "skill", skill }, SKILLS[skill])),
    ...(isStealthy(actorData) ? [entry(say("Surprise.scout"), null, { factor: "stealth" })] : []),
  ];
}

interface SideSection {
  id: string;
  name: string;
  enemies: string[];
  detections: Detection[];
  awareness: DialogField;
  details: DialogField[];
  modified: boolean;
}

/** The form as it was last left, which outlives closing it and reloading. */
const AWARENESS_FLAG = `flags.${SYSTEM_ID}.watches`;

function keptAwareness(combat: Combat.Implementation, id: string): SideAwareness | undefined {
  const kept: unknown = foundry.utils.getProperty(combat, AWARENESS_FLAG);
  return Array.isArray(kept)
    ? kept.filter((each) => v.is(SideAwareness, each)).find(({ side }) => side === id)
    : undefined;
}

function awarenessIn(sides: SideSection[], answers: Answers): SideAwareness[] {
  return sides.map(({ id }) => ({
    side: id,
    awareness: answers.text<Awareness>(`awareness-${id}`) ?? "aware",
    factors: answers.list<SurpriseFactor>(`factors-${id}`),
    modifier: answers.number(`modifier-${id}`) ?? 0,
  }));
}

function sections(combat: Combat.Implementation, atFirst: Awareness): SideSection[] {
  const draft = readState(combat);
  const { fight } = draft;
  const factors = (ticked: string[] = []): Choice[] =>
    Object.entries(SURPRISE_FACTORS).map(([value, weight]) => ({
      ...factorChoice(value, surpriseMethodOf(draft.options).weigh(weight)),
      selected: ticked.includes(value),
    }));
  const sides = (fight ? sidesInPlay(fight) : []).map((id) => ({ id, kept: keptAwareness(combat, id) }));
  return sides.map(({ id, kept }) => ({
    id,
    name: sideName(id, fight?.sides[id]?.name),
    enemies: fight?.sides[id]?.enemies ?? [],
    detections: creaturesInFight(draft).flatMap(({ combatant, creature }) =>
      combatant.side === id ? detections(creature) : [],
    ),
    awareness: {
      name: `awareness-${id}`,
      label: say("Surprise.awareness"),
      boxes: choicesOf(`Awareness.${draft.options.surprise}`, AWARENESS, [kept?.awareness ?? atFirst]),
      single: true,
    },
    details: [
      { name: `factors-${id}`, label: say("Surprise.factors"), boxes: factors(kept?.factors) },
      modifierField(`modifier-${id}`, kept?.modifier),
    ],
    modified: Boolean(kept?.modifier || kept?.factors?.length),
  }));
}

/** §7: detection first, then each side's awareness. Submitting begins the fight. */
export class SurpriseDialog extends FormDialog {
  static override DEFAULT_OPTIONS = {
    ...FormDialog.DEFAULT_OPTIONS,
    // High up, since it grows as the modifiers are opened.
    position: { width: 520, top: 60 },
    actions: {
      detect(this: SurpriseDialog, _event: Event, button: HTMLElement): Promise<void> {
        return this.detect(button.closest("fieldset"));
      },
    },
  };

  static override PARTS = { form: { ...FormDialog.PARTS.form, template: `${TEMPLATES}/dialogs/surprise.hbs` } };

  readonly #sides: SideSection[];

  constructor(
    private readonly combat: Combat.Implementation,
    atFirst: Awareness = "aware",
  ) {
    const sides = sections(combat, atFirst);
    super({
      title: "surprise",
      fields: [],
      button: say("Surprise.begin"),
      submit: (answers) => perform({ command: "start", sides: awarenessIn(sides, answers) }, combat),
    });
    this.#sides = sides;
  }

  protected override async _prepareContext(): Promise<object> {
    return { ...(await super._prepareContext()), sides: this.#sides };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", () => void this.#keep());
    await this.#keep();
  }

  async #keep(): Promise<void> {
    if (!this.rendered || !game.combats.has(this.combat.id ?? "")) return;
    const watches = awarenessIn(this.#sides, new Answers(new FormData(this.element as HTMLFormElement)));
    await busyWith(this.combat.update({ [AWARENESS_FLAG]: watches } as never));
  }

  private async detect(section: HTMLElement | null): Promise<void> {
    const side = this.#sides.find(({ id }) => id === section?.dataset.side);
    const detection = side?.detections[section?.querySelector<HTMLSelectElement>(".sf-detection")?.selectedIndex ?? -1];
    if (!side || !detection) return;
    const { who, check, gives } = detection;
    const result = check && (await perform({ command: "check", who, check }));
    if (result && !result.ok) return;
    const lines = game.messages.get(result?.card ?? "")?.card?.report.lines;
    const success = !check || lines?.some((line) => line.kind === "test" && line.success);
    section
      ?.querySelector("output")
      ?.replaceChildren(say(success ? "Surprise.succeeds" : "Surprise.fails", { what: detection.label }));

    // A lookout who notices nothing leaves the side to its luck.
    if ("own" in gives) this.#setAwareness(side.id, success ? gives.own : "normal", success ? undefined : "aware");
    else if (success) for (const enemy of side.enemies) this.#catchOut(enemy, gives);
    await this.#keep();
  }

  #catchOut(side: string, gives: { enemy: Awareness } | { factor: SurpriseFactor }): void {
    if ("enemy" in gives) {
      this.#setAwareness(side, gives.enemy);
      return;
    }
    this.#setAwareness(side, "normal", "aware");
    const box = this.element.querySelector<HTMLInputElement>(`[name="factors-${side}"][value="${gives.factor}"]`);
    if (box) box.checked = true;
    box?.closest("details")?.toggleAttribute("open", true);
  }

  #setAwareness(side: string, awareness: Awareness, onlyFrom?: Awareness): void {
    const radios = (this.element as HTMLFormElement).elements.namedItem(`awareness-${side}`) as RadioNodeList | null;
    if (radios && (!onlyFrom || radios.value === onlyFrom)) radios.value = awareness;
  }
}
