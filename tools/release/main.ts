import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import PACKAGE from "../../package.json" with { type: "json" };
import { build } from "../build/build.ts";
import { Misuse, runScript, subcommand, textFlag } from "../command-line.ts";
import { Problem } from "../errors.ts";
import { remove, withScratch } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { CACHE, ROOT, userPath } from "../paths.ts";
import { addressesOf, checkVersions, ZIP } from "./manifest.ts";
import { zipSystem } from "./zip.ts";

const NO_ADDRESS = `No manifest for installing by URL was made, since that needs the public GitHub repository that will hold
the release. Give it as --repository OWNER/NAME, or as GITHUB_REPOSITORY. The zip can be unpacked by hand.`;

const size = ({ length }: Uint8Array): string => `${Math.round(length / 1000)} kB`;

async function writeRelease(out: string, repository: string | undefined): Promise<void> {
  const source = readManifest(ROOT);
  const addresses = repository === undefined ? undefined : addressesOf(repository, source.version);
  const manifest = `${JSON.stringify({ ...source, ...addresses }, null, 2)}\n`;
  const [zipFile, manifestFile] = [path.join(out, ZIP), path.join(out, "system.json")];
  if (existsSync(manifestFile) && !existsSync(zipFile)) {
    throw new Problem(`${manifestFile} is not from an earlier release. Choose another folder.`);
  }
  // Not from dist, whose packs a Foundry that is linked to it may have changed.
  await withScratch(CACHE, async (built) => {
    await build(built);
    const zip = zipSystem(built, manifest);
    mkdirSync(out, { recursive: true });
    writeFileSync(zipFile, zip);
    console.log(`Wrote ${zipFile}: ${size(zip)}.`);
    for (const name of source.esmodules) {
      const script = readFileSync(path.join(built, name));
      console.log(`Its script, ${name}, is ${size(script)} minified and ${size(gzipSync(script))} gzipped.`);
    }
  });
  if (addresses) writeFileSync(manifestFile, manifest);
  else remove(manifestFile);
  console.log(addresses ? `Wrote ${manifestFile}. Once released, it installs from ${addresses.manifest}` : NO_ADDRESS);
}

const PACKAGING = subcommand({
  synopsis: "[--repository OWNER/NAME] [--tag TAG] [--out FOLDER]",
  help: `Makes the release zip, and the manifest for Foundry's install by URL.
  --repository OWNER/NAME  The GitHub repository that will hold the release. Otherwise GITHUB_REPOSITORY
  --tag TAG                Refuse unless this is v and the version in package.json and system.json
  --out FOLDER             Otherwise the checkout's release folder`,
  flags: { repository: textFlag, tag: textFlag, out: textFlag },
  async run({ repository = process.env.GITHUB_REPOSITORY || undefined, tag, out }) {
    checkVersions(PACKAGE.version, readManifest(ROOT).version, tag);
    if (tag && !repository) throw new Misuse("A tagged release needs --repository or GITHUB_REPOSITORY.");
    await writeRelease(out ? userPath(out) : path.join(ROOT, "release"), repository);
  },
});

await runScript("npm run package", PACKAGING);
