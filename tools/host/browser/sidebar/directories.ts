/** The actors list and the compendium browser. They are the practice table's own, and no system class extends them. */
import { strict } from "../../client/strict.ts";
import { attachContextMenu } from "../applications/context-menu.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { openDocument } from "../applications/journal-sheet.ts";
import { button, html, icon } from "../dom.ts";
import { droppedDocument, getDragEventData, writeDragData } from "../drag-data.ts";
import { type Doc, localize, onDocumentChange, type Pack, world } from "../foundry.ts";

interface Entry {
  uuid: string;
  name: string;
  img?: string;
}

const byName = (a: Entry, b: Entry): number => a.name.localeCompare(b.name);

function entryRow(type: string, { uuid, name, img }: Entry): HTMLElement {
  const picture = img && html("img", { src: img, alt: "", loading: "lazy", draggable: "false" });
  const link = button(
    { draggable: "true" },
    () => openDocument(uuid),
    picture,
    html("span", { class: "entry-name" }, name),
  );
  const row = html("li", { class: "directory-item", "data-uuid": uuid }, link);
  row.addEventListener("dragstart", (event) => {
    writeDragData(event, { type, uuid });
  });
  return row;
}

/** Copies a compendium actor into the world. */
export async function importActor(actor: Doc): Promise<Doc | undefined> {
  const { game, CONFIG } = world();
  return CONFIG.Actor.documentClass.create(game.actors.fromCompendium(actor, { clearFolder: true }));
}

async function createActor(): Promise<void> {
  const { game, CONFIG } = world();
  const types = Object.keys(game.system.documentTypes.Actor ?? {}).map((value) =>
    html("option", { value }, localize(`TYPES.Actor.${value}`)),
  );
  const owners = game.users.filter((user) => !user.isGM).map((user) => html("option", { value: user.id }, user.name));
  const content = html(
    "div",
    {},
    html("label", {}, "Name", html("input", { type: "text", name: "name", placeholder: "New Actor", autofocus: true })),
    html("label", {}, "Type", html("select", { name: "type" }, ...types)),
    html(
      "label",
      {},
      "Owner",
      html("select", { name: "owner" }, html("option", { value: "" }, "Only the GM"), ...owners),
    ),
  );
  const answer = (await DialogV2.input({ window: { title: "Create Actor" }, content })) as Record<
    "name" | "type" | "owner",
    string
  > | null;
  if (!answer) return;
  const ownership = answer.owner ? { [answer.owner]: 3 } : {};
  const actor = await CONFIG.Actor.documentClass.create({
    name: answer.name.trim() || "New Actor",
    type: answer.type,
    ownership,
  });
  await actor?.sheet?.render({ force: true });
}

function actorList(): HTMLElement {
  const { game, fromUuid } = world();
  const list = html("ol", { class: "directory-list" });
  const draw = (): void => {
    list.replaceChildren(
      ...game.actors
        .filter((actor) => actor.visible)
        .sort(byName)
        .map((actor) => entryRow("Actor", actor)),
    );
  };
  draw();
  onDocumentChange(["Actor"], draw);
  const section = html("section", { id: "actors", class: "directory" }, list);
  if (!game.user.isGM) return section;

  section.prepend(button({ "data-action": "createEntry" }, createActor, icon("fa-solid fa-plus"), "Create Actor"));
  const onClick = async (_event: MouseEvent, row: HTMLElement): Promise<unknown> =>
    (await fromUuid(row.dataset.uuid ?? ""))?.delete();
  attachContextMenu(list, ".directory-item", [{ label: "Delete", icon: "fa-solid fa-trash", onClick }]);
  section.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  section.addEventListener("drop", (event) => {
    event.preventDefault();
    void droppedDocument(getDragEventData(event)).then((dropped) =>
      dropped?.pack && dropped.documentName === "Actor" ? importActor(dropped) : undefined,
    );
  });
  return section;
}

/**
 * Systems add their buttons in this hook, which is given the directory's element. The application is not modelled.
 * types: client/applications/sidebar/document-directory.d.mts; foundryvtt-dcc/dcc:module/parser.js
 */
export function actorDirectory(): HTMLElement {
  const section = actorList();
  section.append(html("footer", { class: "directory-footer" }));
  world().Hooks.callAll("renderActorDirectory", strict("ActorDirectory", {}), section);
  return section;
}

export function journalDirectory(): HTMLElement {
  const list = html("ol", { class: "directory-list" });
  const draw = (): void => {
    const entries = world().game.journal.filter((entry) => entry.visible);
    const rows = entries.sort(byName).map(({ uuid, name }) => entryRow("JournalEntry", { uuid, name }));
    list.replaceChildren(...(rows.length > 0 ? rows : [html("li", { class: "hint" }, "Nothing to read yet.")]));
  };
  draw();
  onDocumentChange(["JournalEntry"], draw);
  return html("section", { id: "journal", class: "directory" }, list);
}

function packSection(pack: Pack, search: string): HTMLElement | null {
  const entries = pack.index.filter((entry) => entry.name.toLowerCase().includes(search)).sort(byName);
  if (search && entries.length === 0) return null;
  const summary = html("summary", {}, pack.title, html("span", { class: "count" }, String(entries.length)));
  const list = html("ol", { class: "directory-list" }, ...entries.map((entry) => entryRow(pack.documentName, entry)));
  return html("details", { "data-pack": pack.collection, open: search !== "" }, summary, list);
}

export function compendiumDirectory(): HTMLElement {
  const search = html("input", {
    type: "search",
    name: "search",
    placeholder: "Search",
    "aria-label": "Search the compendiums",
  });
  const packs = html("div", { class: "packs" });
  const draw = (): void => {
    const text = search.value.trim().toLowerCase();
    const sections = world()
      .game.packs.filter((pack) => pack.visible)
      .flatMap((pack) => packSection(pack, text) ?? []);
    packs.replaceChildren(...(sections.length > 0 ? sections : [html("p", { class: "hint" }, "Nothing matches.")]));
  };
  draw();
  search.addEventListener("input", draw);
  return html("section", { id: "compendium", class: "directory" }, search, packs);
}
