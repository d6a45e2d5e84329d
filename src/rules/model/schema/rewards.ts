/** What a foe can yield, each of them once: experience, the treasure that it carries, its lair's, and its gear. */
export const REWARDS = ["experience", "treasure", "lair", "gear"] as const;
export type Reward = (typeof REWARDS)[number];

export type Paid = Record<Reward, boolean>;

/** Whatever any of these has paid. */
export function paidIn(...records: (Partial<Paid> | undefined)[]): Paid {
  return Object.fromEntries(REWARDS.map((reward) => [reward, records.some((paid) => paid?.[reward])])) as Paid;
}
