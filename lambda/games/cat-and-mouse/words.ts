import { cue, guessed, order, type Vocabulary } from '../../hearing/vocabulary.ts';
import { NUMBER, ORDINAL } from '../../hearing/words.ts';
import type { Command } from '../../play/command.ts';
import { pileName } from '../../play/names.ts';

/** Another name for the game, but first of all a name for its wild card. */
const BORROWED = '(skip bo|skipbo|skip bow|skippo|skip boe)';
const NUMBERED = `{${NUMBER}|number|to|too|for|won|tree|pile|piles}`;

const CARD = '(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|wild)';
const FOUR = '(one|two|three|four)';
const PLAYED = `(my stock|the ${CARD} [from my (hand|discards)]|discard ${FOUR}) [on build ${FOUR}]`;
const PILE = `(my (hand|stock|discards)|the (builds|center piles|deck)|(build|discard) ${FOUR}
  |(mouse's|fox's|badger's|my opponent's) (cards|stock|discards))`;

const END_TURN: Command = { kind: 'move', phrases: [{ to: pileName('discard') }] };

export const WORDS: Vocabulary = {
  game: 'cat-and-mouse',
  spellings: [
    [
      'cat-and-mouse',
      `(cat|cats) [and|n|in] [the] (mouse|mice)|spite (and|in|n) (malice|alice)|${BORROWED} {game}
        |<to play|us play|game of|new|start|switch to|some> ${BORROWED} {!card|on|as}`,
    ],
    ['wild', `wildcard|joker|wile|while {card}|<^|a|the|my> while {on build|as}|${BORROWED}`],
    ['wilds', 'wildcards|jokers|wild cards'],
    [
      'build',
      `(bill|built|billed|building) ${NUMBERED}|<${ORDINAL}|new|empty|on|to> (bill|built|building)
        |(center|centre|middle|shared|common|main|playing) {pile~|stack~}|(center|centre) {${NUMBER}}
        |<${NUMBER}|${ORDINAL}|wild|stock> (center|centre|middle) $
        |<(in|into|to|on) [the]> (center|centre|middle) {!of (the|a) (game|night)} [of the table]`,
    ],
    ['builds', 'bills|piles in the build'],
    ['discard', '(side|throwaway) {pile~|stack~}'],
    ['stock', '(goal|payoff|pay off|reserve) (pile|{card})|<my|the> reserve'],
  ],
  clues: '(cat|mouse) (one|game)|<(with|to) the> (cat|mouse)',
  options: [
    ['(one|single) deck|no reshuffl~', () => ({ reshuffle: false })],
    ['standard {!scor~} [deck|rules|game]|with reshuffling', () => ({ reshuffle: true })],
  ],
  rules: [
    cue(
      'hint',
      `(should i|i should {* * * * or}|is it [a] (good idea|wise|worth|better|best) [to]) (save|saving|keep|keeping|hold|holding|hang)
        [onto|on to|back] (my|the|a|this|that) (wild~|${NUMBER})`,
    ),
    order(
      END_TURN,
      `(end|finish) [my|the|this] (turn|go) [there|here]|<^|to|will|me|us> discard [a card|something|now] {$}
        |^i am (done|finished) $|<^|i will|i> pass|^your (turn|go)
        |(i am done with|that is (the end of|it for)) (my|this) (turn|go)`,
      'end-turn',
    ),
    guessed('end-turn', END_TURN),
  ],
  samples: {
    orders: [
      `(play|put) ${PLAYED} [then ${PLAYED} [then discard the ${CARD}]|and keep going]`,
      `(discard|get rid of) the ${CARD} [on pile ${FOUR}]|use a (wild|joker) as ${CARD}
        |play (one|two|three|four|five) through (six|seven|eight|nine|ten) [on build ${FOUR}]
        |(select|pick up) the ${CARD}`,
    ],
    others: [
      `(${CARD}|stock) [on build ${FOUR}|then (${CARD}|stock)]|discard ${CARD}
        |(build|pile|discard pile) ${FOUR}|hand|end my turn`,
      `[one] two three [four [five]]|[four] five six [seven [eight]]|[eight] nine ten [eleven [twelve]]
        |wild as ${CARD}|the other ${CARD}`,
      `(read|what's on|how many cards in|go to) ${PILE}|what did (mouse|fox|badger) play
        |(do i have a|can i play the|should i discard the|what's under the) ${CARD}`,
      `(play|start|what's|how do i play) (cat and mouse|spite and malice)|(start a|new) (quick|one deck
        |two player|three player|four player) game|new match to (two|three|five) hundred
        |what are (builds|wilds)|who is mouse`,
      `(i (need|had|wish i had) a|mouse played the|that was the|it's|anything but the) ${CARD}`,
    ],
  },
};
