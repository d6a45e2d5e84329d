/** Each of these functions runs inside a client, alone. */

export async function openPack(name: string): Promise<string> {
  const pack = game.packs.get(`${game.system.id}.${name}`);
  const entries = await pack.getDocuments();
  if (entries.length === 0 || entries.length !== pack.index.size) {
    throw new Error(`${entries.length} of its ${pack.index.size} entries loaded`);
  }
  // The practice table draws a tile for any of core's pictures, so only Foundry can tell that one is missing.
  const pictures = new Set(JSON.stringify(entries.map((entry) => entry.toObject())).match(/(?<=")icons\/[^"\\]+/g));
  for (const path of pictures) {
    if (!(await fetch(path, { method: "HEAD" })).ok) throw new Error(`There is no picture ${path}`);
  }
  // One of each type from each folder, since there are well over a thousand.
  const sample = new Map(entries.map((entry) => [`${entry.type} ${entry._source.folder}`, entry]));
  for (const { name, sheet } of pack.documentName === "Macro" ? [] : sample.values()) {
    await sheet?.render({ force: true });
    if (!sheet?.rendered) throw new Error(`The sheet of ${name} did not open`);
    await sheet.close({ animate: false });
  }
  return `${entries.length} entries loaded`;
}

/** Makes a blank document that players may observe, with one effect unless it is a party. Returns the UUIDs to open and to delete. */
export async function createBlank({ documentName, type }): Promise<Record<"shown" | "made", string[]>> {
  const name = "Speed Factor check";
  const folder = await CONFIG.Folder.documentClass.create({ name, type: documentName });
  const effects = type === "party" ? [] : [{ name }];
  const data = { name, type, effects, folder: folder.id, ownership: { default: 2 } };
  const blank = await CONFIG[documentName].documentClass.create(data);
  return { shown: [blank, ...blank.effects].map(({ uuid }) => uuid), made: [blank.uuid, folder.uuid] };
}

export async function openSheets(uuids: string[]): Promise<void> {
  for (const uuid of uuids) {
    const { sheet, documentName } = await fromUuid(uuid);
    await sheet?.render({ force: true });
    if (!sheet?.element?.matches(".speed-factor"))
      throw new Error(`Our ${documentName} sheet did not open for ${game.user.name}`);
    await sheet.close({ animate: false });
  }
}

export async function deleteAll(uuids: string[]): Promise<void> {
  for (const uuid of uuids) await (await fromUuid(uuid)).delete();
}

/** As the settings window opens it. */
export async function openRulesPage(): Promise<void> {
  const { type: Page } = game.settings.menus.get(`${game.system.id}.rulesPage`);
  const page = await new Page().render({ force: true });
  if (!page.rendered) throw new Error("It did not open");
  await page.close({ animate: false });
}
