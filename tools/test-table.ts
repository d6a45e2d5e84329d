/** A client of the stand-in or of Foundry. The function is sent as text, so it can use nothing from its own file. */
export interface Seat {
  evaluate<Result, Arg = undefined>(run: (arg: Arg) => Result | Promise<Result>, arg?: Arg): Promise<Result>;
}

/** A GM and a player in one world, on the stand-in or in Foundry. */
export interface TestTable {
  gm: Seat;
  player: Seat;
  /** Starts both clients again from stored data. */
  reload(): Promise<void>;
  /** What the clients have thrown or logged as an error since the last call. */
  takeErrors(): string[];
}
