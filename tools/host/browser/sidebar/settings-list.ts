// types: client/helpers/client-settings.d.mts (SettingConfig)
import { html } from "../dom.ts";
import { localize, type Setting, type SettingMenu, world } from "../foundry.ts";

function settingRow(setting: Setting): HTMLElement {
  const { settings } = world().game;
  const { namespace, key } = setting;
  const checked = settings.get(namespace, key);
  if (typeof checked !== "boolean") throw new Error(`The practice table has no control for the setting ${key}.`);
  const input = html("input", { name: `${namespace}.${key}`, type: "checkbox", checked });
  input.addEventListener("change", () => void settings.set(namespace, key, input.checked));
  const label = html("label", {}, html("span", {}, localize(setting.name ?? setting.key)), input);
  return html("div", { class: "setting" }, label, setting.hint && html("p", { class: "hint" }, localize(setting.hint)));
}

/** types: SettingSubmenuConfig. Its `type` is an application that takes no arguments. */
function menuRow({ label, hint, type: Menu }: SettingMenu): HTMLElement {
  const button = html("button", { type: "button" }, localize(label));
  button.addEventListener("click", () => void new Menu().render({ force: true }));
  return html("div", { class: "setting" }, button, hint && html("p", { class: "hint" }, localize(hint)));
}

/** Lists the settings that this user may change, and saves each as it is edited. */
export function settingsList(): HTMLElement {
  const { game, Hooks } = world();
  const section = html("section", { id: "settings", class: "directory" });
  const draw = (): void => {
    const offered = [...game.settings.settings.values()].filter(
      (setting) => setting.config && (game.user.isGM || setting.scope !== "world"),
    );
    const focused = section.querySelector(":focus")?.getAttribute("name");
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => game.user.isGM || !restricted);
    section.replaceChildren(
      ...menus.map(menuRow),
      ...(offered.length > 0 ? offered.map(settingRow) : [html("p", { class: "hint" }, "This seat has no settings.")]),
    );
    if (focused) section.querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)?.focus();
  };
  draw();
  for (const hook of ["createSetting", "updateSetting"]) Hooks.on(hook, draw);
  return section;
}
