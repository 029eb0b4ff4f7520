// Questions in a game of hands: given which kind was asked, the card or seat that it is about.

import type { Command, DealQuery, DealTopic } from '../../play/command.ts';
import { type CardName, IT, type MovePhrase, pileName } from '../../play/names.ts';
import { ORDINALS } from '../../speech/numbers.ts';
import { said } from '../names.ts';
import { has, once, replace, type Text } from '../patterns.ts';
import { ASKS_ADVICE, ask, seatIn } from '../questions.ts';
import { alone, cue, guessed, type Rule } from '../vocabulary.ts';
import { DIGITS, FACE, NUMBER, PERSON_NAME, SUIT } from '../words.ts';
import { heldIn } from './cards.ts';
import { playsIn } from './plays.ts';

/** The last card that is named, since talk before the question may name others. "All" and "highest" narrow nothing. */
function cardIn(text: Text): CardName | undefined {
  const names = heldIn(replace(text, '<!the> one|ones|<the|which|this|that|last> one {!of}', 'x')).map(
    (name): CardName => said({ ...name, count: undefined, end: undefined }),
  );
  const card = names.findLast((name) => Object.keys(name).length > 1);
  return card && has(text, once`the ${FACE} {!of|${SUIT}}`) ? { ...card, definite: true } : card;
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
  worth: ['seat'],
  reckoning: ['seat'],
};

function aboutDeal(topic: DealTopic, text: Text): Command {
  const parts = NARROWED[topic];
  const card = parts.includes('card') ? cardIn(text) : undefined;
  const seat = parts.includes('seat') && !has(text, 'as trumps') && whose(text);
  return ask({ about: 'deal', topic, ...(card && { card }), ...seat, ...partIn(topic, text) });
}

function partIn(topic: DealTopic, text: Text): Pick<DealQuery, 'part'> {
  if (topic === 'turn' && has(text, 'dealt|dealer|dealing|deals|whose deal')) return { part: 'dealer' };
  if (topic === 'taken' && has(text, 'moon|shoot~')) return { part: 'moon' };
  return topic === 'contract' && has(text, 'trumps|suit') ? { part: 'trumps' } : {};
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

export function fits(text: Text): Command {
  const phrases = playsIn(text).map(({ steps }) => steps[0].phrase);
  const isDraw = has(text, 'draw|drawing|pick up|picking up|take (a card|the (cards|penalty))');
  const verb = isDraw ? 'draw' : has(text, 'pass~') && 'pass';
  const named =
    phrases.findLast(({ card, call }) => card !== IT && (!call || Object.keys(call).length > 1)) ??
    phrases.findLast(({ call }) => call);
  const phrase: MovePhrase = verb && (isDraw || !named) ? { call: { verb } } : (named ?? { card: IT });
  return ask({ about: 'fits', phrase, ...(has(text, ASKS_ADVICE) && { advice: true }) });
}

const PLAYER = `(${PERSON_NAME}|my partner|anyone|anybody|everyone|everybody|they|the others|he|she)`;
/** "Twenty one" has been parted into two numbers by now. */
const LARGE = `(${DIGITS}|${NUMBER} ${NUMBER})`;
const SCORE = `[minus] (${LARGE}|${NUMBER}|zero|nothing|so (many|much|few)|that [many|score]|those|my score) [points]`;

export function handQuestions(isOver: boolean): Rule[] {
  const about = (topic: DealTopic) => (text: Text) => aboutDeal(topic, text);
  return [
    cue(
      about('voids'),
      `(what|which|who|has|did) * (draw|drew|drawn|drawing) on {$|so far|last|before|earlier|anything}
        |(is|are) ${PLAYER} (out of|void in|missing) (anything|something|(a|any) suit~)|what [suit~] (is|are) ${PLAYER} (out of|void in)`,
    ),
    cue(
      about('worth'),
      `(how many|what) points (am i holding|[do i have|have i [got]|are [there]] [left] in my hand|do i hold)
        |(what|how much) (is|are|was|were) (my|${PERSON_NAME} 's) (hand|cards) worth|(what|how much) (does|do) my (hand|cards) (count|add up|come to)
        |^[what is] [the] value of my hand|what [cards] (did|was|were) (${PLAYER}|i) ([still] (have|hold|holding) (left|at the end)|(left|caught|stuck) (with|holding))`,
    ),
    cue(
      about('reckoning'),
      `(how|why) (did|have|has) (i|we|${PLAYER}) (get|got|score|scored|lose|lost|end up with) (${SCORE}|[any] points) $
        |^why [minus] ${isOver ? `(${LARGE}|${NUMBER})` : LARGE} [points] $|where did * points come from
        |(explain|break down) (the|my|that) score~ $|how (was|were) (that|the|my|those) [deal|score~|points] (scored|worked out|counted)`,
    ),
    cue(
      about('taken'),
      `(can|could) (${PLAYER}|someone|somebody|i) [still] shoot {$|the moon}|who (can|could|is) [still] shoot~
        |is (${PLAYER}|someone|somebody) (shooting|(going|trying) (for|to shoot) the moon)|is (a|the) moon [still] (possible|on)`,
    ),
    alone(about('taken'), 'how many [more] [tricks] do (we|i) [still] need'),
    ...(isOver
      ? [alone(about('worth'), `what did ${PLAYER} have`)]
      : [alone(about('last-trick'), 'who won'), alone('explain', `why ${NUMBER}`)]),
    ...(Object.keys(NARROWED) as DealTopic[]).map((topic) => guessed(`ask ${topic}`, about(topic))),
    guessed('ask where', ownCards),
    guessed('ask fits', fits),
    guessed('ask pile', about('trick')),
    guessed('ask hand', ask({ about: 'mine' })),
    guessed('ask pile count', ask({ about: 'pile', pile: pileName('waste'), detail: 'count' })),
    guessed('ask stock count', ask({ about: 'pile', pile: pileName('stock'), detail: 'count' })),
    guessed('ask goes-on', ask({ about: 'moves' })),
  ];
}
