import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { WebSocketServer } from "ws";
import { type InstalledSystem, readSystem } from "../host/headless/read-system.ts";
import type { ClientMessage, World } from "../host/server/protocol.ts";
import { Store } from "../host/server/store.ts";
import { bundlePage } from "./bundle.ts";
import { FONT_AWESOME, readInside, type Reply, text } from "./files.ts";
import { gamePage, joinPage, landingPage } from "./pages.ts";
import { corePicture } from "./pictures.ts";
import { RESET_CODE, SEATS } from "./seats.ts";
import { openTable, type Table } from "./table.ts";

const ADDRESS = "127.0.0.1";
const DEFAULT_PORT = 30014;
const STYLES = path.join(import.meta.dirname, "styles");

export interface PracticeOptions {
  /** The built system, served unchanged. */
  dist: string;
  /** Reads that system, at the start and at each reset. */
  read?: () => Promise<InstalledSystem>;
  /** Used as given; 0 asks for any free port. Without it, the default port or else a free one. */
  port?: number;
  /** Start with a fight already set up. */
  ready?: boolean;
  /** Start as a new world does, with the welcome card in the GM's chat. */
  welcome?: boolean;
  /** Lets a browser keep the scripts, styles and pictures, which is safe only while nothing is rebuilt. */
  cache?: boolean;
}

export interface Practice {
  url: string;
  /** The present world. A reset replaces it. */
  readonly store: Store;
  /** Puts a saved world in the present one's place. Seats that are still open reload. */
  load(world: World): void;
  close(): Promise<void>;
}

/** A foreign Host is DNS rebinding, and a foreign Origin is another site's page. Either could play as the GM. */
function isOwn({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const ownHosts = [ADDRESS, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`).host);
  return ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

function addressOf(request: IncomingMessage): URL | null {
  const address = `http://${ADDRESS}${request.url ?? ""}`;
  return URL.canParse(address) ? new URL(address) : null;
}

function seatOf(url: URL | null): string | undefined {
  return SEATS.find((seat) => seat === url?.searchParams.get("userid"));
}

async function route(url: URL, dist: string, table: Table): Promise<Reply> {
  const { manifest } = table.system;
  const folders = {
    [`/systems/${manifest.id}/`]: dist,
    "/fonts/fontawesome/": FONT_AWESOME,
    "/practice/styles/": STYLES,
  };
  for (const [prefix, folder] of Object.entries(folders)) {
    if (url.pathname.startsWith(prefix)) return readInside(folder, url.pathname.slice(prefix.length));
  }
  if (url.pathname.startsWith("/icons/")) return corePicture(url.pathname);
  if (url.pathname === "/practice/page.js") return { status: 200, type: "text/javascript", body: await bundlePage() };
  if (url.pathname === "/") return landingPage(manifest);
  const seat = seatOf(url);
  if (url.pathname === "/game" && seat) return gamePage(manifest, seat, table.store.userId(seat));
  if (url.pathname === "/game" || url.pathname === "/join") return joinPage(manifest);
  return text(404, "Not found.");
}

function send(response: ServerResponse, { status, type, body }: Reply, cache: boolean): void {
  const keep = cache && status === 200 && !type.startsWith("text/html") ? "max-age=3600" : "no-store";
  const guards = { "x-content-type-options": "nosniff", "content-security-policy": "frame-ancestors 'none'" };
  response.writeHead(status, { "content-type": type, "cache-control": keep, ...guards }).end(body);
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, ADDRESS), "listening");
  } catch (error) {
    if (port !== undefined || (error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    await once(server.listen(0, ADDRESS), "listening");
  }
  return (server.address() as AddressInfo).port;
}

/** Serves the practice table to this computer alone. */
export async function servePractice({
  dist,
  read = () => readSystem(dist),
  port,
  ready = false,
  welcome = false,
  cache = false,
}: PracticeOptions): Promise<Practice> {
  const layTable = async (): Promise<Table> => openTable(await read(), ready, welcome);
  let [table] = await Promise.all([layTable(), bundlePage()]);
  // A socket for each seat, since a browser allows only six open HTTP requests to one host.
  const sockets = new WebSocketServer({ noServer: true });
  const replace = (next: Table): void => {
    table = next;
    for (const socket of sockets.clients) socket.close(RESET_CODE);
  };

  const answer = async (request: IncomingMessage): Promise<Reply> => {
    const url = addressOf(request);
    if (!isOwn(request)) return text(403, "The practice table answers only its own pages.");
    if (!url) return text(400, "That is not an address.");
    if (request.method === "GET" || request.method === "HEAD") return route(url, dist, table);
    if (request.method !== "POST" || url.pathname !== "/practice/reset") return text(405, "Method not allowed.");
    replace(await layTable());
    return text(200, "The table has been reset.");
  };
  const server = createServer((request, response) => {
    void answer(request)
      .catch((error: unknown) => text(500, String(error)))
      .then((reply) => {
        send(response, reply, cache);
      });
  });

  server.on("upgrade", (request, stream, head) => {
    const url = addressOf(request);
    const seat = seatOf(url);
    if (!isOwn(request) || url?.pathname !== "/practice/socket" || !seat) {
      stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const { store } = table;
      const connection = store.connect(store.userId(seat), (message) => {
        socket.send(JSON.stringify(message));
      });
      socket.on("close", () => {
        connection.close();
      });
      socket.on("error", () => {
        socket.terminate();
      });
      socket.on("message", (data: Buffer) => {
        try {
          connection.receive(JSON.parse(data.toString()) as ClientMessage);
        } catch {
          socket.close(1007, "Unreadable message.");
        }
      });
    });
  });

  return {
    url: `http://${ADDRESS}:${await listen(server, port)}`,
    get store() {
      return table.store;
    },
    load(world) {
      replace({ system: table.system, store: new Store(table.system, world) });
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
