// The network's layers and vectors, in the kernel's memory.

import { createKernel, type Kernel, WIDTH } from './kernel.ts';

export type Vector = Float32Array;

export const BYTES = 4;
export const WIDE = 3 * WIDTH;
/** Enough for the longest sentence. Pages that are never touched cost nothing. */
const PAGES = 512;

/** Each layer's inputs and outputs. */
export const SHAPES = {
  onwardWord: [WIDTH, WIDE],
  onwardState: [WIDTH, WIDE],
  backwardWord: [WIDTH, WIDE],
  backwardState: [WIDTH, WIDE],
  sense: [WIDE, WIDE],
  place: [WIDE, WIDTH],
  topic: [WIDE, WIDE],
} as const;
export type Layer = keyof typeof SHAPES;

export class Machine {
  readonly kernel: Kernel = createKernel(PAGES);
  readonly #heap = new Float32Array(this.kernel.memory.buffer);
  #used = 0;
  /** Each has a row for each input, and then the biases. */
  readonly layers = Object.fromEntries(
    Object.entries(SHAPES).map(([layer, [inputs, outputs]]) => [layer, this.vector((inputs + 1) * outputs)]),
  ) as Record<Layer, Vector>;

  /** Of zeros. */
  vector(length: number): Vector {
    this.#used += length;
    return this.#heap.subarray(this.#used - length, this.#used);
  }

  vectors(count: number, length: number): Vector[] {
    const vectors: Vector[] = [];
    while (vectors.length < count) vectors.push(this.vector(length));
    return vectors;
  }

  /** Runs some work, and then frees its vectors. */
  scoped<T>(work: () => T): T {
    const before = this.#used;
    try {
      return work();
    } finally {
      this.#heap.fill(0, before, this.#used);
      this.#used = before;
    }
  }

  /** Adds to `out` the product of a vector and a matrix. */
  addProduct(out: Vector, input: Vector, rows: Vector): void {
    const [to, from, first, size] = [out.byteOffset, input.byteOffset, rows.byteOffset, out.byteLength];
    for (let at = 0; at < size; at += WIDTH * BYTES)
      this.kernel.add(to + at, from, BYTES, first + at, size, input.length);
  }

  /** A layer's output for each input. */
  apply(layer: Layer, inputs: readonly Vector[]): Vector[] {
    const [weights, length] = [this.layers[layer], SHAPES[layer][1]];
    const biases = weights.subarray(-length);
    return inputs.map((input) => {
      const output = this.vector(length);
      output.set(biases);
      this.addProduct(output, input, weights);
      return output;
    });
  }
}
