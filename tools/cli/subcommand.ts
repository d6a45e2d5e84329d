import { parseArgs, type ParseArgsConfig } from "node:util";
import { codeOf, command, messageOf, Problem } from "../command.ts";

type Flags = NonNullable<ParseArgsConfig["options"]>;
type Values<Own extends Flags> = ReturnType<typeof parseArgs<{ options: Own }>>["values"];

interface Definition<Own extends Flags> {
  /** What follows the command's name on the usage line. */
  synopsis: string;
  help: string;
  flags: Own;
  takesFiles?: boolean;
  run(values: Values<Own>, files: string[]): unknown;
}

export interface Subcommand {
  flags: Flags;
  /** `name` is what the user typed to get here. */
  run(name: string, args: string[]): Promise<void>;
}

/** The arguments make no sense together. The usage line is shown with it. */
export class Misuse extends Problem {}

/** Gives a command its `--help`, and its answer to arguments that it does not take. */
export function subcommand<const Own extends Flags>(definition: Definition<Own>): Subcommand {
  const { synopsis, help, flags, takesFiles = false } = definition;
  const options: Flags = { ...flags, help: { type: "boolean", short: "h" } };
  return {
    flags,
    async run(name, args) {
      const usage = `Usage: ${name} ${synopsis}`;
      try {
        const { values, positionals } = parseArgs({ args, options, allowPositionals: takesFiles });
        // An unset shell variable leaves a flag blank, and the default would then be used unasked.
        const blank = Object.keys(values).find((flag) => values[flag] === "");
        if (blank) throw new Misuse(`--${blank} needs a value.`);
        if (values.help) console.log(`${usage}\n\n${help}`);
        else await definition.run(values as Values<Own>, positionals);
      } catch (error) {
        if (!(error instanceof Misuse || codeOf(error).startsWith("ERR_PARSE_ARGS"))) throw error;
        throw new Problem(`${messageOf(error).replace(/\. To specify a positional.*/, "")}\n${usage}`);
      }
    },
  };
}

/** Runs a command as the whole of an npm script. */
export function runScript(script: string, tool: Subcommand): Promise<void> {
  return command(() => tool.run(`${script} --`, process.argv.slice(2)));
}
