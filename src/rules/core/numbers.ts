export function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Tenths of a pound do not add exactly in binary, which would tip a load that is just on a limit. */
export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
