import { readFile } from "node:fs/promises";
import path from "node:path";
import { FONT_AWESOME, type Reply } from "./files.ts";

/** Free Font Awesome glyphs to show in the place of core icons, by the icon's file name. */
export const GLYPHS = new Map(
  Object.entries({
    "mystery-man": "user",
    "tower-flag": "flag",
    "item-bag": "sack-xmark",
    combat: "hand-fist",
    book: "book",
    aura: "sun",
    light: "lightbulb",
    fire: "fire",
    lightning: "bolt",
    "holy-shield": "shield-heart",
    "mage-shield": "shield-halved",
    shield: "shield",
    skull: "skull",
    blind: "eye-low-vision",
    deaf: "ear-deaf",
    sleep: "bed",
    daze: "face-dizzy",
    paralysis: "person-rays",
    poison: "skull-crossbones",
    terror: "ghost",
    net: "link",
    falling: "person-falling",
    invisible: "user-secret",
    silenced: "volume-xmark",
    unconscious: "moon",
    blood: "droplet",
    regen: "heart-pulse",
    eye: "eye",
    target: "crosshairs",
    pawprint: "paw",
    chest: "box-archive",
    coins: "coins",
    walk: "person-walking",
    wing: "feather",
    wingfoot: "cloud",
    mole: "person-digging",
    upgrade: "angles-up",
    downgrade: "angles-down",
    "dice-target": "dice-d20",
    d20: "dice-d20",
  }),
);

/** The free set has no sword. */
const SWORD = '<path transform="rotate(45 50 50)" d="M50 8l7 12v42h12v7H54v14h3v7H43v-7h3V69H31v-7h12V20z"/>';

async function emblem(name: string): Promise<string> {
  if (name === "sword") return SWORD;
  const glyph = GLYPHS.get(name);
  if (glyph) {
    const drawing = await readFile(path.join(FONT_AWESOME, "svgs/solid", `${glyph}.svg`), "utf8");
    return drawing.replace("<svg ", '<svg x="22" y="22" width="56" height="56" ');
  }
  const initial = /[a-z]/i.exec(name)?.[0].toUpperCase() ?? "";
  return `<text x="50" y="68" text-anchor="middle" font-family="sans-serif" font-size="52" font-weight="700">${initial}</text>`;
}

/** Foundry's own artwork cannot be shipped, so any `icons/...` path gets a plain tile. */
export async function corePicture(pathname: string): Promise<Reply> {
  const root =
    'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100" color="#e9e6dd" fill="#e9e6dd"';
  const body = `<svg ${root}><rect width="100" height="100" rx="10" fill="#474c57"/>${await emblem(path.posix.parse(pathname).name)}</svg>`;
  return { status: 200, type: "image/svg+xml", body };
}
