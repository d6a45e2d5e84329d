import { say } from "./format.ts";

interface DirectoryButton {
  /** A key under `SF`. */
  label: string;
  icon: string;
  open: () => unknown;
}

function addButton(directory: HTMLElement, className: string, { label, icon, open }: DirectoryButton): void {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.append(
    Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, ariaHidden: "true" }),
    say(label),
  );
  button.addEventListener("click", () => open());
  (directory.querySelector(".directory-footer") ?? directory).append(button);
}

/** Puts buttons at the foot of the Actors tab, for a user who is `allowed` them. */
export function registerDirectoryButtons(
  className: string,
  buttons: DirectoryButton[],
  allowed = (): boolean => true,
): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    // The hook also fires when only the list is drawn again.
    if (!allowed() || element.querySelector(`.${className}`)) return;
    for (const button of buttons) addButton(element, className, button);
  });
}
