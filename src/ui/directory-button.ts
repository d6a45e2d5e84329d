import { say } from "./format.ts";

export interface DirectoryButton {
  className: string;
  /** A key under `SF`. */
  label: string;
  icon: string;
  open: () => unknown;
}

export function addDirectoryButton(directory: HTMLElement, { className, label, icon, open }: DirectoryButton): void {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.append(
    Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, ariaHidden: "true" }),
    say(label),
  );
  button.addEventListener("click", () => open());
  (directory.querySelector(".directory-footer") ?? directory).append(button);
}
