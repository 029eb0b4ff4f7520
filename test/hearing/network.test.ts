import { expect, it } from 'vitest';
import { backToWords, LAYERS, MACHINE, turn } from '../../bench/understanding/gradients.ts';
import { WIDTH } from '../../lambda/hearing/kernel.ts';
import { Machine, WIDE } from '../../lambda/hearing/machine.ts';
import { sensed } from '../../lambda/hearing/network.ts';
import { earFor } from '../../lambda/hearing/reader.ts';
import { heard, stemmed } from '../../lambda/hearing/weights.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';

const filled = (vector, seed, size = 1) => {
  vector.set(vector.map((_, at) => size * Math.sin(seed + at * at)));
  return vector;
};

it('a layer gives its biases and the product of its input and its weights', () => {
  const machine = new Machine();
  const weights = filled(machine.layers.sense, 1);
  const input = filled(machine.vector(WIDE), 2);
  const [output] = machine.apply('sense', [input]);
  output.forEach((value, to) => {
    const sum = input.reduce((sofar, each, from) => sofar + each * weights[from * WIDE + to], 0);
    expect(value).toBeCloseTo(sum + weights[WIDE * WIDE + to], 3);
  });
});

it('vectors are freed and cleared after their work, even if it fails', () => {
  const machine = new Machine();
  const first = machine.scoped(() => machine.vector(WIDTH).byteOffset);
  expect(() => machine.scoped(() => machine.vector(WIDTH).fill(1).missing())).toThrow();
  const again = machine.vector(WIDTH);
  expect([again.byteOffset, Math.max(...again)]).toEqual([first, 0]);
});

it('the gradients that fitting follows are the slopes of the network', () => {
  Object.keys(LAYERS).forEach((layer, seed) => {
    filled(LAYERS[layer].weights, seed, 0.2);
    turn(layer);
  });
  const words = MACHINE.vectors(4, WIDTH).map((word, at) => filled(word, 10 + at));
  const [ofGist, shown] = [filled(MACHINE.vector(WIDE), 20), MACHINE.vector(WIDE).fill(1)];
  const loss = () =>
    MACHINE.scoped(() => sensed(MACHINE, words).gist.reduce((sum, each, at) => sum + each * ofGist[at], 0));
  const ofWords = backToWords(sensed(MACHINE, words), ofGist, MACHINE.vectors(4, WIDE), shown);
  const inner = Object.entries(LAYERS).filter(([layer]) => !['place', 'topic'].includes(layer));
  const pairs = [
    ...words.map((word, at) => [word, ofWords[at]]),
    ...inner.map(([, { weights, gradient }]) => [weights, gradient]),
  ];
  for (const [values, gradient] of pairs) {
    const at = gradient.indexOf(Math.max(...gradient));
    const [low, high] = [-0.001, 0.002].map((by) => {
      values[at] += by;
      return loss();
    });
    values[at] -= 0.001;
    expect((high - low) / 0.002 / gradient[at]).toBeCloseTo(1, 1);
  }
});

it.each([
  ['chucking', ['chuck', '-ing']],
  ['popped', ['pop', '-ed']],
  ['wasted', ['waste', '-ed']],
  ['zorbing', ['?', '-ing']],
  ['zorb', ['?']],
])('the unknown word "%s" is heard as %j', (word, parts) => {
  expect(stemmed(word, (each) => ['chuck', 'pop', 'waste'].includes(each))).toEqual(parts);
});

it('each network has an opinion of its own', () => {
  const opinions = heard(['zorb', 'the', 'seven'], earFor(VOCABULARIES, {}));
  expect(opinions.length).toBeGreaterThan(1);
  expect(new Set(opinions.map(({ topics }) => topics.join())).size).toBe(opinions.length);
});
