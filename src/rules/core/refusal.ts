/** Why a request was turned down: a key under `SF.Refusal` in the language file, with its placeholders. */
export interface Refusal {
  reason: string;
  data?: Record<string, string | number>;
}

/** Unwinds a rule from any depth. `play` turns it back into a value, so it never leaves the rules. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}

export function refusal(reason: string, data?: Refusal["data"]): Refusal {
  return data ? { reason, data } : { reason };
}

/** What a `catch` has caught, as a value. Any other error is thrown on. */
export function refusalFrom(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  throw error;
}

export function refuse(reason: string, data?: Refusal["data"]): never {
  throw new Refused(refusal(reason, data));
}
