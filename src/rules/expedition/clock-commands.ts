import { MEMORY_SHAPES } from "../memory/commands.ts";
import { between, flag, listOf, oneOf, shaped, text, whole, type Shape } from "../play/shapes.ts";
import { REST_KINDS } from "../rest/procedure.ts";
import { rest, type RestRequest } from "../rest/rest.ts";
import { passTime, type PassTimeRequest } from "./passing.ts";
import { DAY, MINUTE, MOST_DAYS } from "./time.ts";

export interface ClockRequests {
  passTime: PassTimeRequest;
  rest: RestRequest;
}

export const CLOCK_SHAPES: Record<keyof ClockRequests, Shape> = {
  passTime: { party: text, "minutes?": whole(1, (MOST_DAYS * DAY) / MINUTE), "safe?": flag },
  rest: {
    party: text,
    "kind?": oneOf(REST_KINDS),
    "count?": whole(0, MOST_DAYS),
    "safe?": flag,
    "board?": flag,
    "disturbed?": flag,
    "studies?": listOf(shaped(MEMORY_SHAPES.memorize)),
    "card?": text,
    "slept?": between(-DAY, DAY),
  },
};

export const CLOCK_RULES = { passTime, rest };
