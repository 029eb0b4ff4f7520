import { LEVEL } from '../../hearing/choices.ts';
import { handGame, SUITED, TRICKS, variant } from '../../hearing/hands/words.ts';
import type { Vocabulary } from '../../hearing/vocabulary.ts';
import { DIGITS, FACE, NUMBER } from '../../hearing/words.ts';

/** The game's name is also a suit's, so it has a word of its own. */
const GAME = 'hearts-game';
const RANK = `(${NUMBER}|${FACE})`;

export const WORDS: Vocabulary = handGame({
  game: 'hearts',
  word: GAME,
  clues: '<!of> hearts',
  spellings: [
    [
      GAME,
      `<(game|round|match|rules|hand|deal|room|table) (of|for)|new|quick|${LEVEL}|switch [over|back] to|start|teach (me|us)|learn|resume|continue|about|called|tips (for|on)
        |(how (do|does) _|how to|teach _ to|learn to|never) (play|played)|(win|won|winning|good|records|record|stats|scor~|counted|rules) (at|in|for)|(scor~|points) (work~|worked out) in> hearts {!foundation|pile}
        |<!of> hearts {game|match|room|rules|tutorial|lesson|tips|records|record|stats|[up] (to|until) ${DIGITS}|without|with (no|the jack {!of (spades|hearts|clubs)}|friends|passing)|against|work|scoring}`,
    ],
  ],
  whereFree: (choosing) => [
    [
      GAME,
      choosing
        ? `<^|please|um|uh|okay|yes|maybe|play|playing|open|load|give|try|(us|will) do|have|choose|pick|want|like|love|fancy|some|usual|give me|(bit|spot) of|what is|me in for|put on|about|(switch|change|go|over|back) to|(mood|time|go) for> hearts {!foundation|i think|${RANK}}`
        : `<play|playing|open|try|(change|go|over|back) to|mood for|(bit|spot) of|what is|fancy [some]|about some|(work~|have) in> hearts {!foundation|pile|up|${RANK}}`,
    ],
  ],
  ownSpellings: [['queen of spades', 'black (lady|maria|widow)|<the> (witch|hag)|calamity jane']],
  variants: [
    variant('passing', 'passing|<no|without> pass'),
    variant('jackOfDiamonds', 'jack of diamonds [bonus|[for|worth|is worth|counts] minus ten]|omnibus'),
    variant('queenBreaks', 'queen does not break [hearts|hearts-game]', false),
    variant('moonSubtracts', 'moon adds [_] [to the others]', false),
    variant('queenBreaks', 'queen [of spades] (breaks|breaking) [hearts|hearts-game]'),
    variant(
      'moonSubtracts',
      '[shooting the] moon (subtracts|subtracting|(takes|taking) [_] [_] off|minus [_])|(subtract~|new) [_] [for] [the] moon',
    ),
  ],
  rules: TRICKS,
  samples: {
    orders: [
      `pass the ${SUITED} [and the (ace and king|two|ten) of (hearts|clubs)|and my two highest hearts]`,
    ],
    others: [
      `(play|start|teach me|how do i play) hearts|(quick|new) game of hearts|hearts to (fifty|seventy five)
        |hearts with (no passing|the jack of diamonds)|are hearts broken|who has the queen|which way do we pass
        |what is shooting the moon|skip the rest|(swap the ace for|take back) the king`,
    ],
  },
});
