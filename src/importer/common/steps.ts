/** Work that pauses now and then, so that the page which runs it can answer its user in between. */
export type Steps<Result> = Generator<undefined, Result>;

const PER_STEP = 250;

/** Whether a loop over words, labels or rows should pause at this one. */
export function isPause(index: number): boolean {
  return index % PER_STEP === PER_STEP - 1;
}
