import { isData } from "./changes.ts";
import { HOUSE_RULES, isChoiceOf, isOption, type RuleOptions } from "./options.ts";
import { refusal, type Refusal } from "./refusal.ts";

const FORMAT = "speed-factor-rules";
const VERSION = 1;

/** About a hundred times a real file. */
export const MOST_RULES_BYTES = 100_000;

export function writeOptions(options: RuleOptions): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, options }, null, 2)}\n`;
}

const excerpt = (value: unknown): string => JSON.stringify(value).slice(0, 60);

/** An option that the file leaves out is the house rule. One bad entry refuses the whole file. */
export function readOptions(text: string): RuleOptions | Refusal {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    return refusal("rulesNotJson", { error: (error as SyntaxError).message });
  }
  if (!isData(file) || file.format !== FORMAT || !isData(file.options)) return refusal("notRules");
  if (file.version !== VERSION) return refusal("rulesVersion", { version: excerpt(file.version ?? null) });
  for (const [option, value] of Object.entries(file.options)) {
    if (!isOption(option)) return refusal("unknownOption", { option: excerpt(option) });
    if (!isChoiceOf(option, value)) return refusal("badChoice", { option, value: excerpt(value) });
  }
  return { ...HOUSE_RULES, ...file.options };
}
