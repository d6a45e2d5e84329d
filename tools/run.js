// The first step of every npm script. It is plain JavaScript because a fresh clone has nothing to run TypeScript with.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const readJson = (...file) => JSON.parse(readFileSync(path.join(root, ...file), "utf8"));

function isInstalled([name, wanted]) {
  if (!existsSync(path.join(root, "node_modules", name, "package.json"))) return false;
  return readJson("node_modules", name, "package.json").version === wanted.split("@").at(-1);
}

const { dependencies, devDependencies } = readJson("package.json");
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing dependencies with npm ci.");
  // An npm command further up hands down its flags, and these are not meant for this install.
  const handedDown = /^npm_config_(global|location|dry_run|allow_scripts)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !handedDown.test(name)));
  // The shell finds npm.cmd on Windows. Standard output is kept for the tool itself.
  const { status } = spawnSync("npm ci --include=dev --no-audit", {
    cwd: root,
    env,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("npm ci failed. Run it yourself to see why.");
    process.exit(1);
  }
}

const [tool] = process.argv.splice(2, 1);
(await import("tsx/esm/api")).register();
await import(pathToFileURL(path.join(root, tool)).href);
