// types: client/helpers/interaction/tooltip-manager.d.mts (ActivateOptions, for the two attributes)
import { closest, html, parseCleanHtml } from "./dom.ts";
import { localize } from "./foundry.ts";

const DELAY_MS = 500;
const MARGIN = 5;

function contentOf(anchor: HTMLElement): Node | string {
  const { tooltip, tooltipText } = anchor.dataset;
  if (tooltipText) return tooltipText;
  // As data-tooltip is read as HTML, a user's text belongs in data-tooltip-text.
  if (tooltip) return parseCleanHtml(localize(tooltip));
  return tooltip === undefined ? "" : (anchor.ariaLabel ?? "");
}

function placeBy(anchor: HTMLElement, tip: HTMLElement): void {
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const fitsBelow = box.bottom + height + MARGIN < window.innerHeight;
  const left = box.left + (box.width - width) / 2;
  const top = fitsBelow ? box.bottom + MARGIN : box.top - height - MARGIN;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, window.innerWidth - width - MARGIN))}px`;
  tip.style.top = `${Math.max(MARGIN, Math.min(top, window.innerHeight - height - MARGIN))}px`;
}

export function activateTooltips(): void {
  const tip = document.body.appendChild(html("aside", { id: "tooltip", role: "tooltip", popover: "manual" }));
  let current: HTMLElement | null = null;
  let timer = 0;

  const show = (anchor: HTMLElement): void => {
    tip.replaceChildren(contentOf(anchor));
    if (!anchor.isConnected || !tip.textContent.trim()) return;
    tip.className = "active themed theme-dark";
    tip.showPopover();
    placeBy(anchor, tip);
  };
  const follow = (anchor: HTMLElement | null): void => {
    if (anchor === current) return;
    current = anchor;
    window.clearTimeout(timer);
    tip.className = "";
    tip.hidePopover();
    if (anchor) timer = window.setTimeout(show, DELAY_MS, anchor);
  };
  document.addEventListener("pointerover", (event) => {
    follow(closest(event, "[data-tooltip], [data-tooltip-text]"));
  });
  document.addEventListener("pointerdown", () => {
    follow(null);
  });
}
