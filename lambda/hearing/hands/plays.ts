// A move in a game of hands: a card to play, cards to pass, a bid or a suit. The grammar knows only the plain
// ways to say each. For the rest, every card that is named is offered in every use, and the network chooses.

import type { Command } from '../../play/command.ts';
import { type Call, type CardName, IT, type MovePhrase } from '../../play/names.ts';
import { readNumber } from '../../speech/numbers.ts';
import { type Moves, moveReading } from '../moves.ts';
import { said } from '../names.ts';
import { Cursor, once, type Text } from '../patterns.ts';
import type { Reading } from '../readings.ts';
import { type Step, stepOf } from '../steps.ts';
import { oneCard, pairsOf, readingsBy } from '../variants.ts';
import { verbAt } from '../verbs.ts';
import { NUMBER, SUIT } from '../words.ts';
import { heldListAt, suitAt } from './cards.ts';

type Play = Pick<Step, 'phrase' | 'verb' | 'article'>;
type PlayReader = (cursor: Cursor) => Play | undefined | false | '';

const SWITCH = `(make|change|switch|turn|set) [it|that|[the] (suit|suits|trumps)] [over|back] [to|into]
  |(call|name|declare) [it]`;

function calling(call: Call): Play {
  return { phrase: { call: said(call) }, verb: 'play' };
}

function cardsAt(cursor: Cursor): CardName[] | undefined {
  const list = heldListAt(cursor, true);
  return list.length > 0 ? list.map(({ name }) => name) : undefined;
}

const bid: PlayReader = (cursor) => {
  const verb = cursor.take('(bid|bidding|raise) [it|you|the bid|my bid] [up] [to|of|is] [a|all]');
  const tricks = cursor.take(
    verb ? `{!one (more|higher)} (${NUMBER}|zero|1~) [tricks|${SUIT}]` : `${NUMBER} tricks`,
  );
  if (tricks)
    return {
      ...calling({ verb: 'bid', tricks: readNumber(tricks.split(' ')[0]) }),
      verb: verb ? 'play' : undefined,
    };
  return verb && /^bid( |$)/.test(verb) && calling({ verb: 'bid' });
};

const suit: PlayReader = (cursor) => {
  const named = suitAt(
    cursor,
    once`(${SWITCH}) ${SUIT} [[as|for|the] trumps|the suit]
      |[the|my] (trumps [suit]|[new] suit) [is|are|will be] ${SUIT} {!${NUMBER}|ace|king|queen|jack}
      |${SUIT} (is|are|as|for|will be|to be) [the|my] (trumps|[new] suit)|${SUIT} trumps`,
  );
  return named && calling({ verb: 'suit', suit: named });
};

const passOrKeep: PlayReader = (cursor) => {
  const verb = cursor.choose({ pass: '(pass|passing) [on|over]', keep: 'keep|take back' });
  const cards = verb && cardsAt(cursor);
  return verb && cards && calling({ verb, cards });
};

const play: PlayReader = (cursor) => {
  // "Go with spades" and "go for seven" may as well name trumps or a bid.
  if (cursor.peek(once`(go (with|for)|choose|pick [up]|try) (${SUIT}|${NUMBER}) $`)) return undefined;
  const said = verbAt(cursor);
  const verb = said && !['fill', 'make', 'fetch'].includes(said) ? 'play' : undefined;
  if (said && (!verb || cursor.peek('one $'))) return undefined;
  if (
    verb &&
    cursor.take(
      '[the] waste|(that|this|(the|that) new) (one|card)|it|(that|this) $|(the (one|card)|what) [that] (i|you) (drew|got|pulled|picked)',
    )
  )
    return { phrase: { card: IT }, verb };
  const list = heldListAt(cursor);
  if (list.length === 0) return undefined;
  const [{ name, article }] = list;
  if (list.length > 1 || name.count)
    return { phrase: { call: { verb: 'pass', cards: list.map((each) => each.name) } }, article };
  const named = name.rank && suitAt(cursor, once`[and|then] (${SWITCH}) ${SUIT}`);
  return {
    phrase: named ? { card: name, as: { kind: 'card', suit: named } } : { card: name },
    verb,
    article,
  };
};

/** With no verb, a number or a suit may be a card, a bid or trumps, so the table is to say which. */
function commandOf({ phrase, verb }: Step): Command {
  const { card, as } = phrase;
  return card?.kind !== 'card' || verb || as
    ? { kind: 'move', phrases: [phrase] }
    : { kind: 'name', name: card };
}

/** Every move in a text, in the order said. A turn is one move, so there are no chains. */
export function playsIn(text: Text): Moves[] {
  const cursor = new Cursor(text);
  return cursor.all(() => {
    const start = cursor.at;
    let found: Play | undefined;
    for (const read of [bid, suit, passOrKeep, play]) found ??= cursor.attempt(() => read(cursor));
    const step = found && stepOf(found, start, cursor.at);
    return step && { steps: [step], command: commandOf(step) };
  });
}

function cardsIn(text: Text): Step[] {
  const cursor = new Cursor(text);
  const lists = cursor.all(() => {
    const list = heldListAt(cursor).map(({ name, article, start, end }) =>
      stepOf({ phrase: { card: name }, article }, start, end),
    );
    if (list.length > 0) return list;
    return cursor.take('it|waste|(that|this) [one]|drew|drawn|picked')
      ? [stepOf({ phrase: { card: IT } }, cursor.at - 1, cursor.at)]
      : undefined;
  });
  return lists.flat();
}

function passing(cards: readonly Step[], kept?: CardName): MovePhrase {
  return { call: said({ verb: 'pass', cards: cards.map(nameOf), kept: kept && [kept] }) };
}

function nameOf({ phrase }: Step): CardName {
  return phrase.card as CardName;
}

export function playVariants(text: Text): Reading[] {
  const all = cardsIn(text);
  const pairs = pairsOf(all.filter((step) => step.phrase.card !== IT));
  const isPassed = (step: Step): boolean =>
    Boolean(nameOf(step).rank ?? nameOf(step).end ?? nameOf(step).count);
  const isAnyOf = (step: Step): boolean => !isPassed(step) && step.phrase.card !== IT;
  const passed = pairs.filter((pair) => pair.every(isPassed));
  // Pairs are in order, and a card has few, so those that start with the second lie close by.
  const triples = passed.flatMap(([first, second], at) =>
    passed.slice(at, at + 12).flatMap(([one, third]) => (one === second ? [[first, second, third]] : [])),
  );
  return [
    ...all.flatMap((step) => [
      ...(nameOf(step).count ? [] : moveReading('card', [step], () => commandOf(step))),
      ...readingsBy([step], {
        pass: Boolean(nameOf(step).count) && passing([step]),
        // "I have two fives, so lead one."
        single: Boolean(nameOf(step).count) && { card: said({ ...nameOf(step), count: undefined }) },
        suit: nameOf(step).rank === 1 &&
          nameOf(step).suit && { card: { kind: 'card', suit: nameOf(step).suit } },
        // "The feeblest diamond that I have".
        low: isAnyOf(step) && { card: { ...nameOf(step), end: 'low' } },
        high: isAnyOf(step) && { card: { ...nameOf(step), end: 'high' } },
        keep: isPassed(step) && { call: { verb: 'keep', cards: [nameOf(step)] } },
      }),
    ]),
    ...[...passed, ...triples].flatMap((cards) =>
      readingsBy(cards, {
        [`pass ${cards.length}`]: passing(cards),
        keep: cards.length === 2 && { call: { verb: 'keep', cards: cards.map(nameOf) } },
      }),
    ),
    ...pairs.flatMap((pair) => {
      const card = oneCard(...(pair.map(nameOf) as [CardName, CardName]));
      return card ? moveReading('one', pair, () => ({ kind: 'name', name: card }), [{ card }]) : [];
    }),
    ...pairs
      .flatMap((pair) => [pair, pair.toReversed()])
      .flatMap((pair) => {
        const [card, other] = pair.map(nameOf);
        return readingsBy(pair, {
          suit: Boolean(card.rank && !card.count && other.suit && !other.rank) && {
            card,
            as: { kind: 'card', suit: other.suit },
          },
          // "I have two clubs, so play the lower".
          end: Boolean(card.end && !card.suit && !card.rank && !card.count && other.suit) && {
            card: { ...card, suit: other.suit },
          },
          swap: Boolean(card.rank && other.rank) && passing([pair[0]], other),
        });
      }),
  ];
}
