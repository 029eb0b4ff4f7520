// Trumpet, a toy made by the recipe in docs/architecture.md: four tricks against Mouse, who leads the first.

import * as v from 'valibot';
import { PACK, rankOf, suitOf } from '../../../lambda/engine/cards.ts';
import { COUNT, PACK_LETTERS } from '../../../lambda/engine/codec.ts';
import { shuffled } from '../../../lambda/engine/random.ts';
import { plainGame } from '../../../lambda/plain/game.ts';
import { pileName } from '../../../lambda/play/names.ts';
import { faceOf } from '../../../lambda/screen/piles.ts';
import { cardWords, SUIT_WORDS, seatName } from '../../../lambda/speech/words.ts';

const [HAND, WASTE] = [pileName('hand'), pileName('waste')];

const isOver = ({ hands }) => hands.flat().length === 0;
const view = ({ turn, hands, played, tricks }, seat) => ({
  turn: turn ^ seat,
  hands: [hands[seat], hands[1 - seat].map(() => null)],
  played,
  tricks: [tricks[seat], tricks[1 - seat]],
});
const ledIn = ({ played }) => (played.length % 2 === 1 ? played.at(-1) : undefined);

function legalMoves(seen) {
  if (seen.turn !== 0) return [];
  const following = seen.hands[0].filter((card) => ledIn(seen) && suitOf(card) === suitOf(ledIn(seen)));
  return following.length > 0 ? following : seen.hands[0];
}

function apply(table, card, seat) {
  if (!legalMoves(view(table, seat)).includes(card)) return { refused: { cause: 'not-playable' } };
  const led = ledIn(table);
  const takes = led && suitOf(card) === suitOf(led) && rankOf(card) > rankOf(led);
  const turn = takes ? seat : 1 - seat;
  return {
    table: {
      turn,
      hands: table.hands.map((hand) => hand.filter((each) => each !== card)),
      played: [...table.played, card],
      tricks: led ? table.tricks.with(turn, table.tricks[turn] + 1) : table.tricks,
    },
    events: [{ seat, card }],
  };
}

export const toy = plainGame({
  id: 'trumpet',
  name: 'Trumpet',
  rules: {
    toAct: (table) => (isOver(table) ? [] : [table.turn]),
    seats: () => 2,
    view,
    legalMoves,
    apply,
    seen: (events, viewer) => events.map(({ seat, card }) => ({ seat: seat ^ viewer, card })),
    isOver,
    formatMove: (card) => `${card} waste`,
  },
  bot: { ms: 1, choose: (seen) => legalMoves(seen).slice(0, 1) },
  choiceParts: [],
  choose: () => ({}),
  optionsOf: () => ({}),
  deal(_, seed) {
    const pack = shuffled(PACK, seed);
    return { turn: 1, hands: [pack.slice(0, 4), pack.slice(4, 8)], played: [], tricks: [0, 0] };
  },
  result: (seen) => (isOver(seen) ? { won: seen.tricks[0] > 2, score: seen.tricks[0] } : null),

  parts: (card) => ({ card, from: HAND, to: WASTE }),
  zones: ({ hands, played }) => [
    { name: 'Mouse', seat: 1, cards: hands[1] },
    { name: 'Waste', pile: WASTE, cards: played },
    { name: 'Hand', pile: HAND, cards: hands[0] },
  ],
  tell: ({ seat, card }) => `${seatName(seat)} played the ${cardWords(card)}`,
  whyNot: (_, seen) => `you must follow ${SUIT_WORDS[suitOf(ledIn(seen))]}`,

  codec: {
    options: v.object({}),
    table: v.object({
      turn: COUNT,
      hands: v.array(PACK_LETTERS.pile),
      played: PACK_LETTERS.pile,
      tricks: v.array(COUNT),
    }),
    writeTable: (table) => ({
      ...table,
      hands: table.hands.map(PACK_LETTERS.write),
      played: PACK_LETTERS.write(table.played),
    }),
    writeMove: (card) => card,
    readMove: (code) => PACK.find((card) => card === code) ?? null,
  },
  words: { game: 'trumpet', spellings: [], options: [], rules: [], samples: { orders: [], others: [] } },
  manual: {
    about: () => 'Trumpet is four tricks against Mouse.',
    menu: 'For Trumpet, say play Trumpet.',
    rules: {
      turn: { title: 'a trick', text: () => 'Follow suit if you can. The higher card of that suit wins.' },
    },
    tips: { lead: { title: 'leading', text: () => 'Lead your highest card.' } },
    terms: {},
    examples: {},
  },
  tile: { about: 'Four tricks', faces: ['2S', '3H', '4C'].map(faceOf) },
  options: [],
});
