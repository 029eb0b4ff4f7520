// The one loop that the network spends its time in, assembled as WebAssembly. That is quick from the first
// sentence on, where JavaScript would first have to warm up, and its vector instructions shorten a fit severalfold.

/** How many numbers it sums at once. */
export const WIDTH = 48;

export interface Kernel {
  /** Adds to `WIDTH` numbers at `out` each of `count` rows times its factor. Places and steps are in bytes. */
  add(out: number, factors: number, factorStep: number, rows: number, rowStep: number, count: number): void;
  readonly memory: { readonly buffer: ArrayBuffer };
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/** The locals: those arguments, the factor in all four lanes, and a sum for each four numbers. */
const [OUT, FACTORS, FACTOR_STEP, ROWS, ROW_STEP, COUNT, FACTOR, SUMS] = [0, 1, 2, 3, 4, 5, 6, 7];
const [I32, V128, FUNCTION, GET, SET, END] = [0x7f, 0x7b, 0x60, 0x20, 0x21, 0x0b];
const [LOOP, EMPTY, BRANCH_IF, CONSTANT, ADD, SUBTRACT] = [0x03, 0x40, 0x0d, 0x41, 0x6a, 0x6b];
const [VECTOR, LOAD, LOAD_TO_LANES, STORE, ADD_LANES, MULTIPLY_LANES] = [0xfd, 0, 9, 11, 228, 230];

/** `pages` of memory are 64 KB each. */
export function createKernel(pages: number): Kernel {
  const unsigned = (value: number): number[] => (value < 128 ? [value] : [128 + (value % 128), value >> 7]);
  const sized = (...bytes: number[]): number[] => [...unsigned(bytes.length), ...bytes];
  const named = (name: string): number[] => sized(...Buffer.from(name));
  const lanes = (code: number): number[] => [VECTOR, ...unsigned(code)];
  const access = (code: number, four = 0): number[] => [VECTOR, code, 2, ...unsigned(16 * four)];
  const fours = [...Array(WIDTH / 4).keys()];
  const body = [
    [1, 1 + fours.length, V128],
    fours.map((four) => [GET, OUT, access(LOAD, four), SET, SUMS + four]),
    [LOOP, EMPTY, GET, FACTORS, access(LOAD_TO_LANES), SET, FACTOR],
    fours.map((four) => [
      [GET, ROWS, access(LOAD, four), GET, FACTOR, lanes(MULTIPLY_LANES)],
      [GET, SUMS + four, lanes(ADD_LANES), SET, SUMS + four],
    ]),
    [GET, FACTORS, GET, FACTOR_STEP, ADD, SET, FACTORS, GET, ROWS, GET, ROW_STEP, ADD, SET, ROWS],
    [GET, COUNT, CONSTANT, 1, SUBTRACT, SET, COUNT, GET, COUNT, BRANCH_IF, 0, END],
    fours.map((four) => [GET, OUT, GET, SUMS + four, access(STORE, four)]),
    [END],
  ].flat(4);
  // After the heading, the sections: types, functions, memory, exports and code.
  const bytes = [
    [0, ...Buffer.from('asm'), 1, 0, 0, 0],
    [1, ...sized(1, FUNCTION, ...sized(I32, I32, I32, I32, I32, I32), 0)],
    [3, ...sized(1, 0)],
    [5, ...sized(1, 0, ...unsigned(pages))],
    [7, ...sized(2, ...named('add'), 0, 0, ...named('memory'), 2, 0)],
    [10, ...sized(1, ...sized(...body))],
  ].flat();
  return new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports;
}
