import type { Fingerprint } from './fingerprint';

/** Of length 1. `axes` are places in its space, and `values` what it has on each. */
export interface Vector {
  axes: number[];
  values: number[];
}

/** Compares the texts of some reports. A term counts for less the more of them have it. */
export class TermSpace {
  private readonly terms = new Map<number, { axis: number; holders: number }>();
  private readonly size: number;

  constructor(fingerprints: Fingerprint[]) {
    this.size = fingerprints.length;
    for (const fingerprint of fingerprints) {
      for (const { hash } of fingerprint) {
        const known = this.terms.get(hash);
        if (known) known.holders += 1;
        else this.terms.set(hash, { axis: this.terms.size, holders: 1 });
      }
    }
  }

  /**
   * Each side has the root of a term's rarity, so a product counts it once, as BM25 does. Counted
   * twice, one author's odd word would outweigh the terms that all reports of a flaw share.
   */
  vectorOf(fingerprint: Fingerprint): Vector {
    const axes = [];
    const values = [];
    let squares = 0;
    for (const { hash, weight } of fingerprint) {
      const term = this.terms.get(hash);
      if (!term) continue;
      const value = weight * Math.sqrt(Math.log((this.size + 1) / term.holders));
      axes.push(term.axis);
      values.push(value);
      squares += value ** 2;
    }
    const length = Math.sqrt(squares);
    return { axes, values: values.map((value) => value / length) };
  }

  /** Gives the cosine of this vector with any other. */
  cosineWith(vector: Vector) {
    const dense = new Float32Array(this.terms.size);
    vector.axes.forEach((axis, at) => (dense[axis] = vector.values[at] ?? 0));
    return ({ axes, values }: Vector) =>
      axes.reduce((sum, axis, at) => sum + (dense[axis] ?? 0) * (values[at] ?? 0), 0);
  }
}

/** What each term of the first vector, in order, adds to the cosine of the two. */
export function contributions(one: Vector, other: Vector) {
  const others = new Map(other.axes.map((axis, at) => [axis, other.values[at]]));
  return one.axes.map((axis, at) => (one.values[at] ?? 0) * (others.get(axis) ?? 0));
}
