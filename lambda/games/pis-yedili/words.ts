import { DRAW_UNTIL, handGame, SHEDDING, SWITCHING, variant } from '../../hearing/hands/words.ts';
import { order, type Vocabulary } from '../../hearing/vocabulary.ts';
import { SUIT } from '../../hearing/words.ts';

export const WORDS: Vocabulary = handGame({
  game: 'pis-yedili',
  spellings: [
    [
      'pis-yedili',
      `dirty (seven ['s]|sevens|7s)|[pis|piss|peace|piece|peas|pees|p] (yedili|yedeli|yadili|yedilli|yedi (li|lee)|(yeah|yes|ya|yay) (dilly|daily|deli))`,
    ],
  ],
  ownSpellings: [
    SWITCHING,
    ['jack make it', `^wild [card] {${SUIT} $}`],
    ['seven', '<my|a|the|another> dirty seven'],
    ['jack', '<my|<!is> a|the|^|play> wild [card|jack]'],
  ],
  variants: [
    ...DRAW_UNTIL,
    variant('jackOnJack', '(jack|jacks) [go|can go] on [a] (jack|jacks)'),
    [
      '[with] [a] (seven|sevens) [only] (cost~|draw~|[is|are] worth) [only] (two|three) [cards]',
      (phrase) => ({ rules: { sevenCosts: phrase.includes('two') ? 2 : 3 } }),
    ],
  ],
  // A run of sevens costs a multiple of three.
  rules: [order('draw', 'take (the|my) (three|six|nine|twelve) $'), ...SHEDDING],
  samples: {
    orders: [`play the jack [of ${SUIT}] [and] make it ${SUIT}`],
    others: [
      `(play|start|teach me|how do i play) dirty seven|play pis yedili|dirty seven (to fifty one|with jack on jack)
        |take the cards|what does (a seven|an eight|a ten|an ace) do`,
    ],
  },
});
