import { messageOf } from "./errors.ts";

/** Prints a line for each check, and goes on after a failure. */
export class Tally {
  passed = 0;
  failed = 0;

  constructor(private readonly print: (line: string) => void = console.log) {}

  /** A check fails by throwing. Text that it returns is added to its line. */
  async check(name: string, run: () => unknown): Promise<void> {
    try {
      const remark = await run();
      this.print(`PASS ${name}${typeof remark === "string" && remark ? `: ${remark}` : ""}`.replace(/\s*\n\s*/g, " "));
      this.passed += 1;
    } catch (error) {
      this.print(`FAIL ${name}: ${messageOf(error)}`.replace(/\s*\n\s*/g, " "));
      this.failed += 1;
    }
  }

  /** Returns the exit code. */
  close(): number {
    this.print(`${this.passed} passed, ${this.failed} failed`);
    return this.failed > 0 ? 1 : 0;
  }
}
