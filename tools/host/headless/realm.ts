/** The JavaScript realm of one client: a browser tab without a page. */
import { format } from "node:util";
import { constants, type Context, createContext, runInContext } from "node:vm";
import type { Clock } from "./clock.ts";

// Node reports the rejections of every realm to the process, so they are traced back by their Promise class.
const reporters = new WeakMap<object, (error: unknown) => void>();
let watching = false;

function watchRejections(): void {
  if (watching) return;
  watching = true;
  process.on("unhandledRejection", (reason, promise) => {
    const report = reporters.get(Object.getPrototypeOf(promise) as object);
    if (!report) throw reason;
    report(reason);
  });
}

// Values made by Node's structuredClone would belong to Node's realm and fail `instanceof` in this one.
const PRELUDE = `
  globalThis.__name = (target) => target;
  globalThis.structuredClone = function clone(value) {
    if (typeof value === "function") throw new Error("A function cannot be cloned");
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(clone);
    if (value instanceof Set) return new Set(clone([...value]));
    if (value instanceof Map) return new Map(clone([...value]));
    if (value instanceof Date) return new Date(value);
    return Object.fromEntries(clone(Object.entries(value)));
  };
  (now) => { Date.now = now; return Promise.prototype; }`;

export class Realm {
  readonly context: Context;
  closed = false;
  readonly #clock: Clock;
  readonly #errors: string[];

  /** `storage` outlasts a reload. */
  constructor(clock: Clock, errors: string[], storage: Map<string, string>) {
    this.#clock = clock;
    this.#errors = errors;
    const quiet = (): void => undefined;
    // A context that wraps an object would intercept, and so slow down, every read of a global.
    this.context = Object.assign(createContext(constants.DONT_CONTEXTIFY), {
      console: { log: console.log, info: quiet, debug: quiet, warn: quiet, error: this.report },
      setTimeout: (run: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) =>
        this.closed ? 0 : clock.set(this, this.guard(run.bind(undefined, ...args)), delay),
      clearTimeout: (id: number) => {
        clock.clear(id);
      },
      queueMicrotask: (run: () => void) => {
        queueMicrotask(this.guard(run));
      },
      sessionStorage: {
        getItem: (key: string) => storage.get(key) ?? null,
        setItem: (key: string, value: string) => void storage.set(key, value),
        removeItem: (key: string) => void storage.delete(key),
      },
      performance: { now: () => performance.now() },
    });
    const adopt = this.run(PRELUDE) as (now: () => number) => object;
    reporters.set(
      adopt(() => clock.now()),
      this.report,
    );
    watchRejections();
  }

  readonly report = (...parts: unknown[]): void => {
    if (!this.closed) this.#errors.push(format(...parts));
  };

  /** Wraps a task so that a throw is recorded, as a browser would log it. */
  guard(task: () => void): () => void {
    return () => {
      try {
        if (!this.closed) task();
      } catch (error) {
        this.report(error);
      }
    };
  }

  run(code: string, filename = "evaluate"): unknown {
    return runInContext(code, this.context, { filename });
  }

  close(): void {
    this.closed = true;
    this.#clock.clearAll(this);
  }
}
