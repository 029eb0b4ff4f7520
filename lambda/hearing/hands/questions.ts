// Questions in a game of hands: given which kind was asked, the card or seat that it is about.

import type { Command, DealTopic } from '../../play/command.ts';
import { type CardName, IT, pileName } from '../../play/names.ts';
import { ORDINALS } from '../../speech/numbers.ts';
import { said } from '../names.ts';
import { has, replace, type Text } from '../patterns.ts';
import { ASKS_ADVICE, ask, seatIn } from '../questions.ts';
import { guessed, type Rule } from '../vocabulary.ts';
import { heldIn } from './cards.ts';
import { playsIn } from './plays.ts';

/** The last card that is named, since talk before the question may name others. "All" and "highest" narrow nothing. */
function cardIn(text: Text): CardName | undefined {
  const names = heldIn(replace(text, '<!the> one|<the|which|this|that|last> one {!of}', 'x')).map(
    (name): CardName => said({ ...name, count: undefined, end: undefined }),
  );
  return names.findLast((name) => Object.keys(name).length > 1);
}

function whose(text: Text): { seat?: number } {
  if (has(text, '(my|our) partner')) return { seat: 2 };
  const isMine = has(text, '(have|did|do|am) i|i (have|bid|took|won)|my (trick~|point~|bid|captures)');
  return { ...(isMine && { seat: 0 }), ...seatIn(text) };
}

/** What may narrow each question. */
const NARROWED: Readonly<Record<DealTopic, readonly ('card' | 'seat')[]>> = {
  trick: [],
  'last-trick': [],
  taken: ['card', 'seat'],
  counts: ['seat'],
  turn: [],
  contract: ['seat'],
  broken: [],
  passed: [],
  gone: ['card'],
  out: ['card'],
  voids: ['card', 'seat'],
  partner: [],
};

function aboutDeal(topic: DealTopic, text: Text): Command {
  const parts = NARROWED[topic];
  const card = parts.includes('card') ? cardIn(text) : undefined;
  return ask({ about: 'deal', topic, ...(card && { card }), ...(parts.includes('seat') && whose(text)) });
}

export function ownCards(text: Text): Command {
  const card = cardIn(text);
  return ask(card ? { about: 'where', card } : { about: 'mine' });
}

/** "The second one", of cards that were listed. */
export function nth(text: Text): Command {
  const index = ORDINALS.findIndex((each) => has(text, each));
  return { kind: 'name', name: { ...pileName('any', index), nth: true } };
}

function fits(text: Text): Command {
  const phrases = playsIn(text).map(({ steps }) => steps[0].phrase);
  const isDraw = has(text, 'draw|pick up|take a card');
  const phrase = isDraw ? { call: { verb: 'draw' } as const } : (phrases.at(-1) ?? { card: IT });
  return ask({ about: 'fits', phrase, ...(has(text, ASKS_ADVICE) && { advice: true }) });
}

function aboutPile(text: Text): Command {
  if (has(text, 'stock|deck|draw|deal|dealt'))
    return ask({ about: 'pile', pile: pileName('stock'), detail: 'count' });
  if (has(text, 'hand|holding|(have|do) i')) return ask({ about: 'mine' });
  return has(text, 'how|count|size')
    ? ask({ about: 'pile', pile: pileName('waste'), detail: 'count' })
    : aboutDeal('trick', text);
}

export function handQuestions(): Rule[] {
  return [
    ...(Object.keys(NARROWED) as DealTopic[]).map((topic) =>
      guessed(`ask ${topic}`, (text) => aboutDeal(topic, text)),
    ),
    guessed('ask where', ownCards),
    guessed('ask fits', fits),
    guessed('ask pile', aboutPile),
    guessed('ask goes-on', ask({ about: 'moves' })),
  ];
}
