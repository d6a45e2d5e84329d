const LINK = /@UUID\[([^\]]+)\](?:\{([^}]*)\})?/g;
const INLINE_ROLL = /\[\[(?:\/\w+ )?([^\]#]*)[^\]]*\]\](?:\{[^}]*\})?/g;
const ENTITIES: Partial<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: " " };

/** A table result's markup as plain words, with the UUID of the first thing that it links to. */
export function readResult(markup: string): { words: string; link: string | undefined } {
  const words = markup
    .replace(/<[^<>]*>/g, " ")
    .replace(LINK, "$2")
    .replace(INLINE_ROLL, "$1")
    .replace(/&(#?\w+);/g, (whole, name: string) => (Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? "") : whole))
    .replace(/\s+/g, " ")
    .trim();
  return { words, link: [...markup.matchAll(LINK)][0]?.[1] };
}
