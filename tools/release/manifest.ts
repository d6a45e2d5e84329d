import { Problem } from "../errors.ts";

export const ZIP = "speed-factor.zip";

export interface Addresses {
  url: string;
  /** Always the newest release's, which is how Foundry learns of an update. */
  manifest: string;
  download: string;
}

export function addressesOf(repository: string, version: string): Addresses {
  if (!/^[a-z\d][\w-]*\/(?!\.+$)[\w.-]+(?<!\.git)$/i.test(repository)) {
    throw new Problem(`The repository must be given as GitHub's OWNER/NAME, not '${repository}'.`);
  }
  const url = `https://github.com/${repository}`;
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/${ZIP}`,
  };
}

export function checkVersions(ofPackage: string, ofSystem: string, tag: string | undefined): void {
  if (ofPackage !== ofSystem) {
    throw new Problem(`package.json has version ${ofPackage} and system.json has ${ofSystem}. Make them agree.`);
  }
  if (tag !== undefined && tag !== `v${ofSystem}`) {
    throw new Problem(`The tag is '${tag}', but version ${ofSystem} must be tagged v${ofSystem}.`);
  }
}
