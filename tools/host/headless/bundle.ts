import { Script } from "node:vm";
import { clientCode } from "./client-code.ts";

let compiled: Promise<Script> | undefined;

async function compile(): Promise<Script> {
  return new Script(`"use strict";${await clientCode()}\nstandIn;`, { filename: "stand-in-client.js" });
}

/** The client as a script whose value is the exports of boot.ts. Bundled once in each process. */
export function clientScript(): Promise<Script> {
  return (compiled ??= compile());
}
