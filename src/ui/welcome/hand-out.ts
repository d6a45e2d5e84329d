import { warn, type Result } from "../../commands/result.ts";
import { v14 } from "../../data/version-14.ts";
import { say } from "../common/format.ts";
import { openForm, type Answers } from "../dialogs/form-dialog.ts";
import { readyCharacters } from "./adventure.ts";

const [OBSERVER, OWNER] = [2, 3];

async function give(answers: Answers): Promise<Result> {
  const gifts = (await readyCharacters()).map((actor) => ({
    actor,
    user: game.users.get(answers.text(actor.id ?? "") ?? ""),
  }));
  for (const { actor, user } of gifts) {
    const ownership = user ? { default: OBSERVER, [user.id]: OWNER } : { default: OWNER };
    await actor.update({ ownership: v14._replace(ownership) } as Actor.UpdateData);
  }
  for (const player of game.users.players) {
    const own = gifts.filter(({ user }) => user === player).map(({ actor }) => actor);
    // A character from outside the adventure stays its player's.
    const free = !player.character || gifts.some(({ actor }) => actor === player.character);
    if (free) await player.update({ character: own[0]?.id ?? null });
  }
  return { ok: true, card: null };
}

/** Offers the characters as they are held now, or else dealt around the players, those who are online if any are. */
export async function openHandOut(): Promise<void> {
  const characters = await readyCharacters();
  const { players } = game.users;
  if (characters.length === 0 || players.length === 0) {
    warn(say(characters.length === 0 ? "Welcome.noCharacters" : "Welcome.noPlayers"));
    return;
  }
  const online = players.filter(({ active }) => active);
  const seated = online.length > 0 ? online : players;
  const fields = characters.map((actor, index) => {
    const holder = players.find(({ id }) => actor.ownership[id] === OWNER) ?? seated[index % seated.length];
    const choices = players.map((user) => ({ value: user.id, label: user.name, selected: user === holder }));
    return {
      name: actor.id ?? "",
      label: actor.name,
      select: [{ value: "", label: say("Welcome.everyone") }, ...choices],
    };
  });
  await openForm({ title: "handOut", fields, button: say("Welcome.give"), submit: give });
}
