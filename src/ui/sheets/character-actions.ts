import { busyWith } from "../../commands/busy.ts";
import { creatureOf } from "../../documents/creatures.ts";
import type { Boon } from "../../rules/model/schema/boons.ts";
import { giveCoins, giveItem } from "../character/give-dialog.ts";
import { openLevelUp } from "../character/level-up.ts";
import { openRandomCharacter } from "../character/random-dialog.ts";
import { confirm } from "../common/confirm.ts";
import { toggleIdentified } from "../common/identifying.ts";
import { run } from "../controls/controls.ts";
import { openCreator } from "../creator/creator.ts";
import { openMemory } from "../magic/memory-window.ts";
import { repeatYesterday } from "../magic/study.ts";
import { action, ACTOR_ACTIONS } from "./actor-actions.ts";

export const CHARACTER_ACTIONS = {
  ...ACTOR_ACTIONS,
  create: action((_event, actor) => openCreator(actor)),
  createAtRandom: action((_event, actor) => openRandomCharacter(actor)),
  levelUp: action((_event, actor, id) => openLevelUp(actor, id)),
  takeLevelBack: action(async (event, actor) => {
    if (await confirm("Title.takeLevelBack", "Career.takeBackQuestion", actor.name))
      await run(event, { command: "takeLevelBack", who: creatureOf(actor) });
  }),
  chooseTalent: action((event, actor, value) => {
    const [talent, boon] = value.split(" ");
    return run(event, { command: "chooseTalent", who: creatureOf(actor), talent: Number(talent), boon: boon as Boon });
  }),
  openMemory: action((_event, actor) => openMemory(actor)),
  repeatYesterday: action((event, actor) => busyWith(repeatYesterday(event, actor))),
  changeGrip: action((event, actor, item) => run(event, { command: "changeGrip", who: creatureOf(actor), item })),
  giveItem: action((_event, actor, id) => giveItem(actor, id)),
  giveCoins: action((_event, actor) => giveCoins(actor)),
  toggleIdentified: action((_event, actor, id) => toggleIdentified(actor.items.get(id))),
};
