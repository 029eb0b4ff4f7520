// The coach's reasons: a clause to follow the move, and the idea behind it for "why?".

import { cardsOf, type Move } from '../../engine/moves.ts';
import type { Reason } from '../../engine/reasons.ts';
import type { Series } from '../../engine/series.ts';
import { openTrick, SEATS, type Trick } from '../../engine/tricks.ts';
import { count, number, SUIT_WORDS } from '../../speech/words.ts';
import type { Plain } from '../contract.ts';
import { rankName, theCard, wordsAmong } from './cards.ts';

interface Advice {
  readonly move: Move;
  readonly reason: Reason;
}

export function hintWords(game: Plain, view: Series, advice: Advice): string {
  const { move } = advice;
  const deed =
    move.kind === 'play'
      ? `play ${theCard(move.card)}${move.suit ? `, and make it ${SUIT_WORDS[move.suit]}` : ''}`
      : wordsAmong(game.rules.legalMoves(view), move);
  const [clause] = reasonWords(game, view, advice);
  return clause ? `${deed}: ${clause}` : deed;
}

/** How the count of tricks stands to the bid that is made, or to the least that could be. */
function bidWords({ rules }: Plain, view: Series, move: Move, counted: number): string {
  if (move.kind === 'bid')
    return move.tricks > counted ? `, and ${number(move.tricks)} is worth the risk` : '';
  const least = rules.legalMoves(view).find((each) => each.kind === 'bid');
  if (!least) return '';
  const bid = number(least.tricks);
  return counted < least.tricks ? `, too few to bid ${bid}` : `, but too few are sure for a bid of ${bid}`;
}

function isLastToPlay(view: Series): boolean {
  return openTrick((view as { tricks?: readonly Trick[] }).tricks ?? []).length === SEATS - 1;
}

export function reasonWords(
  game: Plain,
  view: Series,
  { move, reason }: Advice,
): readonly [clause: string, idea: string] {
  switch (reason.why) {
    case 'only-move':
      return ['you have no other move', 'The rules allow nothing else here.'];
    case 'only-card':
      return ['it is the only card that fits', 'Drawing instead would only add to your hand.'];
    case 'plays-out-best':
      return [
        `it did best in trial deals${move.kind === 'play' ? `, and ${game.commentary.effect(view, move.card, move.suit)}` : ''}`,
        'No simple rule decides this one. I guessed at the hidden cards many times, and this move did best.',
      ];
    case 'duck':
      return [
        `it stays under the ${rankName(reason.card)}`,
        'A card that loses the trick takes no points. It is usually best to spend a high one, and keep the low ones for later.',
      ];
    case 'lead-low':
      return [
        'someone else should take the trick',
        game.rules.lowWins
          ? 'A low lead gives the lead away, so that points thrown on the trick go to another player.'
          : 'A low lead costs little, and makes the others spend their high cards before you spend yours.',
      ];
    case 'shed-high':
      return [
        'high cards take points later',
        'Late in a deal, high cards win the tricks that others throw points on. Lose them while you can.',
      ];
    case 'free-trick':
      if (!isLastToPlay(view))
        return [
          'the trick has no points yet',
          'While the others can follow suit, a trick like this is a cheap time to spend a high card. One who cannot may still throw points on it.',
        ];
      return [
        'the trick has no points in it',
        'A trick with no points costs nothing to take, so it is the time to spend a high card.',
      ];
    case 'cannot-duck':
      return [
        "you can't get under",
        'All your cards top the trick so far, so choose the one that should do least harm.',
      ];
    case 'throw-queen':
      return [
        'someone else gets her thirteen points',
        'The queen of spades costs as much as all the hearts together. Give her away when you can.',
      ];
    case 'throw-heart':
      return [
        'someone else gets the point',
        "When you can't follow suit you can't take the trick, so a heart goes to another player.",
      ];
    case 'pass-spades':
      if (cardsOf(move).includes('QS'))
        return [
          'the queen of spades could cost you thirteen points',
          'Each spade lead takes away one of the low spades that guard her, until she must be played.',
        ];
      return [
        'high spades catch the queen',
        'The king and ace of spades top the queen, so a trick that they take may bring her thirteen points.',
      ];
    case 'draw-queen':
      return [
        'it helps to force out the queen',
        'Each round of spades costs whoever holds the queen a low spade, until she must be played.',
      ];
    case 'take-jack':
      return [
        'the jack of diamonds is worth ten off',
        'Whoever takes the jack of diamonds loses ten points, so that trick is worth winning.',
      ];
    case 'stop-moon':
      return [
        'it guards against a moon',
        'One player has all the points so far. Taking one yourself is far cheaper than twenty-six.',
      ];
    case 'shoot-moon':
      return [
        'you may shoot the moon',
        'Your cards are high enough to take every heart and the queen, which turns twenty-six points against the others.',
      ];
    case 'void-suit':
      return [
        `it runs you out of ${SUIT_WORDS[reason.suit]}`,
        'Once you have none of a suit, you are free of following it, and can use another card on its tricks.',
      ];
    case 'long-suit':
      return [
        `${SUIT_WORDS[reason.suit]} are your best suit`,
        'The more you hold of a suit, the fewer the others hold, and the longer you can go on playing it.',
      ];
    case 'hand-worth':
      return [
        `I count about ${count(reason.tricks, 'trick')}${view.options.partners ? ' between you and your partner' : ''}, with ${SUIT_WORDS[reason.suit]} as trumps${bidWords(game, view, move, reason.tricks)}`,
        'Count your aces, your guarded kings and your long trumps. Falling short costs the whole bid, so be slow to bid more than you count.',
      ];
    case 'sure-winner':
      return [
        'no higher card of its suit is out',
        'Take your top cards early, before the others run out of the suit and can trump them.',
      ];
    case 'draw-trumps':
      return [
        "it draws the others' trumps",
        'Once the others have no trumps, your high cards in the other suits are safe.',
      ];
    case 'win-cheaply':
      return [
        'it is your lowest card that tops the trick',
        'Win with the least that will do, and keep the higher cards for later tricks.',
      ];
    case 'lose-cheaply':
      return ["you can't win this trick", 'A lost trick should cost your least useful card.'];
    case 'trust-partner':
      return [
        'leave this to your partner',
        "Your partner's tricks are yours too, so don't spend anything to outdo them.",
      ];
    case 'pisti':
      return [
        'that is a pişti',
        'Matching a lone card scores ten points, or twenty for jack on jack. All the cards together score only sixteen.',
      ];
    case 'capture':
      return [
        `it takes the pile${reason.points > 0 ? `, with ${count(reason.points, 'point')}` : ''}`,
        'A capture keeps its points from the others, and counts toward the three points for most cards.',
      ];
    case 'keep-jack':
      return [
        'keep your jack for a better pile',
        'A jack takes any pile, so wait for one with points or many cards in it.',
      ];
    case 'safe-rank':
      return [
        reason.unseen === 0
          ? 'no card is left to match it'
          : `only ${number(reason.unseen)} more of that rank ${reason.unseen === 1 ? 'is' : 'are'} out`,
        'The more of a rank you have seen, the less likely the next player is to match it.',
      ];
    case 'go-out':
      return ['it is your last card', 'The first player with no cards wins the deal.'];
    case 'keep-wild':
      return [
        'save your wild card',
        'A wild card fits when nothing else does, so it is best kept until you are stuck, or someone is about to go out.',
      ];
    case 'shed-points':
      return [
        'it is best to lose your costly cards first',
        'Cards left in your hand at the end count against you, so lose the costly ones first.',
      ];
    case 'next-lacks':
      return [
        `the next player drew on ${SUIT_WORDS[reason.suit]}`,
        'A player who drew on a suit probably has none, and will have to draw again.',
      ];
    case 'hinder':
      return [
        'it holds up the next player',
        'A card or a turn lost by another player gives you more time to go out.',
      ];
    case 'answer':
      return ['it passes the penalty on', 'You draw nothing, and the next player owes more.'];
  }
}
