/** The things under each key, in the order in which the keys first come. */
export function grouped<Thing>(things: Thing[], keyOf: (thing: Thing) => string): [Thing, ...Thing[]][] {
  const groups = new Map<string, [Thing, ...Thing[]]>();
  for (const thing of things) {
    const group = groups.get(keyOf(thing));
    if (group) group.push(thing);
    else groups.set(keyOf(thing), [thing]);
  }
  return [...groups.values()];
}

export function counted(name: string, count: number): string {
  return count > 1 ? `${name} ×${count}` : name;
}

/** "Agate ×3, Pearl". */
export function listed(things: { name: string; quantity?: number }[]): string {
  const count = (total: number, { quantity = 1 }: { quantity?: number }): number => total + quantity;
  return grouped(things, ({ name }) => name)
    .map((group) => counted(group[0].name, group.reduce(count, 0)))
    .join(", ");
}
