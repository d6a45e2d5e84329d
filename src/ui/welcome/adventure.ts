import { idle } from "../../commands/busy.ts";
import { OWN_WRITE } from "../../commands/writes.ts";
import { timedActors } from "../../documents/clock.ts";
import { packDocuments } from "../../documents/packs.ts";
import { parties } from "../../documents/parties.ts";
import { confirm } from "../common/confirm.ts";
import { openParty } from "../party-members/open.ts";

const CONTENTS = ["scenes", "actors", "journal", "tables", "macros"] as const;

type Contents = Record<(typeof CONTENTS)[number], { _id: string }[]>;

/** The members in use. The type definitions do not know of `dialog`. */
interface Starter {
  name: string;
  toObject(): Contents;
  import(options: { dialog: boolean }): Promise<unknown>;
}

interface Guide {
  render(options: { force: boolean; position: object }): Promise<unknown>;
}

async function starter(): Promise<Starter> {
  const [adventure] = await packDocuments("starter");
  if (!adventure) throw new Error("The starter adventure's pack is missing.");
  return adventure as Starter;
}

function inWorld<Doc>(sources: { _id: string }[], collection: { get(id: string): Doc | undefined }): Doc[] {
  return sources.flatMap(({ _id }) => collection.get(_id) ?? []);
}

/** Those of the adventure's characters that are in the world. */
export async function readyCharacters(): Promise<Actor.Implementation[]> {
  const actors = inWorld<Actor.Implementation>((await starter()).toObject().actors, game.actors);
  return actors.filter(({ type }) => type === "character");
}

interface Deletable {
  delete(options?: object): Promise<unknown>;
}

function imported(contents: Contents): Deletable[] {
  return CONTENTS.flatMap((key) => inWorld<Deletable>(contents[key], game[key]));
}

function passesTime({ card }: ChatMessage.Implementation): boolean {
  return card?.report.changes.some(({ subject }) => subject === "clock") ?? false;
}

/** An import would leave behind whatever play has added, and old cards would act on the new actors of the same ids. */
async function clearAway(contents: Contents): Promise<void> {
  const ids = [...contents.scenes, ...contents.actors].map(({ _id }) => _id);
  const isOfIt = ({ _source }: { _source: object }): boolean => {
    const text = JSON.stringify(_source);
    return ids.some((id) => text.includes(id));
  };
  const stale: Deletable[] = [...game.combats.filter(isOfIt), ...imported(contents)];
  for (const each of stale) await each.delete({ [OWN_WRITE]: true });
  await idle();
  // The clock is the whole world's, so it stays where anything else goes by it.
  const rewinds = stale.length > 0 && parties().length + game.combats.size + timedActors().length === 0;
  const named = game.messages.filter((message) => message.model !== null && isOfIt(message));
  // The cards for initiative and for passing time name nobody.
  const fights = new Set(named.map(({ model }) => model?.combat).filter(Boolean));
  const cards = game.messages.filter(
    (message) => named.includes(message) || fights.has(message.model?.combat) || (rewinds && passesTime(message)),
  );
  if (cards.length > 0) await ChatMessage.deleteDocuments(cards.map(({ id }) => id));
  if (rewinds) await game.time.set(0);
}

/** Imports the adventure, or if some of it is here already, asks whether to start afresh. Then shows it. */
export async function playStarter(): Promise<void> {
  const adventure = await starter();
  const contents = adventure.toObject();
  const scene = (): Scene | undefined => inWorld<Scene>(contents.scenes, game.scenes)[0];
  if (
    imported(contents).length === 0 ||
    (await confirm("Welcome.againTitle", "Welcome.againQuestion", adventure.name))
  ) {
    await clearAway(contents);
    await adventure.import({ dialog: false });
  }
  await scene()?.activate();
  if (game.paused) game.togglePause(false, { broadcast: true });
  await openParty(inWorld<Actor.Implementation>(contents.actors, game.actors).find((actor) => actor.toParty()));
  // Low on the screen, so that the party's rows, the first rooms and the tracker can be used while it is read.
  const position = { left: 100, top: window.innerHeight * 0.58, height: window.innerHeight * 0.42 };
  const guide = inWorld<JournalEntry>(contents.journal, game.journal)[0]?.sheet as Guide | undefined;
  await guide?.render({ force: true, position });
}
