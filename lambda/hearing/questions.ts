// Questions about the table: given which kind was asked, the card, pile or opponent that it is about.

import { ACE } from '../engine/cards.ts';
import type { Command, Query, Topic } from '../play/command.ts';
import { type CardName, IT, isPile, type PileKind, type PileName, pileName } from '../play/names.ts';
import { readNumber } from '../speech/numbers.ts';
import { movesIn, phrasesOf } from './moves.ts';
import { type Mention, mentionsIn, numberOf } from './names.ts';
import { has, once, type Pattern, replace, stretches, type Text, textOf, wordsOf } from './patterns.ts';
import { LAST_COLUMN } from './steps.ts';
import { alone, guessed, type Rule } from './vocabulary.ts';
import { NUMBER } from './words.ts';

const ASKS = `what|which|where~|how|read|tell|list|show|describe|remind|check|(is|are) there
  |(do|have|can|should) i`;
const SEATS: readonly Pattern[] = [
  'mouse|mouses|first opponent|player two',
  'fox|foxes|second opponent|player three',
  'badger|badgers|third opponent|player four',
  'otter|otters|fourth opponent|player five',
];

/** The pile that a question is about when it names none. The first also outranks a name: "the card I drew from the deck". */
const IMPLIED: readonly (readonly [Pattern, PileName])[] = [
  [
    `<!can|before|if> (did i|i) [last] (draw|drew|flip|flipped|turn|turned|get $)|(turned|flipped) (up|over)
      |the (top card|three cards) $|card came|face up (card from|next to)`,
    pileName('waste'),
  ],
  ['discarded|throw~|threw', pileName('discard')],
  ['<!face|turned> up|home|suits|aces', pileName('foundation')],
  ['middle|centre|center|need~', pileName('build')],
  ['left|remain~|to go|draw|get rid of|seen|pass~|skip~', pileName('stock')],
];

export function ask(query: Query): Command {
  return { kind: 'ask', query };
}

export function seatIn(text: Text): { seat?: number } {
  const seat = SEATS.findLastIndex((name) => has(text, name));
  return seat < 0 ? {} : { seat: seat + 1 };
}

let lastNamed: { text: Text; named: Mention[] } | undefined;

/** What is named after the last question word comes first, since talk before it may name other things. */
function namedIn(text: Text): Mention[] {
  if (lastNamed?.text === text) return lastNamed.named;
  const plain = replace(
    replace(text, 'your|his|her|their', 'my'),
    `<player> ${NUMBER}|<all> (four|seven)|<there|which|where is|the _> one {$|i|anywhere|about|around|showing}|<which|what> ones`,
    'x',
  );
  const from = stretches(plain, `(${ASKS}) {_ _}`).at(-1)?.start;
  const named = [...(from ? mentionsIn(textOf(wordsOf(plain).slice(from))) : []), ...mentionsIn(plain)];
  lastNamed = { text, named };
  return named;
}

function cardIn(text: Text): CardName | undefined {
  return namedIn(text).find(({ name }) => name.kind === 'card')?.name as CardName | undefined;
}

/** "What's on three" is about a pile, and "how far are the hearts" about a foundation. */
function pileIn(text: Text): PileName | undefined {
  const names = namedIn(text);
  const piles = names.flatMap(({ name }) => (isPile(name) ? name : []));
  const card = cardIn(text);
  if (card?.suit && !card.rank) return { ...pileName('foundation'), suit: card.suit };
  const [, implied] = IMPLIED.find(([pattern]) => has(text, pattern)) ?? [];
  const named = piles.find(({ pile, number, empty }) => pile !== 'any' || number || empty);
  if (implied?.pile === 'waste') return implied;
  const number = has(text, `(in|on|read|check) [number] ${NUMBER} $`) && numberOf(card);
  return named ?? (number && number <= LAST_COLUMN ? pileName('any', number - 1) : (implied ?? piles[0]));
}

function aboutPile(text: Text, detail?: 'count' | 'cards', named = pileIn(text)): Command {
  const card = cardIn(text);
  if (!named && card) return ask({ about: 'where', card });
  if (!named)
    return ask({ about: has(text, 'top~|face up|showing|end|see|exposed|free|open') ? 'tops' : 'mine' });
  const pile =
    has(text, 'empty|free|open') && !named.number && isPile(named, 'column', 'build')
      ? { ...named, empty: true as const }
      : named;
  return ask({ about: 'pile', pile, ...(detail && pile.pile !== 'hand' && { detail }) });
}

function aboutOpponent(text: Text): Command {
  const pile = namedIn(
    replace(replace(text, '<many cards _ _> holding', 'hand'), 'throw~|threw|discarded', 'discard'),
  ).find(({ name }) => isPile(name) && name.pile !== 'build' && (name.pile !== 'any' || name.number))?.name as
    | PileName
    | undefined;
  const isEvery =
    pile?.pile === 'discard' && has(text, 'all|every~|each|whole|full|under~|buried|by (card|one)');
  return ask({
    about: 'opponent',
    ...seatIn(text),
    ...(pile && { pile }),
    ...(isEvery && { detail: 'cards' }),
  });
}

function under(text: Text): Command {
  const card = cardIn(text);
  const seat = has(text, 'opponent~|computer~|your|his|her|their')
    ? { seat: 1, ...seatIn(text) }
    : seatIn(text);
  return (card && !has(text, once`(in|on|read|check) [number] ${NUMBER} $`)) || !pileIn(text)
    ? ask({ about: 'under', card: card ?? IT, ...seat })
    : aboutPile(text, 'cards');
}

function goesOn(text: Text): Command {
  const [card, pile] = [cardIn(text), pileIn(text)];
  const target = has(text, '(for|to|from|playing) my stock')
    ? pileName('stock')
    : card?.rank && !(card.rank === ACE && pile)
      ? card
      : pile;
  return ask({ about: 'goes-on', target: target ?? (has(text, 'it|that') ? IT : pileName('build')) });
}

export const ASKS_ADVICE = `<!where|which> (should|shall|ought)|wise|worth|smart|recommend|(good|bad) (idea|move)
  |(best|better) to`;

/** A place that is named apart from its card: "will build two take a ten?" */
function placeIn(text: Text): PileName | undefined {
  const place = mentionsIn(text).find(({ name }) => isPile(name, 'build', 'foundation'))?.name;
  return isPile(place) && (place.number || place.pile !== 'build') ? place : undefined;
}

export function fits(text: Text): Command {
  const phrases = movesIn(text).map(({ steps }) => phrasesOf(steps)[0]);
  const isOfCard = ({ card, from }: (typeof phrases)[number]): boolean =>
    card?.kind === 'card' || (isPile(from) && !isPile(from, 'any', 'build'));
  const { bare: _, ...phrase } = phrases.findLast(({ card }) => card?.kind === 'card') ??
    phrases.findLast(isOfCard) ??
    phrases.findLast(({ card }) => card) ?? { card: cardIn(text) ?? IT };
  const to = phrase.to ?? (phrase.card === IT || phrase.from ? undefined : placeIn(text));
  const advice = has(text, ASKS_ADVICE) && ({ advice: true } as const);
  return phrase.card === IT && !has(text, 'it|that|this')
    ? aboutPile(text)
    : ask({ about: 'fits', phrase: { ...phrase, ...(to && { to }) }, ...advice });
}

const TOPICS: readonly Topic[] = ['table', 'mine', 'tops', 'face-down', 'coming', 'score', 'game', 'moves'];

function numberedPile(text: Text): Command {
  const [kind, number] = wordsOf(text).slice(-2);
  return ask({ about: 'pile', pile: pileName(kind as PileKind, readNumber(number) - 1) });
}

export const QUESTIONS: readonly Rule[] = [
  // The commonest questions spare a cold start the network.
  alone(numberedPile, `(what is (in|on)|read) (column|build|discard) ${NUMBER}`),
  alone(ask({ about: 'moves' }), 'what can i play'),
  alone(ask({ about: 'score' }), 'what is the score'),
  alone(ask({ about: 'table' }), 'read the table'),
  ...TOPICS.map((about) => guessed(`ask ${about}`, ask({ about }))),
  guessed('ask in-force', ask({ about: 'in-force' })),
  guessed('ask pile', aboutPile),
  guessed('ask pile count', (text) => aboutPile(text, 'count')),
  guessed('ask pile cards', (text) => aboutPile(text, 'cards')),
  guessed('ask hand', ask({ about: 'pile', pile: pileName('hand') })),
  guessed('ask stock count', (text) =>
    aboutPile(text, 'count', pileName(has(text, 'deck|draw') ? 'deck' : 'stock')),
  ),
  guessed('ask opponent', aboutOpponent),
  guessed('ask where', (text) => ask({ about: 'where', card: cardIn(text) ?? IT })),
  guessed('ask under', under),
  guessed('ask goes-on', goesOn),
  guessed('ask fits', fits),
  guessed('history last', { kind: 'history', span: 'last' }),
  guessed('history few', { kind: 'history', span: 'few' }),
  guessed('history opponents', (text) => ({ kind: 'history', span: 'opponents', ...seatIn(text) })),
];
