export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The first of the items that rate highest. The list must not be empty. */
export function best<T>(items: readonly T[], rate: (item: T) => number): T {
  const ratings = items.map(rate);
  return items[ratings.indexOf(Math.max(...ratings))];
}
