/** Sums of dice and numbers. types: client/dice/roll.d.mts, client/dice/terms/dice.d.mts */
import type { Data } from "../server/protocol.ts";
import { CONFIG } from "./state.ts";

interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export class DiceTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [] }: Partial<DiceTerm> = {}) {
    [this.number, this.faces, this.modifiers, this.results] = [number, faces, modifiers, results];
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }
  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  evaluate(): void {
    this.results = Array.from({ length: this.number }, () => ({ result: this.randomFace(), active: true }));
    const [keep] = this.modifiers;
    if (!keep) return;
    const ranked = this.results.toSorted((a, b) => (keep === "kh" ? b.result - a.result : a.result - b.result));
    for (const result of ranked.slice(1)) Object.assign(result, { active: false, discarded: true });
  }

  toJSON(): Data {
    const { number, faces, modifiers, results } = this;
    return { class: "Die", number, faces, modifiers, results, evaluated: results.length > 0 };
  }
}

export class Die extends DiceTerm {}

type Term = Die | { class: "OperatorTerm"; operator: string } | { class: "NumericTerm"; number: number };

function parse(formula: string): Term[] {
  const parts = formula.replace(/\s+/g, "").split(/([+-])/);
  return (parts[0] === "" && parts.length > 1 ? parts.slice(1) : parts).map((part): Term => {
    if (part === "+" || part === "-") return { class: "OperatorTerm", operator: part };
    if (/^\d+$/.test(part)) return { class: "NumericTerm", number: Number(part) };
    const [, count, faces, keep] = /^(\d{0,3})d([1-9]\d*)(k[hl])?$/.exec(part) ?? [];
    if (!faces) throw new Error(`The formula "${formula}" is not modelled by the stand-in`);
    return new Die({ number: count ? Number(count) : 1, faces: Number(faces), modifiers: keep ? [keep] : [] });
  });
}

export class Roll {
  terms: Term[];
  formula: string;
  options: Data;
  total: number | undefined;

  static fromData(data: Data): Roll {
    const roll = new this(String(data.formula), {}, data.options as Data | undefined);
    roll.terms = (data.terms as Data[]).map((term) => (term.class === "Die" ? new Die(term) : (term as Term)));
    roll.total = data.total as number | undefined;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  constructor(formula: string, _data: Data = {}, options: Data = {}) {
    this.terms = parse(formula);
    this.formula = formula.replace(/\s*([+-])\s*/g, " $1 ").trim();
    this.options = options;
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  async evaluate(options: Data = {}): Promise<this> {
    await Promise.resolve();
    if (this.total !== undefined) throw new Error("The roll has already been evaluated");
    const unknown = Object.keys(options).find((key) => key !== "allowInteractive");
    if (unknown) throw new Error(`The roll option ${unknown} is not modelled by the stand-in`);
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof Die) term.evaluate();
      if ("operator" in term) sign = term.operator === "-" ? -1 : 1;
      else total += sign * (term instanceof Die ? term.total : term.number);
    }
    this.total = total;
    return this;
  }

  toJSON(): Data {
    const { options, formula, total } = this;
    const terms = this.terms.map((term) => (term instanceof Die ? term.toJSON() : term));
    return { class: "Roll", options, dice: [], formula, terms, total, evaluated: total !== undefined };
  }
}
