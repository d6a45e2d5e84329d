import { readFileSync } from "node:fs";
import { parseDocument } from "yaml";
import { codeOf, messageOf, Problem } from "./errors.ts";

/** A warning, such as an unknown tag, means that a value was guessed at, so it counts as an error. */
export function readYaml(file: string): unknown {
  try {
    const document = parseDocument(readFileSync(file, "utf8"));
    const [fault] = [...document.errors, ...document.warnings];
    if (fault) throw new Error(`YAML error: ${fault.message.replace(/:?\n[^]*/, "")}`);
    return document.toJS();
  } catch (error) {
    throw new Problem(codeOf(error) === "ENOENT" ? "no such file" : messageOf(error));
  }
}
