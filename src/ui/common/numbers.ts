const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const IN_THOUSANDS = /^[+-]?[1-9]\d{0,2}([,\s]\d{3})+(\.\d*)?$/;

/** A number as people type it, such as `130,000` or `−2`. NaN for anything else. */
export function typedNumber(typed: string, integer: boolean): number {
  const signed = typed.trim().replace("−", "-");
  const text = IN_THOUSANDS.test(signed) ? signed.replace(/[,\s]/g, "") : signed;
  // Some write thousands as 130.000, which must not be taken for 130.
  return PLAIN.test(text) && !(integer && /\.\d{3}/.test(text)) ? Number(text) : NaN;
}
