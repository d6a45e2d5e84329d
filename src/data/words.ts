/** The string at `SF.<key>` in the user's language. The result is plain text, not markup. `unit` names one of `SF.Unit`. */
export function say(key: string, data?: Record<string, string | number>): string {
  if (!data) return game.i18n.localize(`SF.${key}`);
  const words = Object.entries(data).map(
    ([name, value]) => [name, name === "unit" ? say(`Unit.${value}`) : String(value)] as const,
  );
  return game.i18n.format(`SF.${key}`, Object.fromEntries(words));
}
