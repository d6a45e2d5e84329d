/** The rows that stand for a document or an offer, by the attribute that names it. */
const ROW_KEYS = ["data-item-id", "data-effect", "data-member", "data-spoils", "data-combatant-id", "data-message-id"];

export const ROW = ROW_KEYS.map((key) => `[${key}]`).join();

/** Names the row that the element is in. */
export function rowKey(element: Element): string | undefined {
  const row = element.closest(ROW);
  return ROW_KEYS.map((key) => row?.getAttribute(key)).find(Boolean) ?? undefined;
}

/** Tells a control from the others in its window, and stays the same when the window is drawn again. */
export function identity(control: HTMLElement): string {
  if (control.id) return control.id;
  const data = Object.entries(control.dataset).filter(([key]) => !key.startsWith("tooltip"));
  const page = control.closest<HTMLElement>(".tab")?.dataset.tab;
  return JSON.stringify([page, rowKey(control), data.length > 0 ? data : control.className]);
}
