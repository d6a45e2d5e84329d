import { build, summary } from "./build/build.ts";
import { runScript, subcommand } from "./command-line.ts";
import { messageOf } from "./errors.ts";
import { DATA_FLAG, DATA_HELP, installInFoundry } from "./install/command.ts";
import { DIST } from "./paths.ts";
import { openPracticeTable, PORT_FLAG, PORT_HELP } from "./practice/command.ts";

const START = subcommand({
  synopsis: "[--data FOLDER] [--port NUMBER]",
  help: `Builds the system, installs it if Foundry is here, and serves the practice table.\n${DATA_HELP}\n${PORT_HELP}`,
  flags: { ...DATA_FLAG, ...PORT_FLAG },
  async run({ data, port }) {
    console.log(summary(DIST, await build()));
    await installInFoundry(data).catch((error: unknown) => {
      console.log(`Not installed in Foundry. ${messageOf(error)}`);
    });
    await openPracticeTable(port);
  },
});

await runScript("npm start", START);
