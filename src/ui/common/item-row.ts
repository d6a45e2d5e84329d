/** The id of the item whose row the element is in. */
export function itemIdAt(element: Element): string | undefined {
  return element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
}
