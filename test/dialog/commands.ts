import fc from 'fast-check';

const sometimes = (value) => fc.option(value, { nil: undefined, freq: 2 });
const rarely = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, value);
const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), ...fields });
const about = (name, fields = {}) => fc.record({ about: fc.constant(name), ...fields });

const rank = fc.constantFrom(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 'wild');
const card = kind('card', {
  rank,
  suit: rarely(fc.constantFrom('S', 'H', 'D', 'C')),
  colour: rarely(fc.constantFrom('red', 'black')),
});
const pile = kind('pile', {
  pile: fc.constantFrom('stock', 'deck', 'hand', 'build', 'discard', 'waste', 'foundation', 'column', 'any'),
  number: sometimes(fc.integer({ min: 1, max: 8 })),
  empty: rarely(fc.constant(true)),
  showing: rarely(card),
  cards: rarely(fc.integer({ min: 1, max: 4 })),
});
const orUnclear = (...values) =>
  fc.oneof(...values.map((arbitrary) => ({ arbitrary, weight: 8 })), kind('unclear'));
const phrase = fc.record({
  card: sometimes(orUnclear(card, card, kind('it'))),
  from: rarely(orUnclear(pile)),
  to: rarely(orUnclear(pile, card)),
});
const discard = fc.record({ card, to: fc.constant({ kind: 'pile', pile: 'discard' }) });

const query = fc.oneof(
  fc.record({
    about: fc.constantFrom('table', 'mine', 'tops', 'face-down', 'score', 'moves', 'game', 'coming'),
  }),
  about('pile', { pile: orUnclear(pile), detail: sometimes(fc.constantFrom('count', 'cards')) }),
  about('opponent', { seat: sometimes(fc.integer({ min: 1, max: 3 })), pile: sometimes(pile) }),
  about('where', { card: orUnclear(card, kind('it')) }),
  about('under', { card: orUnclear(card, kind('it')), seat: sometimes(fc.integer({ min: 1, max: 3 })) }),
  about('goes-on', { target: orUnclear(card, pile, kind('it')) }),
  about('fits', { phrase }),
);

/** Any command that keeps to one deal and does not look at hidden cards. */
export const commands = fc.oneof(
  {
    arbitrary: kind('move', {
      phrases: fc.array(fc.oneof(phrase, discard), { minLength: 1, maxLength: 2 }),
      sequel: rarely(fc.constantFrom('keep-going', 'draw', 'draw-until')),
    }),
    weight: 6,
  },
  { arbitrary: kind('name', { name: orUnclear(card, pile) }), weight: 4 },
  { arbitrary: kind('ask', { query }), weight: 4 },
  {
    arbitrary: fc.record({
      kind: fc.constantFrom('draw', 'recycle', 'draw-until', 'all-up', 'keep-going', 'finish'),
    }),
    weight: 2,
  },
  {
    arbitrary: fc.record({
      kind: fc.constantFrom('place', 'explain', 'help', 'repeat', 'resume', 'no', 'think', 'not-understood'),
    }),
    weight: 2,
  },
  kind('draw-until', { card }),
  kind('run', { first: orUnclear(card), last: orUnclear(card), to: rarely(pile) }),
  kind('mistake', { meant: sometimes(kind('name', { name: card })) }),
  kind('discard-number', { card: orUnclear(card) }),
  kind('select', { phrase: sometimes(phrase) }),
  kind('browse', { by: fc.constantFrom('card', 'group'), step: fc.constantFrom(1, -1) }),
  kind('go-to', { pile: orUnclear(pile) }),
  kind('tap', { spot: fc.record({ pile, card: sometimes(card) }) }),
  kind('history', { span: fc.constantFrom('last', 'few', 'opponents') }),
  kind('set', {
    change: fc.record({
      detail: fc.constantFrom('brief', 'normal', 'full'),
      safeUp: fc.boolean(),
      pickAndPlace: fc.boolean(),
    }),
  }),
);
