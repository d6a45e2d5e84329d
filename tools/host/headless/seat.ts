import type { Script } from "node:vm";
import type { BootOptions, Host } from "../client/boot.ts";
import type { Notification, RecordedNotifications } from "../client/inert-interface.ts";
import { throughJson } from "../server/json.ts";
import type { Connection, ServerMessage, Transport } from "../server/protocol.ts";
import type { Store } from "../server/store.ts";
import { clientScript } from "./bundle.ts";
import type { Clock } from "./clock.ts";
import type { Network } from "./network.ts";
import { Realm } from "./realm.ts";

/** What the seats of one table have in common. */
export interface Shared {
  store: Store;
  network: Network;
  clock: Clock;
  systemScript: Script;
  idle(): Promise<void>;
  /** The page has asked to be loaded afresh. */
  reload(seat: Seat): void;
}

interface Tab {
  realm: Realm;
  connection: Connection;
  /** Rejects the evaluations still running when the tab closes. */
  aborts: Set<(error: Error) => void>;
}

/** One browser tab of one user. */
export class Seat {
  /** Uncaught errors, hook errors and `console.error`, kept across reloads. */
  readonly errors: string[] = [];
  readonly userId: string;
  readonly #shared: Shared;
  readonly #storage = new Map<string, string>();
  #tab: Tab | null = null;
  #recorded: Notification[] = [];

  constructor(
    shared: Shared,
    readonly name: string,
  ) {
    this.#shared = shared;
    this.userId = shared.store.userId(name);
  }

  /** What `ui.notifications` has shown since the last load. */
  get notifications(): Notification[] {
    return throughJson(this.#recorded);
  }

  /** As Playwright's `page.evaluate`: the function is sent as text and cannot see its closure. */
  evaluate<Result, Arg = undefined>(fn: string | ((arg: Arg) => Result), arg?: Arg): Promise<Awaited<Result>> {
    return new Promise((resolve, reject) => {
      const tab = this.#tab;
      if (!tab) throw new Error(`${this.name} has left the table`);
      const input = arg === undefined ? "" : `JSON.parse(${JSON.stringify(JSON.stringify(arg))})`;
      const call = typeof fn === "string" ? `(0, eval)(${JSON.stringify(fn)})` : `(${fn.toString()})(${input})`;
      const running = tab.realm.run(`(async () => JSON.stringify(await ${call}))()`) as Promise<string | undefined>;
      tab.aborts.add(reject);
      void running
        .then(
          (json) => {
            resolve((json === undefined ? undefined : JSON.parse(json)) as Awaited<Result>);
          },
          (error: unknown) => {
            const { message = String(error), stack } = (error ?? {}) as Partial<Error>;
            reject(Object.assign(new Error(message), stack && { stack }));
          },
        )
        .finally(() => tab.aborts.delete(reject));
    });
  }

  async reload(): Promise<void> {
    await this.leave();
    const { store, network, clock, systemScript } = this.#shared;
    const client = await clientScript();
    const realm = new Realm(clock, this.errors, this.#storage);
    const parse = realm.run("JSON.parse") as (json: string) => ServerMessage;
    let receive: (message: ServerMessage) => void;
    const connection = store.connect(this.userId, (message) => {
      const json = JSON.stringify(message);
      network.post(
        realm.guard(() => {
          receive(parse(json));
        }),
      );
    });
    const transport: Transport = {
      listen: (listener) => (receive = listener),
      send: (message) => {
        if (!realm.closed) network.send(throughJson(message), connection.receive.bind(connection));
      },
    };
    this.#tab = { realm, connection, aborts: new Set() };

    const { boot } = client.runInContext(realm.context) as { boot: (options: BootOptions) => Promise<Host> };
    const loadSystem = (): unknown => systemScript.runInContext(realm.context);
    const reload = (): void => {
      this.#shared.reload(this);
    };
    const host = await boot({ transport, userId: this.userId, loadSystem, reload });
    this.#recorded = (host.ui.notifications as RecordedNotifications).recorded;
    await this.#shared.idle();
  }

  /** Closes the tab. What it has already sent still arrives. */
  async leave(): Promise<void> {
    const tab = this.#tab;
    if (!tab) return;
    this.#tab = null;
    tab.realm.close();
    // A test's report holds on to its seats, and the realm's own list would keep the whole realm in memory.
    this.#recorded = throughJson(this.#recorded);
    for (const abort of tab.aborts) abort(new Error(`${this.name} left the table`));
    this.#shared.network.post(() => {
      tab.connection.close();
    });
    await this.#shared.idle();
  }
}
