// types: client/applications/api/application.d.mts (Configuration, RenderOptions, TabsConfiguration)
import { isPlain } from "../../server/json.ts";
import type { Data } from "../foundry.ts";
import { refuseUnknownKeys } from "../unmodelled.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export type Action = (this: never, event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (this: never, event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] } | undefined>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string | false };
  tab?: string | Record<string, string>;
}

export interface TabsConfiguration {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const BASE_OPTIONS: Omit<Options, "uniqueId"> = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Arrays are concatenated, inner objects merged, and anything else replaced. */
function merge(base: Data, layer: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(layer)) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = (Array.isArray(prior) ? prior : []).concat(value);
    else merged[key] = isPlain(value) ? merge(isPlain(prior) ? prior : {}, value) : value;
  }
  return merged;
}

export function mergeOptions(layers: Data[]): Options {
  const options = layers.reduce(merge, {}) as Options;
  refuseUnknownKeys(options.window, Object.keys(BASE_OPTIONS.window as WindowOptions), "Application option window");
  refuseUnknownKeys(options.form, ["handler", "submitOnChange", "closeOnSubmit"], "Application option form");
  refuseUnknownKeys(options.position, ["top", "left", "width", "height"], "Application option position");
  return { ...options, classes: [...new Set(options.classes)] };
}
