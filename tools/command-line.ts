import { parseArgs, type ParseArgsConfig } from "node:util";
import * as v from "valibot";
import { codeOf, messageOf, Problem, runMain } from "./errors.ts";
import { parse, type Schema, whole } from "./schemas.ts";

/** A flag that takes no value. */
export const switchFlag = v.optional(v.boolean(), false);
export const textFlag = v.optional(v.string());

export function wholeFlag(least: number, most: number): Schema<number> {
  return v.pipe(
    v.string(),
    v.transform((given): unknown => (/^\d+$/.test(given) ? Number(given) : given)),
    whole(least, most),
  );
}

export type FlagValues<Flags extends v.ObjectEntries> = { [Name in keyof Flags]: v.InferOutput<Flags[Name]> };

interface Definition<Flags extends v.ObjectEntries> {
  /** What follows the command's name on the usage line. */
  synopsis: string;
  help: string;
  flags: Flags;
  takesFiles?: boolean;
  run(values: FlagValues<Flags>, files: string[]): unknown;
}

export interface Subcommand {
  flags: object;
  /** `name` is what the user typed to get here. */
  run(name: string, args: string[]): Promise<void>;
}

/** The arguments make no sense together. The usage line is shown with it. */
export class Misuse extends Problem {}

function readFlag(name: string, schema: Schema<unknown>, given: unknown): unknown {
  try {
    return parse(schema, given, `--${name}`);
  } catch (error) {
    throw new Misuse(messageOf(error));
  }
}

/** Gives a command its `--help`, and its answer to arguments that it does not take. */
export function subcommand<Flags extends v.ObjectEntries>(definition: Definition<Flags>): Subcommand {
  const { synopsis, help, flags, takesFiles = false } = definition;
  const schemas = Object.entries(flags);
  const options: ParseArgsConfig["options"] = { help: { type: "boolean", short: "h" } };
  for (const [flag, schema] of schemas) options[flag] = { type: schema === switchFlag ? "boolean" : "string" };
  return {
    flags,
    async run(name, args) {
      const usage = `Usage: ${name} ${synopsis}`;
      try {
        const { values, positionals } = parseArgs({ args, options, allowPositionals: takesFiles });
        // An unset shell variable leaves a flag blank, and the default would then be used unasked.
        const blank = Object.keys(values).find((flag) => values[flag] === "");
        if (blank) throw new Misuse(`--${blank} needs a value.`);
        if (values.help) {
          console.log(`${usage}\n\n${help}`);
          return;
        }
        const read = schemas.map(([flag, schema]) => [flag, readFlag(flag, schema, values[flag])]);
        await definition.run(Object.fromEntries(read) as FlagValues<Flags>, positionals);
      } catch (error) {
        if (!(error instanceof Misuse || codeOf(error).startsWith("ERR_PARSE_ARGS"))) throw error;
        throw new Problem(`${messageOf(error).replace(/\. To specify a positional.*/, "")}\n${usage}`);
      }
    },
  };
}

/** Runs a command as the whole of an npm script. */
export function runScript(script: string, tool: Subcommand): Promise<void> {
  return runMain(() => tool.run(`${script} --`, process.argv.slice(2)));
}
