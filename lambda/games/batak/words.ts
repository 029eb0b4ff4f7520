import { fits } from '../../hearing/hands/questions.ts';
import { handGame, PARTNERS, TRICKS, variant } from '../../hearing/hands/words.ts';
import { replace } from '../../hearing/patterns.ts';
import { guessed, type Vocabulary } from '../../hearing/vocabulary.ts';
import { NUMBER, SUIT } from '../../hearing/words.ts';
import { readNumber } from '../../speech/numbers.ts';

/** In a question, this is a bid and no card. */
const BARE_NUMBER = `<!the|my|a|an|that|play|lead|bid|bidding> {!one} ${NUMBER} {!of|${SUIT}}`;

export const WORDS: Vocabulary = handGame({
  game: 'batak',
  spellings: [
    [
      'batak',
      `[ihaleli] (batak|battak|batac|batack|bartok|bartak|baatak|batuk|(ba|bah|bat|but|bar) (tak|tack|tuck|tock|attack|talk {$|with}))
        |<play|of|start|new|teach me> (batik|buttock|attack {$})|turkish spades`,
    ],
  ],
  variants: [
    ...PARTNERS,
    variant('freeTrumps', '(trump|trumps) must be broken', false),
    [
      `{!one} ${NUMBER} (deals|rounds|hands)`,
      (phrase) => ({ length: 'match', rules: { deals: readNumber(phrase.split(' ')[0]) } }),
    ],
    variant(
      'freeTrumps',
      'free (trump|trumps)|(lead|leading) (trump|trumps) [at] (any time|anytime|whenever)|(trump|trumps) [[can|may] be led|led] [at] (any time|anytime)',
    ),
  ],
  ownSpellings: [['trumps', 'cut {it|that|this|with}']],
  rules: [
    ...TRICKS,
    guessed('ask fits', (text) => fits(replace(text, BARE_NUMBER, (number) => `bid ${number}`))),
  ],
  samples: {
    orders: ['bid (five|six|seven|eight|nine|ten|eleven|twelve|thirteen)'],
    others: [
      `(play|start|teach me|how do i play) batak|batak (with partners|for (four|eleven) deals)|no bid|raise
        |${SUIT} are trumps|koz (maca|kupa|karo|sinek)|what (are trumps|is the bid|should i bid)|who is my partner
        |trump it`,
    ],
  },
});
