// The words that all games of hands share. Each such game adds only its names, its variants and its own words.

import type { Command, GameChoice } from '../../play/command.ts';
import { type Call, IT, pileName } from '../../play/names.ts';
import { readNumber } from '../../speech/numbers.ts';
import { DRAW_RULES } from '../drawing.ts';
import { has, type Pattern } from '../patterns.ts';
import { ask } from '../questions.ts';
import { alone, guessed, type Option, order, type Rule, type Vocabulary } from '../vocabulary.ts';
import { FACE, NUMBER, ORDINAL, type Spellings, SUIT } from '../words.ts';
import { playsIn, playVariants } from './plays.ts';
import { handQuestions, nth, ownCards } from './questions.ts';

const TURKISH_FACE = '(vale|valesi|kiz|kizi|papaz|papazi|as|asi)';
const TURKISH_SUIT = '(maca|kupa|karo|sinek)';

/** A sound that is also an English word is a card's only beside the rest of a card's name, or alone. */
function near(sounds: Pattern): Pattern {
  return `<${SUIT}|of|trumps [is|are]|make it|${NUMBER}|lowest|highest> (${sounds})
    |(${sounds}) {of ${SUIT}|${NUMBER}|${FACE}|${TURKISH_FACE}|(is|are) trumps}|<^|play [the|a|my]> (${sounds}) $`;
}

const SPELLINGS: Spellings = [
  [
    'trumps',
    `trump|ruff|overtrump|<i (am|will be)> (trumping|ruffing|cutting)|koz|kos|coz {$|${SUIT}|${TURKISH_SUIT}}|<what is [the]|lowest|highest|my|a> (coz|cos|cause|cause is)|^(cause|cos) {_ $}`,
  ],
  ['instead of', `<${SUIT}|${FACE}|${NUMBER}> in for {the|my}`],
  ['spades', `maca|matcha|macha|${near('mocha|masha|macho|matter')}`],
  ['hearts', `kupa|koopa|coupa|${near('cooper|cuppa|copa')}`],
  ['diamonds', `karo|caro|carrow|${near('cairo|carol|carro')}`],
  ['clubs', `sinek|sinnek|${near('cynic|scenic')}`],
  ['jack', `vale|valesi|${near('valley|volley|wally|veil')}`],
  ['queen', `kiz|kizi|kuz|${near('kiss|keys|kids')}`],
  ['king', `papaz|papazi|${near("papas|pappas|papa 's|papa is")}`],
  ['ace', `<${SUIT}> (as|asi) $|(as|<!the> one) {of ${SUIT}}`],
  ['a', `<!the|that|this|only|${SUIT}> one {${SUIT}}`],
  ['bid', `<^|i|i will|to|us> (bit|bed|bet|big) {${NUMBER} $|(to|too|for) $}`],
  ['lead', '<^|i will|to|us> (leed|lied|led) {the|a|my|low|high}'],
  ['pass', '^(past|pas|paz|parse) {$|the|my}'],
  ['high', '<^|play|go> hi $'],
  ['low', '<^|play|go> (lo|law) $'],
  ['tricks', 'trix|books'],
  ['', '<_> of (the|them|those) two $'],
  ['hold onto', 'hold on to'],
  ['play my lowest trumps', '^trumps [it] low $'],
  ['play my highest trumps', '^trumps [it] high $'],
];

const RANK = '(ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)';
/** For the games' own samples. */
export const SUITED = `${RANK} of ${SUIT}`;

const SAMPLES: Vocabulary['samples'] = {
  orders: [`(play|lead|throw) (the ${SUITED}|the ${RANK}|my (lowest|highest) (club|spade|heart|diamond))`],
  others: [
    `${SUITED}|${RANK}|low|high|(lowest|highest) (club|spade|heart|diamond|trump)|pass|keep it|next deal
      |(maca|kupa|karo|sinek) [vale|kiz|papaz]`,
    `(read|what are) my (hand|${SUIT}|trumps)|which ${SUIT} (have gone|are left)|what was (led|the last trick)
      |has the ${SUITED} been played|how many (cards|tricks|points) (do i have|does (mouse|fox|badger|otter) have)
      |who is out of ${SUIT}|which rules are we playing|what games are there`,
  ],
};

/** Where a suit can be named, this is no change of game. */
export const SWITCHING: Spellings[number] = ['change', 'switch {[over|back] to hearts}'];

/** The rules of a game in which cards are drawn, and a wild card names a suit. */
export const SHEDDING: readonly Rule[] = [
  alone({ kind: 'move', phrases: [{ card: IT }] }, 'play'),
  alone('draw', 'pick up'),
  order(
    'draw',
    `(pick up|pickup|pick (them|one) up|pick) [a card|one|another [one|card]|${NUMBER} [cards]|(the|my) (${NUMBER} [cards] {!of}|cards|penalty)] [from the (stock|deck)|again]
      |(take|draw|accept|eat) ((the|my) (penalty|punishment|cards|hit)|(the|my) ${NUMBER} cards|${NUMBER} cards|one {$})|draw (the|my) ${NUMBER}|go fish|(draw|take) them {$}|(give|deal) me (one|the cards) {$}|<i am> (drawing|picking up) {$}`,
  ),
  ...DRAW_RULES,
];

/** The rules of a game of tricks. */
export const TRICKS: readonly Rule[] = [
  order(
    'finish',
    `(skip|finish|fast forward [through]|play out|claim) (the (rest|remaining|last [few]|other)) [tricks|cards|of the (tricks|hand|deal)]
      |skip (to the (end|score~)|them|the tricks|ahead)|play (it|them|the (hand|deal)) out|finish (the|this) (hand|deal)`,
  ),
  guessed('finish'),
];

const WITHOUT = '(no|without|none of [those]|turn off|switch off|disable|do not (use|want|allow)|drop|skip)';
const WITH = '(with|turn on|switch on|enable|allow|use|using|add)';

/** A rule that is on or off: "with partners", "no passing", "action cards off". */
export function variant(key: string, name: Pattern, isOn = true): Option {
  return [
    `[${WITH}|${WITHOUT}] [the|a|any] (${name}) [rule|variant|option|allowed] [on|off]`,
    (phrase): GameChoice => ({
      rules: { [key]: has(` ${phrase}`, `^${WITHOUT}|<!tak~ _ [_]> off $`) !== isOn },
    }),
  ];
}

export const DRAW_UNTIL = [
  variant('drawUntil', '(draw|drawing) until [(you|i|we) can] (play|go|playable)'),
  variant('drawUntil', '<with|and> draw one card', false),
];
export const PARTNERS = [
  variant('partners', 'partners|partner|partnership~|[in|as] (teams|pairs)|team|esli|eshli'),
  variant(
    'partners',
    '(each|all|everyone) alone|every _ for (himself|themselves)|singles|solo|cutthroat',
    false,
  ),
];

function move(call: Call): Command {
  return { kind: 'move', phrases: [{ call }] };
}

/** A move that names no card, and so may be said in any words. */
function called(topic: string, call: Call, say: Pattern): Rule[] {
  return [order(move(call), say, topic), guessed(topic, move(call))];
}

interface HandGame
  extends Pick<Vocabulary, 'game' | 'word' | 'spellings' | 'whereFree' | 'clues' | 'variants'> {
  /** Those that hold only while this game is being played. */
  readonly ownSpellings?: Spellings;
  readonly rules: readonly Rule[];
  readonly samples: Vocabulary['samples'];
}

export function handGame({ ownSpellings = [], rules, samples, ...game }: HandGame): Vocabulary {
  return {
    ...game,
    options: [],
    rules: [],
    hands: (isOver) => ({
      spellings: [...SPELLINGS, ...ownSpellings],
      movesIn: playsIn,
      variants: playVariants,
      rules: [
        alone('resume', 'play on|where were we'),
        alone({ kind: 'move', phrases: [{ card: IT }] }, 'put it down'),
        ...(isOver ? [alone('next-round', 'deal [the cards|them|again]')] : []),
        alone(
          { kind: 'name', name: pileName('waste') },
          '[on|onto|to] the (pile|discard pile)|(on|onto) the table',
        ),
        alone(ask({ about: 'deal', topic: 'turn' }), 'whose (turn|go) [is it]'),
        alone(ownCards, `my (${SUIT}|trumps)`),
        alone('draw', 'draw [a card]'),
        alone(nth, `[the] ${ORDINAL} [one|card]`),
        alone((text) => move({ verb: 'bid', tricks: readNumber(text.trim()) }), '14|15|16|17|18|19|20'),
        order('next-round', 'deal the next [one]'),
        ...called(
          'pass',
          { verb: 'pass' },
          'pass|^not me $|no bid|i can not (go|play)|knock|fold|(skip|end) my (turn|go)',
        ),
        ...called('keep', { verb: 'keep' }, 'keep [it|that [one]]'),
        ...called('raise', { verb: 'bid', tricks: 'least' }, 'raise|one higher'),
        order(
          { kind: 'move', phrases: [{ card: { kind: 'card', end: 'low', ducks: true } }] },
          'duck [it]|(go|stay|get) under [it]',
        ),
        alone({ kind: 'name', name: { kind: 'card', count: 2 } }, 'both [of them]'),
        alone(move({ verb: 'keep' }), '(clear|reset) (my|the) (choice~|selection)'),
        alone(move({ verb: 'pass' }), 'i (will not bid|am not bidding) [this time]'),
        ...rules,
        ...handQuestions(isOver),
      ],
    }),
    samples: {
      orders: [...SAMPLES.orders, ...samples.orders],
      others: [...SAMPLES.others, ...samples.others],
    },
  };
}
