// A detached window has DOM classes of its own, so `instanceof` would miss its events and elements.

export function isMouse(event: Event): event is MouseEvent {
  return "button" in event;
}

export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null | undefined,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] {
  return (target as Element | null | undefined)?.localName === tag;
}
