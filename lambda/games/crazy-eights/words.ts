import { DRAW_UNTIL, handGame, SHEDDING, SWITCHING, variant } from '../../hearing/hands/words.ts';
import type { Vocabulary } from '../../hearing/vocabulary.ts';
import { SUIT } from '../../hearing/words.ts';

export const WORDS: Vocabulary = handGame({
  game: 'crazy-eights',
  spellings: [['crazy-eights', "crazy (eights|eight ['s]|8s|ates|aids|ate|hates|aides)"]],
  clues: '<the> crazy|<^|the|that|play> eights',
  whereFree: (choosing) => (choosing ? [['crazy-eights', '<^|play|of> eights $']] : []),
  ownSpellings: [
    SWITCHING,
    ['eight', `crazy eight {of ${SUIT}|[and] (make|change|switch|call)}`],
    ['eight make it', `^(wild [card]|crazy eight) {${SUIT} $}`],
    ['eight', '<my|<!is> a|the> (crazy eight|crazy one|wild [card|eight])|<^|play> wild [card]'],
  ],
  variants: [...DRAW_UNTIL, variant('actionCards', '(action|special|power) cards|actions')],
  rules: SHEDDING,
  samples: {
    orders: [`play the eight [of ${SUIT}] [and] make it ${SUIT}`],
    others: [
      `(play|start|teach me|how do i play) crazy eights|crazy eights (for (two|four|five) players|with action cards)
        |(make it|change it to) ${SUIT}|what suit is it|what's the top card|pick up|i can't go`,
    ],
  },
});
