import { VIEWER } from '../../../engine/games.ts';
import type { Proposal, Refused } from '../../../play/contract.ts';
import { bareNumber, type CardName, type ClearPhrase, type PileName, pileName } from '../../../play/names.ts';
import { WILD } from '../rules/cards.ts';
import type { Source } from '../rules/moves.ts';
import { PILES, type View } from '../rules/table.ts';
import type { Fact } from './facts.ts';
import { areaOf, cardNamed, refuse } from './names.ts';
import { buildNeeding, cardFrom, longestRun, naturalPlays } from './plays.ts';

/** The nearest thing that works: the same card elsewhere, or failing that any card that fits. */
function instead(view: View, { card, from, to }: ClearPhrase, sources: readonly Source[]): Fact[] {
  if (to?.kind === 'pile' && areaOf(to, 'build') === 'discard') return [];
  const plays = naturalPlays(view);
  const wanted = card ? [cardNamed(card)] : sources.map((source) => cardFrom(view, source));
  const play =
    plays.find((each) => wanted.includes(cardFrom(view, each.from))) ?? (card && from ? undefined : plays[0]);
  return play ? [{ kind: 'fits', play }] : [];
}

/** Why a phrase names none of the person's cards. */
export function explainNoCard(view: View, phrase: ClearPhrase): Refused<'cat-and-mouse'> {
  return refuse(absence(view, phrase), ...instead(view, phrase, []));
}

function absence(view: View, { card: name, from }: ClearPhrase): Fact {
  const card = name && cardNamed(name);
  const area = from && areaOf(from, 'discard');
  if (area === 'stock') return { kind: 'shows', from: { pile: 'stock' } };
  if (area === 'discard' && from?.number)
    return { kind: 'shows', from: { pile: 'discard', index: from.number - 1 } };
  if (!card) return { kind: 'summary', of: area === 'discard' ? 'discards' : 'hand' };
  if (area === 'hand') return { kind: 'no-card', card, from: area };
  const pile = view.players[VIEWER].discards.findIndex((each) => each.includes(card));
  return pile >= 0 ? { kind: 'covered', card, pile } : { kind: 'no-card', card, from: area && 'discard' };
}

/** Why the cards that a phrase names fit none of the builds that it allows. */
export function explainMisfit(
  view: View,
  phrase: ClearPhrase,
  sources: readonly Source[],
  builds: readonly number[],
): Refused<'cat-and-mouse'> {
  return refuse(misfit(view, phrase, sources, builds), ...instead(view, phrase, sources));
}

function misfit(
  view: View,
  { from, as }: ClearPhrase,
  sources: readonly Source[],
  builds: readonly number[],
): Fact {
  if (builds.length === 1) return { kind: 'build', index: builds[0] };
  const cards = [...new Set(sources.map((source) => cardFrom(view, source)))];
  const rank = as?.rank ?? (cards.length === 1 ? cards[0] : WILD);
  if (typeof rank === 'number' && !naturalPlays(view).some((play) => cardFrom(view, play.from) === rank)) {
    return { kind: 'no-build-needs', rank };
  }
  if (typeof rank === 'number') return { kind: 'summary', of: 'builds' };
  return { kind: 'nothing-fits', from: from && (from.pile === 'hand' ? 'hand' : 'discard') };
}

// What a refused play that ends in a bare number may have meant. It is offered, and never assumed.

/** "One to three", and "from one to three", whose first number was heard as a pile. */
export function runMeant(
  view: View,
  { card, from, to, bare }: ClearPhrase,
): Proposal<'cat-and-mouse'> | undefined {
  const start = card && from ? undefined : (card ?? from);
  if (!start || to?.kind !== 'card' || view.turn !== VIEWER) return undefined;
  const [first, last] = [bareNumber(start), bareNumber(to)];
  if (!first || !last || last <= first) return undefined;
  const lowest: CardName = { kind: 'card', rank: first };
  const build = buildNeeding(view, first);
  if (build === undefined) return undefined;
  const length = last - first + 1;
  return longestRun(view, build, length).length === length
    ? {
        doubt: { about: 'run', first, last },
        command: { kind: 'run', first: lowest, last: to },
        sure: bare && last > PILES.length,
      }
    : undefined;
}

/** "On pile two" and "on the twelve" may be a discard, and "three on two" the build that shows a two. */
export function placeMeant(view: View, card: CardName, to: CardName | PileName): PileName | undefined {
  const number = bareNumber(to);
  if (number === undefined) return undefined;
  if (to.kind === 'pile') return pileName('discard', number - 1);
  const build = card.rank === number + 1 ? buildNeeding(view, card.rank) : undefined;
  return build === undefined ? { ...pileName('discard'), showing: to } : pileName('build', build);
}
