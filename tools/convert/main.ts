import { runScript } from "../command-line.ts";
import { CONVERT } from "./command.ts";

await runScript("npm run -s convert", CONVERT);
