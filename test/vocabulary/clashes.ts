/** Finds phrases that two intents share once slots are filled, without listing the billions that there are. */

/** A state of an automaton over words. In a sample's, a word in braces is a slot. */
interface Node {
  id: number;
  next: Map<string, Node>;
  ends: string[];
}

/** The smallest automaton for labelled phrases: states with the same future are one. */
function automaton(phrases: [label: string, phrase: string][], ids: Map<string, Node>): Node {
  const fresh = (): Node => ({ id: -1, next: new Map(), ends: [] });
  const root = fresh();
  for (const [label, phrase] of phrases) {
    let node = root;
    for (const word of phrase.split(' ')) {
      if (!node.next.has(word)) node.next.set(word, fresh());
      node = node.next.get(word);
    }
    if (!node.ends.includes(label)) node.ends.push(label);
  }
  const merge = (node: Node): Node => {
    for (const [word, child] of node.next) node.next.set(word, merge(child));
    const future = `${node.ends}/${[...node.next].map(([word, child]) => `${word}>${child.id}`).sort()}`;
    if (!ids.has(future)) ids.set(future, Object.assign(node, { id: ids.size }));
    return ids.get(future);
  };
  return merge(root);
}

/** Somewhere in a sample, and perhaps part way through a slot's value, after which the sample goes on at `sample`. */
interface Place {
  id: number;
  sample: Node;
  value: Node | null;
  steps?: Map<string, Place[]>;
}

/** One shared phrase for each pair of intents that share any. */
export function clashes({ intents, types }): string[] {
  const ids = new Map<string, Node>();
  const values = new Map<string, Node>(
    types.map(({ name, values }) => [
      `{${name}}`,
      automaton(
        values.flatMap(({ name }) =>
          [name.value, ...(name.synonyms ?? [])].map((phrase) => ['value', phrase]),
        ),
        ids,
      ),
    ]),
  );
  const typed = (sample, slots) =>
    sample.replace(/\{(\w+)\}/g, (_, name) => `{${slots.find((slot) => slot.name === name).type}}`);
  const root = automaton(
    intents.flatMap(({ name, samples, slots }) => samples.map((sample) => [name, typed(sample, slots)])),
    ids,
  );

  const places = new Map<string, Place>();
  const placeAt = (sample: Node, value: Node | null): Place => {
    const key = `${sample.id} ${value?.id}`;
    if (!places.has(key)) places.set(key, { id: places.size, sample, value });
    return places.get(key);
  };
  const stepsFrom = (place: Place): Map<string, Place[]> => {
    if (place.steps) return place.steps;
    const steps = new Map<string, Place[]>();
    const add = (word, to) => steps.set(word, [...(steps.get(word) ?? []), to]);
    const within = (value: Node, after: Node) => {
      for (const [word, node] of value.next) {
        if (node.next.size > 0) add(word, placeAt(after, node));
        if (node.ends.length > 0) add(word, placeAt(after, null));
      }
    };
    if (place.value) within(place.value, place.sample);
    else {
      for (const [word, node] of place.sample.next) {
        if (values.has(word)) within(values.get(word), node);
        else add(word, placeAt(node, null));
      }
    }
    place.steps = steps;
    return steps;
  };

  // Two readers go through the model on the same words; a clash is both finishing, in different intents.
  const found = new Map<string, string>();
  const seen = new Set<number>();
  const queue: [Place, Place, string][] = [[placeAt(root, null), placeAt(root, null), '']];
  for (const [one, other, phrase] of queue) {
    if (!one.value && !other.value) {
      for (const a of one.sample.ends) {
        for (const b of other.sample.ends) {
          const pair = [a, b].sort().join(' and ');
          if (a !== b && !found.has(pair)) found.set(pair, phrase.trim());
        }
      }
    }
    const theirs = stepsFrom(other);
    for (const [word, mine] of stepsFrom(one)) {
      for (const b of theirs.get(word) ?? []) {
        for (const a of mine) {
          const key = Math.min(a.id, b.id) * 2 ** 24 + Math.max(a.id, b.id);
          if (!seen.has(key)) queue.push([a, b, `${phrase} ${word}`]);
          seen.add(key);
        }
      }
    }
  }
  return [...found].map(([pair, phrase]) => `"${phrase}": ${pair}`);
}
