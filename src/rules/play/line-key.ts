/** Names one line of one card, as the fight stores the damage that waits and the blows that spoiled a spell. */
export function lineKey(card: string, line: number): string {
  return `${card}-${line}`;
}

export function readLineKey(key: string): { card: string; line: string } {
  const cut = key.lastIndexOf("-");
  return { card: key.slice(0, cut), line: key.slice(cut + 1) };
}
