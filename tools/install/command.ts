import { homedir } from "node:os";
import { subcommand, textFlag } from "../command-line.ts";
import { codeOf, messageOf, Problem } from "../errors.ts";
import { DIST } from "../paths.ts";
import { findDataFolder } from "./data-folder.ts";
import { install } from "./install.ts";

export const DATA_FLAG = { data: textFlag };
export const DATA_HELP = `  --data FOLDER  The folder that holds Foundry's Data. Otherwise FOUNDRY_DATA, or the usual place`;

export async function installInFoundry(data: string | undefined): Promise<void> {
  const folder = findDataFolder({ platform: process.platform, home: homedir(), env: process.env }, data);
  if (!folder) {
    throw new Problem(
      "Foundry's data folder was not found. Give the folder that holds Data as --data or FOUNDRY_DATA.",
    );
  }
  const target = await install(DIST, folder).catch((error: unknown) => {
    throw codeOf(error) ? new Problem(`Could not install in ${folder}: ${messageOf(error)}`) : error;
  });
  console.log(`Installed in ${target}.
Next: restart Foundry 14, create a world with the game system Speed Factor, and follow the welcome card in its chat.`);
}

export const INSTALL = subcommand({
  synopsis: "[--data FOLDER]",
  help: `Copies the system into Foundry's data folder, in the place of any earlier copy. Worlds are not touched.
${DATA_HELP}`,
  flags: DATA_FLAG,
  run: ({ data }) => installInFoundry(data),
});
