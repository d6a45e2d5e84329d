// npm's `prepare` step, the only one that runs both for `npm pack` and for an install from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import path from "node:path";

const { env } = process;
const isHere = (folder = "") => existsSync(folder) && realpathSync(folder) === realpathSync(".");
const isInside = (folder = "") => existsSync(folder) && realpathSync(".").startsWith(realpathSync(folder) + path.sep);
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";
const isOwnInstall = isHere(env.npm_config_local_prefix) && !["pack", "publish", "link"].includes(env.npm_command);

/**
 * Before it packs a git URL, npm runs `npm install` in a clone in its cache. Under `--global` that links the clone
 * where the package is about to be unpacked, and the link is left dangling. This puts the empty folder back.
 * Dependencies that were being unpacked there would be lost, which is why package.json bundles them all.
 */
function unlinkClone() {
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const place = path.join(env.npm_config_global_prefix, modules, env.npm_package_name);
  if (!isHere(place) || !lstatSync(place).isSymbolicLink()) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (isOwnInstall && isGlobal && isInside(env.npm_config_cache)) {
  unlinkClone();
} else if (!isOwnInstall || isGlobal) {
  // A checkout that is only fetching its dependencies has no use for the command.
  process.argv[2] = "tools/cli/bundle.ts";
  await import("./run.js");
}
