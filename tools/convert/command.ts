import { Misuse, subcommand, switchFlag, textFlag } from "../command-line.ts";
import { convert, summarize } from "./convert.ts";

export const CONVERT = subcommand({
  synopsis: "[--summary | --out FOLDER] FILE...",
  help: `Reads stat blocks from text, CSV or TSV files and prints a JSON list of Foundry actors. The file - is standard input.
  --out FOLDER  Write a file for each actor instead, for Foundry's Import Data
  --summary     Print one JSON line for each file instead, with the figures read and the warnings`,
  flags: { summary: switchFlag, out: textFlag },
  takesFiles: true,
  run({ summary, out }, files) {
    if (files.length === 0) throw new Misuse("Name at least one file.");
    if (summary && out !== undefined) throw new Misuse("Choose one of --summary and --out.");
    if (!(summary ? summarize(files) : convert(files, out))) process.exitCode = 1;
  },
});
