import { runScript } from "../cli/subcommand.ts";
import { CONVERT } from "./command.ts";

await runScript("npm run -s convert", CONVERT);
