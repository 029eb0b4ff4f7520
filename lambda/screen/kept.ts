/** More than the kinds of screen that one process meets at a time. */
const MOST_KEPT = 64;

/** A store for the parts of a picture that are the same from one reply to the next. */
export function keeping<T>(): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, value);
    return value;
  };
}
