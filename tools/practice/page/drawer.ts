import { button, html, icon } from "../../host/browser/dom.ts";
import { actorDirectory, compendiumDirectory, journalDirectory } from "../../host/browser/sidebar/directories.ts";
import { settingsList } from "../../host/browser/sidebar/settings-list.ts";

const LISTS = [
  { id: "actors", label: "Actors", glyph: "users", build: actorDirectory },
  { id: "journal", label: "Journal", glyph: "book-open", build: journalDirectory },
  { id: "compendium", label: "Compendiums", glyph: "book-atlas", build: compendiumDirectory },
  { id: "settings", label: "Settings", glyph: "gear", build: settingsList },
];

/** The lists that open over the map's left edge, one at a time. Each is built when it is first opened. */
export function drawer(): HTMLElement {
  const tabs = html("nav", { "aria-label": "Lists" });
  const element = html("div", { id: "drawer" }, tabs);
  const panels = new Map<HTMLElement, HTMLElement>();

  function toggle(chosen: HTMLElement, build: () => HTMLElement): void {
    const opening = chosen.ariaExpanded !== "true";
    if (!panels.has(chosen)) panels.set(chosen, element.appendChild(build()));
    for (const [tab, panel] of panels) {
      const open = opening && tab === chosen;
      panel.hidden = !open;
      tab.ariaExpanded = String(open);
    }
  }
  for (const { id, label, glyph, build } of LISTS) {
    const tab = button(
      { "data-tab": id, "aria-expanded": "false" },
      () => {
        toggle(tab, build);
      },
      icon(`fa-solid fa-${glyph}`),
      label,
    );
    tabs.append(tab);
  }
  return element;
}
