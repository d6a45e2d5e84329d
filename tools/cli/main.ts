import { Problem, runMain } from "../errors.ts";
import { readManifest } from "../manifest.ts";
import { DIST } from "../paths.ts";
import { COMMANDS } from "./commands.ts";

const USAGE = `Usage: speed-factor COMMAND [FLAGS]

  install    Copy the system into Foundry's data folder
  practice   Serve a fight to try in a browser, without Foundry
  convert    Turn stat blocks into Foundry actors

  -h, --help     Show this, or after a command, its own flags
  -v, --version  Show the system's version`;

// Left by whichever npm script is further up, and no sign of where this command was typed.
delete process.env.INIT_CWD;

await runMain(async () => {
  const [name, ...args] = process.argv.slice(2);
  if (name === undefined) throw new Problem(USAGE);
  if (name === "--help" || name === "-h") console.log(USAGE);
  else if (name === "--version" || name === "-v") console.log(readManifest(DIST).version);
  else if (Object.hasOwn(COMMANDS, name)) await COMMANDS[name]?.run(`speed-factor ${name}`, args);
  else throw new Problem(`Unknown ${name.startsWith("-") ? "option" : "command"} '${name}'\n${USAGE}`);
});
