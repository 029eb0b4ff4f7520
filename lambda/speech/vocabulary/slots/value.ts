import type { Pattern } from '../pattern.ts';

/** One value of a slot type. The first phrase of `say` is its name in the model, and the rest are synonyms. */
export interface Value<Meaning> {
  readonly id: string;
  readonly means: Meaning;
  readonly say: Pattern;
}

/** A value for each entry of a table from ids, which are also the meanings, to patterns. */
export function valuesOf<Id extends string>(table: Readonly<Record<Id, Pattern>>): Value<Id>[] {
  return (Object.keys(table) as Id[]).map((id) => ({ id, means: id, say: table[id] }));
}
