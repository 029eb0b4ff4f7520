import { expect, it } from 'vitest';
import { grafted } from '../../bench/understanding/grafts.ts';
import { earFor, textFor } from '../../lambda/hearing/reader.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';

const ear = earFor(VOCABULARIES, {});
const line = (said, meaning) => ({ said, meanings: [meaning], ear, text: textFor(said, ear) });

it('an order that is grafted into a remark leaves it a remark', () => {
  const grafts = grafted([line('no need to play the six', 'harmless'), line('undo that', 'undo')]);
  expect(grafts[0]).toMatchObject({ said: 'no need to undo that', meanings: ['harmless'] });
});

it('an order that is grafted in place of another brings its meaning', () => {
  const lines = [line('be a dear and play the six', 'move 6'), line('undo that', 'undo')];
  const grafts = grafted(Array(8).fill(lines).flat()).map(({ said, meanings }) => `${said}: ${meanings}`);
  expect(new Set(grafts)).toEqual(
    new Set(['be a dear and play the six: move 6', 'be a dear and undo that: undo']),
  );
});
