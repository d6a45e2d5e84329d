/** Code for a GM's client that changes these options and leaves the rest. */
export const choosing = (options) =>
  `void await game.settings.set("speed-factor", "rules", { ...game.settings.get("speed-factor", "rules"), ...${JSON.stringify(options)} })`;
