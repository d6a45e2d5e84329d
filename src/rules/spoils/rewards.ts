/** What a foe can yield, each of them once: experience, the treasure that it carries, and its lair's. */
export const REWARDS = ["experience", "treasure", "lair"] as const;
export type Reward = (typeof REWARDS)[number];

export type Paid = Record<Reward, boolean>;
