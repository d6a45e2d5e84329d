import { Problem } from "../errors.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Keeps Ctrl-C from ending the process, so that a run can clear up first. */
export class Interrupt {
  #reject: (problem: Problem) => void = () => undefined;
  readonly #happens = new Promise<never>((_resolve, reject) => (this.#reject = reject));
  #happened = false;

  constructor() {
    // One that comes while the run is clearing up has nothing left to stop.
    this.#happens.catch(() => undefined);
    for (const signal of SIGNALS) process.on(signal, this.#hear);
  }

  /** A repeat means nothing more, since npm passes on a signal that the terminal has sent already. */
  readonly #hear = (): void => {
    if (!this.#happened) console.error("Stopping. Wait while the world is put back.");
    this.#happened = true;
    this.#reject(new Problem("The run was interrupted."));
  };

  /** Throws at an interrupt, without waiting for the task. */
  race<Result>(task: Promise<Result>): Promise<Result> {
    return Promise.race([this.#happens, task]);
  }

  /** After an interrupt this never settles, so that the run goes no further and reports no failure of our making. */
  hold<Result>(task: Promise<Result>): Promise<Result> {
    return task.finally(() => (this.#happened ? new Promise(() => undefined) : undefined));
  }

  release(): void {
    for (const signal of SIGNALS) process.off(signal, this.#hear);
  }
}
