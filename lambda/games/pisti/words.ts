import { handGame, PARTNERS } from '../../hearing/hands/words.ts';
import type { Vocabulary } from '../../hearing/vocabulary.ts';

export const WORDS: Vocabulary = handGame({
  game: 'pisti',
  spellings: [
    [
      'pisti',
      `pishti|pishty|peeshti|peeshty|pishtee|pisty|pistey|pishpirik|pispirik|(pish|peesh|peach|pitch|piece|peace) (tea|tee|t|ti)
        |<play|of|start|new|teach me> (fish (tea|tee)|pasty|pesty|pishy)`,
    ],
  ],
  ownSpellings: [
    ['ten of diamonds', '(good|big) ten [of diamonds] {!of}'],
    ['two of clubs', '(good|little) two [of clubs] {!of}'],
  ],
  variants: PARTNERS,
  rules: [],
  samples: {
    orders: ['take (it|the pile) with (the|my) (jack|seven|ace|ten)'],
    others: [
      `(play|start|teach me|how do i play) (pishti|peesh tea)|pishti (for four players [each alone]|to fifty one)
        |what is a pishti|how many cards are in the pile|what have i captured`,
    ],
  },
});
