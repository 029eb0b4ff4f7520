import { DRAW_RULES, STOCK } from '../../hearing/drawing.ts';
import { toggle } from '../../hearing/settings.ts';
import { alone, cue, guessed, order, type Vocabulary } from '../../hearing/vocabulary.ts';
import { DIGITS, NUMBER } from '../../hearing/words.ts';
import { pileName } from '../../play/names.ts';

const UP = '(up [top|there]|home|[up|off] (to|on|onto|into) [the] (foundation~|top|aces) [piles])';
const ALL = `(all [of them|[the] [possible|playable|available] cards]|them all|everything [possible]|anything
  |whatever|what|the [whole] lot|(every|any) [possible|playable] (card|cards)|as (many|much) as)`;
const ABLE = '[[that|which] [you|i|we] (can|will|fit|fits|goes|go|is (possible|ready)) [go]]';
const SEND = '(send|put|move|play|clear|sweep|chuck|dump|bank|throw|get|stick|auto play)';

const RANK = '(ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)';
const NAMED = `(${RANK} of (spades|hearts|diamonds|clubs)|[red|black] ${RANK})`;
const SEVEN = '(one|two|three|four|five|six|seven)';
const PILE = `(column ${SEVEN}|the (waste|foundations|columns|stock|first column|last column))`;
const MOVED = `(the ${NAMED}|column ${SEVEN}|the waste) (to column ${SEVEN}|on the ${NAMED}
  |to the (foundation|empty column)|up)`;

const VEGAS = '[las] vegas [style] [scoring|scores|rules|mode|solitaire]';

export const WORDS: Vocabulary = {
  game: 'klondike',
  spellings: [
    [
      'klondike',
      `(klondike|clondike|klondyke|clondyke|klon dike|clon dyke) [solitaire]|[classic|regular|ordinary|plain
        |traditional|normal] (solitaire|solitare)|<!my|your|have|no|<!play> some|of my> patience`,
    ],
    [
      'column',
      `collum|colum|col|coloumn|(calm|call them|line|tableau [pile|column]) {${NUMBER}|to|too|for|won|tree}
        |<!in a|foundation|top> row`,
    ],
    ['columns', 'collums|rows|tableau [piles]'],
    [
      'waste',
      `waist|wastepile|(rubbish|face up) pile|<^|the|that|my> (drawn|turned [up|over]|flipped|upturned
        |current) (card|cards)`,
    ],
    // A one is called an ace here.
    ['card', '<the> one {[that is] (on|in|from|off) the waste}'],
    [
      'foundation',
      'found nation|foundation row|<from|gone|(meant|supposed) to go> up top|^up top {!with|goes|it|for|the|you}|(ace|aces|suit|home|top) (pile|stack)',
    ],
    ['foundations', '(ace|aces|suit|home|top) (piles|stacks)'],
  ],
  options: [
    [
      `(draw|turn|flip|drawing|turning|deal) (one|three) [card|cards] (mode|at a time
        |{game|klondike|version|rules})|<to|with|play|(klondike|game) [and|but] [make it]|new [one]|of|try|do|a|it|in|on|vegas|scoring
        |'s deal|deal ${DIGITS}|(deal|game) number _> (draw|turn|flip|drawing|turning) (one|three) [card
        |cards]|(one|three|single) card (draw|mode|{klondike|game})|[draw] (one|three) (card|cards) at a time
        |(single|triple) draw`,
      (phrase) => ({ draw: /three|triple/.test(phrase) ? 3 : 1 }),
    ],
    [
      `[turn|switch] [on|off|use|no [more]|without|stop] ${VEGAS} [on|off]|[use] (standard|normal|regular
        |ordinary|classic) (scoring|scores)|standard {klondike}|<klondike [with]> standard`,
      (phrase) => ({
        scoring: /vegas/.test(phrase) && !/\b(off|no|without|stop)\b/.test(phrase) ? 'vegas' : 'standard',
      }),
    ],
    [
      `(today 's|todays|daily) (deal|game|challenge|puzzle|{klondike}|solitaire)
        |(deal|game|challenge) of the day`,
      () => ({ today: true }),
    ],
    [
      `(game|deal|one) [that] (i can [_] win|can [_] be won)|(winnable|solvable) (game|deal|one
        |{klondike})`,
      () => ({ winnable: true }),
    ],
  ],
  rules: [
    cue({ kind: 'records', game: 'klondike' }, "(did|have) i * today 's (deal|game)"),
    alone(
      { kind: 'open-game', choice: { today: true } },
      "(what is|is there) [a|the] (today 's|daily) (deal|game|challenge)",
    ),
    cue('show-win', 'how (do|can) (i|we) win [it|this] from here'),
    alone(
      { kind: 'ask', query: { about: 'pile', pile: pileName('waste'), detail: 'cards' } },
      '(what|which) [cards] did (i|we) (pass|skip) [over|by]',
    ),
    cue(
      { kind: 'ask', query: { about: 'fits', phrase: { call: { verb: 'draw' } }, advice: true } },
      `(<!what|when|why|many|where> (should|shall) (i|we) [keep]|(do you think|if|whether) i should
        |is it [a] (good idea|wise|worth|better|best|time) [to]|(do|would) you (recommend|suggest|advise)) (draw|drawing)
        [a card|another [card]|one|again|from the (stock|deck)] [now|here|next|first|instead] {$|or}
        |(is|would) drawing [a card|again|now] [be] [a|the] (good|bad|wise|best|better|right|smart|worth)`,
    ),
    cue({ kind: 'ask', query: { about: 'game' } }, '(is (this|it)|am i (playing|on)) [a] vegas'),
    cue({ kind: 'ask', query: { about: 'score' } }, 'how (much money|many dollars) (do|have|am) i'),
    cue(
      { kind: 'rules', game: 'klondike', chapter: 'variants' },
      '(what (is|are|does)|how does|explain|tell me about|rules (of|for)) [the] [las] vegas',
    ),
    cue(
      { kind: 'set', change: { winnableDeals: false } },
      `^{!* (is|are|what)} * * (random|any [old]|unwinnable) (deal|deals|games|shuffles) {$|are|is|from|again
        |will|i}`,
    ),
    ...toggle(
      'winnableDeals',
      '(winnable|solvable) (deals|games|only|ones)|only * (deals|games) * (win|won)',
      true,
    ),
    ...toggle(
      'safeUp',
      `safe (card|cards|ones|moves)|auto (foundation~|move~|up|send|put|play {on|off|mode})
        |(on|off|enable|disable) auto play|(cards|aces|foundation~|them) * (auto|by (yourself|themselves))`,
      true,
    ),
    order(
      'recycle',
      `recycle [the (waste|deck|stock|pile|cards|discards) [pile]]|re cycle [the _]|restock
        |(turn|flip) (the [whole] (waste [pile]|deck|pile|discards) [back] (over|round|around|back)
        |over the (waste [pile]|deck)|the waste [pile]|the stock back [over]|(it|them) [all] back over)
        [again] [(into|to) ${STOCK}]|(put|move|return) the (waste [pile|cards]|cards) [back] (in|into|to
        |on) ${STOCK}|(reset|restart|refill|reuse|redeal) the (waste|deck|stock) [pile]
        |start ${STOCK} (over|again) [again] [from the top]|(go|run) through ${STOCK} again
        |[take] another pass [through ${STOCK}]|(gather|pick) up the waste [and start * *]`,
    ),
    ...DRAW_RULES,
    order(
      'all-up',
      `(${SEND}|{all|everything|them all}|{anything that}) (${ALL}|it all) ${ABLE} ${UP}
        [${SEND} (it|them) [on] ${UP}|${ALL} ${ABLE}|${ABLE}]|${SEND} ${UP} ${ALL} ${ABLE} [${UP}]
        |bank ${ALL} ${ABLE}|auto play ${UP}|fill [up] the foundations [as * *]`,
    ),
    order(
      'finish',
      `[auto] (finish|complete) [it|this|things|the (game|rest|deal)|this (game|one|deal)] [off|up
        |out] [from here|auto]|play (out the (rest|game)|the rest|it out|the remaining cards) [of the _] [out]
        |wrap (it|this game|the game|things|this) up [auto]|do the rest`,
    ),
    guessed('recycle'),
    guessed('all-up'),
    guessed('finish'),
  ],
  samples: {
    orders: [
      `(move|put|play) ${MOVED} [then ${MOVED}|and draw|and keep going]`,
      `draw [a card|again|twice|three|until i can play|until the ${NAMED}]|turn the waste over
        |flip the next card|play (all to the foundations|it and draw)|finish the game`,
    ],
    others: [
      `${NAMED} [up|on the ${NAMED}|to column ${SEVEN}]`,
      `${SEVEN} to ${SEVEN}|column ${SEVEN} [to column ${SEVEN}]|spades|hearts|diamonds|clubs
        |the (red|black) one|waste|hit me|next card|another`,
      `(read|what's in|how many cards in) ${PILE}|read column ${SEVEN} card by card
        |(where is|what's under|what goes on|can i play|have i seen) the ${NAMED}`,
      `(play|start|what's|how do i play) (klondike|solitaire) [draw one|draw three]|switch to draw (one|three)
        |can i still win|take me back|(safe cards|winnable deals) (on|off)|what is a (foundation|run|column)`,
      `[play] (today's deal|the daily deal|a game i can win|vegas|klondike with (vegas|standard) scoring)`,
      `(i (need|had|wish i had) a|she played the|that was the|where did you put the) ${NAMED}`,
    ],
  },
};
