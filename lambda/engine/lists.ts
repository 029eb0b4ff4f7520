export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The first of the items that rate highest. The list must not be empty. */
export function best<T>(items: readonly T[], rate: (item: T) => number): T {
  const ratings = items.map(rate);
  return items[ratings.indexOf(Math.max(...ratings))];
}

/** Every choice of three items, each in the list's order. */
export function triples<T>(items: readonly T[]): T[][] {
  return items.flatMap((first, i) =>
    items.slice(i + 1).flatMap((second, j) => items.slice(i + j + 2).map((third) => [first, second, third])),
  );
}
