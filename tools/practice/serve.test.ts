import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { DIST as dist } from "../paths.ts";
import { RESET_CODE } from "./seats.ts";
import { type Practice, servePractice } from "./serve.ts";

const FOREIGN = "elsewhere.invalid";
let practice: Practice;

beforeAll(async () => {
  practice = await servePractice({ dist, port: 0 });
});
afterAll(() => practice.close());

/** Unlike fetch, this sends the path and the Host header as they are written. */
async function statusOf(target: string, headers = {}, method = "GET"): Promise<number | undefined> {
  const sent = request(practice.url, { path: target, headers, method }).end();
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

function socket(seat: string, origin?: string): WebSocket {
  return new WebSocket(`${practice.url.replace("http", "ws")}/practice/socket?userid=${seat}`, { origin });
}

test("serves the built system unchanged", async () => {
  const served = await fetch(`${practice.url}/systems/speed-factor/speed-factor.mjs`);
  expect(await served.text()).toBe(await readFile(path.join(dist, "speed-factor.mjs"), "utf8"));
});

test.each(["../package.json", "..%2fpackage.json", "%2e%2e%2fpackage.json", "..%5cpackage.json", "%00", "%zz", "lang"])(
  "finds no file at %s",
  async (name) => {
    expect(await statusOf(`/systems/speed-factor/${name}`)).toBe(404);
  },
);

test("refuses a foreign Host or Origin", async () => {
  expect(await statusOf("/")).toBe(200);
  expect(await statusOf("/", { host: FOREIGN })).toBe(403);
  expect(await statusOf("/practice/reset", { origin: `http://${FOREIGN}` }, "POST")).toBe(403);
  await expect(once(socket("Gamemaster", `http://${FOREIGN}`), "open")).rejects.toThrow("403");
});

test("refuses a seat that does not exist", async () => {
  await expect(once(socket("Nobody"), "open")).rejects.toThrow("403");
});

test.each(["{", "null"])("outlives the unreadable message %s", async (message) => {
  const seat = socket("Player");
  await once(seat, "open");
  seat.send(message);
  await once(seat, "close");
  expect(await statusOf("/")).toBe(200);
});

test("a reset replaces the world and tells each seat", async () => {
  const [before, seat] = [practice.store, socket("Player")];
  await once(seat, "open");
  const closed = once(seat, "close");
  expect(await statusOf("/practice/reset", {}, "POST")).toBe(200);
  expect((await closed)[0]).toBe(RESET_CODE);
  expect(practice.store).not.toBe(before);
});

test("moves off a busy default port, but not off one that was asked for", async () => {
  const first = await servePractice({ dist });
  const second = await servePractice({ dist });
  await Promise.all([first.close(), second.close()]);
  expect(second.url).not.toBe(first.url);
  await expect(servePractice({ dist, port: Number(new URL(practice.url).port) })).rejects.toThrow("EADDRINUSE");
});
