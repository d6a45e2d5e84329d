import { command } from "../command.ts";
import { CONVERT } from "./command.ts";

await command(() => CONVERT.run("npm run -s convert --", process.argv.slice(2)));
