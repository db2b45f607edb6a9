import type { Range } from "../span.js";
import { countBelow } from "./fold.js";

export const GRAM = 4;

/** Where each run of `GRAM` units occurs in a key, so that a search does not read the whole text. */
export class GramIndex {
  private readonly shift: number;
  /** Bucket `b` owns `positions` from `bounds[b]` to `bounds[b + 1]`. */
  private readonly bounds: Int32Array;
  private readonly positions: Int32Array;

  constructor(private readonly key: string) {
    const count = Math.max(0, key.length - GRAM + 1);
    this.shift = Math.clz32(count | 0xff);
    this.bounds = new Int32Array(2 ** (32 - this.shift) + 1);
    this.positions = new Int32Array(count);
    for (let at = 0; at < count; at++) this.bounds[this.bucket(key, at)]!++;
    for (let bucket = 1; bucket < this.bounds.length; bucket++) this.bounds[bucket]! += this.bounds[bucket - 1]!;
    for (let at = count - 1; at >= 0; at--) this.positions[--this.bounds[this.bucket(key, at)]!] = at;
  }

  /** For each gram of `pattern`, its sorted positions in `scope`, and a few of other grams. The rarest come first. */
  grams(pattern: string, scope: Range): { offset: number; positions: Int32Array }[] {
    return Array.from({ length: pattern.length - GRAM + 1 }, (_, offset) => {
      const bucket = this.bucket(pattern, offset);
      const all = this.positions.subarray(this.bounds[bucket], this.bounds[bucket + 1]);
      return { offset, positions: all.subarray(countBelow(all, scope.start), countBelow(all, scope.end)) };
    }).sort((a, b) => a.positions.length - b.positions.length);
  }

  /** Positions at which `pattern` would fit inside `scope`, in order. All those where it does occur are among them. */
  *candidates(pattern: string, scope: Range): Generator<number> {
    const [rarest] = this.grams(pattern, scope);
    if (rarest) {
      for (const position of rarest.positions) {
        const at = position - rarest.offset;
        if (at >= scope.start && at + pattern.length <= scope.end) yield at;
      }
    } else {
      const part = this.key.slice(scope.start, scope.end);
      for (let at = part.indexOf(pattern); at >= 0; at = part.indexOf(pattern, at + 1)) yield scope.start + at;
    }
  }

  private bucket(key: string, at: number): number {
    let hash = 0;
    for (let unit = at; unit < at + GRAM; unit++) hash = Math.imul(hash ^ key.charCodeAt(unit), 0x9e3779b1);
    return hash >>> this.shift;
  }
}
