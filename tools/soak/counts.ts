const HEADINGS = ["Fights", "Play", "Commands committed", "Refusals", "Faults injected", "Checks"] as const;
type Heading = (typeof HEADINGS)[number];

export type Totals = Partial<Record<Heading, Record<string, number>>>;

/** What a run has exercised. A soak that does nothing also finds nothing. */
export class Counts {
  readonly totals: Totals = {};

  add(heading: Heading, name: string, times = 1): void {
    const group = (this.totals[heading] ??= {});
    group[name] = (group[name] ?? 0) + times;
  }

  merge(totals: Totals): void {
    for (const heading of HEADINGS) {
      for (const [name, times] of Object.entries(totals[heading] ?? {})) this.add(heading, name, times);
    }
  }

  toString(): string {
    return HEADINGS.map((heading) => {
      const entries = Object.entries(this.totals[heading] ?? {}).sort(([, a], [, b]) => b - a);
      const sum = heading === "Play" ? "" : ` (${entries.reduce((total, [, times]) => total + times, 0)})`;
      return `${heading}${sum}: ${entries.map(([name, times]) => `${name} ${times}`).join(", ") || "none"}`;
    }).join("\n");
  }
}
