import { homedir } from "node:os";
import { parseArgs } from "node:util";
import { build, summary } from "./build/build.ts";
import { codeOf, command, messageOf, Problem } from "./command.ts";
import { findDataFolder } from "./install/data-folder.ts";
import { install } from "./install/install.ts";
import { DIST } from "./paths.ts";
import { servePractice } from "./practice/serve.ts";
import { optional, whole } from "./shape.ts";

async function installIfFoundryIsHere(): Promise<string> {
  try {
    const folder = findDataFolder({ platform: process.platform, home: homedir(), env: process.env });
    if (!folder)
      return "Foundry's data folder was not found. To install, set FOUNDRY_DATA to the folder that holds Data.";
    return `Installed in ${await install(DIST, folder)}.
Next: restart Foundry 14, create a world with the game system Speed Factor, and follow the welcome card in its chat.`;
  } catch (error) {
    return `Not installed in Foundry. ${messageOf(error)}`;
  }
}

await command(async () => {
  const { values } = parseArgs({ options: { port: { type: "string" } } });
  const port = optional(whole(0, 65535))(values.port && Number(values.port), "--port");
  console.log(summary(DIST, await build()));
  console.log(await installIfFoundryIsHere());
  const { url } = await servePractice({ dist: DIST, port, ready: true, welcome: true }).catch((error: unknown) => {
    throw codeOf(error) === "EADDRINUSE" ? new Problem(`Port ${values.port ?? ""} is in use. Choose another.`) : error;
  });
  console.log(`\nThe practice table, which is not Foundry, has a fight ready at ${url}\nPress Ctrl+C to stop.`);
});
