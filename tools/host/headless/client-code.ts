import { fileURLToPath } from "node:url";
import { build } from "vite";

/** The stand-in's client as one script, which leaves the exports of boot.ts in `standIn`. */
export async function clientCode(): Promise<string> {
  const entry = fileURLToPath(new URL("../client/boot.ts", import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: { write: false, minify: false, target: "es2023", lib: { entry, name: "standIn", formats: ["iife"] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("The stand-in's client did not bundle");
  return bundle.output[0].code;
}
