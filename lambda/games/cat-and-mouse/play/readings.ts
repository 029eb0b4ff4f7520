import { VIEWER } from '../../../engine/games.ts';
import type { Obstacle, Reading, Refused } from '../../../play/contract.ts';
import {
  allowsIndex,
  bareNumber,
  type CardName,
  type ClearPhrase,
  type MovePhrase,
  type Part,
  type PileName,
  pileName,
  type Spot,
} from '../../../play/names.ts';
import { WILD } from '../rules/cards.ts';
import { type Play, type Source, sameSource } from '../rules/moves.ts';
import { PILES, type View } from '../rules/table.ts';
import { bestDiscardPile } from '../strategy/discard.ts';
import type { Doubt } from './facts.ts';
import { areaOf, cannot, cardNamed, faultInCard, faultInPile, refuse, sourcesMeant } from './names.ts';
import { buildNeeding, cardFrom, distinctBy, legalPlays, nameOf, needAt, spotOf } from './plays.ts';
import { explainMisfit, explainNoCard, placeMeant, runMeant } from './refusals.ts';

export function takesCards(pile: PileName): boolean {
  return ['build', 'discard'].includes(areaOf(pile, 'build'));
}

function faultIn(view: View, { card, from, to, as }: ClearPhrase): Refused<'cat-and-mouse'> | undefined {
  if (view.turn !== VIEWER) return cannot('turn-over');
  if (from && ['build', 'deck'].includes(areaOf(from, 'discard'))) return cannot('not-a-source');
  if (from?.cards) return cannot('one-at-a-time');
  if (to?.kind === 'pile' && !takesCards(to)) return cannot('not-a-destination');
  if (as && card && card.rank !== 'wild') return cannot('only-wilds-change');
  const cards = [card, as, to].filter((name) => name?.kind === 'card');
  return cards.map(faultInCard).find(Boolean) ?? (from && faultInPile(from));
}

export function interpret(view: View, phrase: ClearPhrase): Reading<'cat-and-mouse'> {
  const { card, to } = phrase;
  const fault = faultIn(view, phrase);
  const reading = fault ?? asSaid(view, phrase);
  if (
    'move' in reading &&
    reading.move.kind === 'discard' &&
    reading.move.card === WILD &&
    phrase.implied &&
    to?.kind === 'pile' &&
    !to.number
  )
    return { perhaps: { card: nameOf(WILD), to }, guess: reading.move, because: [] };
  if (!('refused' in reading)) return reading;
  const offer = runMeant(view, phrase);
  if (offer) return { ...reading, offer };
  if (fault || !card || !to) return reading;

  const meant = placeMeant(view, card, to);
  const perhaps = meant && { ...phrase, to: meant };
  const other = perhaps && interpret(view, perhaps);
  return other && 'move' in other
    ? { perhaps, guess: other.move, because: reading.refused.slice(0, 1) }
    : reading;
}

function asSaid(view: View, phrase: ClearPhrase): Reading<'cat-and-mouse'> {
  const { card, from, to, as } = phrase;
  if (to?.kind === 'pile' && areaOf(to, 'build') === 'discard') return discard(view, phrase, to);
  // No card is built on its own rank, so "my other eleven on that one" is a discard.
  if (to?.kind === 'card' && to.rank === card?.rank && (to.other || card?.other))
    return discard(view, phrase, { ...pileName('discard'), showing: to });
  if (!card && !from && !to && !as) return { part: 'card' };
  return play(view, as ? { ...phrase, card: nameOf(WILD) } : phrase);
}

/** The builds that a destination allows. A number up to four is a build's; a higher one is the card that it shows. */
export function buildsMeant(view: View, to: ClearPhrase['to']): number[] | Refused<'cat-and-mouse'> {
  if (!to) return [...PILES];
  if (to.kind === 'pile') {
    const builds = PILES.filter(
      (build) => allowsIndex(to, build) && (!to.empty || view.builds[build].length === 0),
    );
    if (builds.length === 0) return faultInPile(to) ?? cannot('no-empty-build');
    return to.showing ? buildsShowing(view, builds, to.showing) : builds;
  }
  return Number(to.rank) <= PILES.length ? [Number(to.rank) - 1] : buildsShowing(view, PILES, to);
}

function buildsShowing(
  view: View,
  among: readonly number[],
  name: CardName,
): number[] | Refused<'cat-and-mouse'> {
  const { rank } = name;
  const builds = among.filter((build) =>
    rank === 'wild' ? view.builds[build].at(-1) === WILD : needAt(view, build) - 1 === rank,
  );
  if (builds.length > 0) return builds;
  if (among.length === 1) return refuse({ kind: 'build', index: among[0] });
  return refuse(
    typeof rank === 'number' ? { kind: 'no-build-shows', rank } : { kind: 'summary', of: 'builds' },
  );
}

function play(view: View, phrase: ClearPhrase): Reading<'cat-and-mouse'> {
  const { card, from, as } = phrase;
  const builds = buildsMeant(view, phrase.to);
  if ('refused' in builds) return builds;
  const sources = sourcesMeant(view, phrase);
  if (sources.length === 0) return explainNoCard(view, phrase);

  // A wild is spent only when it is named, or the one pile that it lies on is.
  const wildAllowed = card || from?.pile === 'stock' || from?.number !== undefined;
  const plays = legalPlays(view).filter(
    (each) =>
      sources.some((source) => sameSource(source, each.from)) &&
      builds.includes(each.build) &&
      (!as || as.rank === needAt(view, each.build)) &&
      (wildAllowed || cardFrom(view, each.from) !== WILD),
  );
  if (plays.length === 0) return explainMisfit(view, phrase, sources, builds);

  const playable = plays.map((each) => each.from);
  const source = chooseSource(view, playable);
  if ('part' in source) return source;
  const fromThere = plays.filter((each) => sameSource(each.from, source));
  const differ = distinctBy(fromThere, ({ build }: Play) => needAt(view, build)).length > 1;
  return differ ? { part: 'to', doubt: { about: 'build' } } : { move: fromThere[0] };
}

/** One card from the stock before the hand, and the hand before a discard pile. Two cards, or two discard piles, are asked about. */
function chooseSource(view: View, sources: readonly Source[]): Source | { part: Part; doubt: Doubt } {
  const cards = [...new Set(sources.map((source) => cardFrom(view, source)))];
  if (cards.length > 1) return { part: 'card', doubt: { about: 'card', cards } };
  if (sources[0].pile !== 'discard') return sources[0];
  const { discards } = view.players[VIEWER];
  const piles = distinctBy(
    sources.flatMap((source) => (source.pile === 'discard' ? source.index : [])),
    (index) => discards[index].join(),
  );
  return piles.length > 1 ? { part: 'from', doubt: { about: 'source', piles } } : sources[0];
}

function discard(view: View, phrase: ClearPhrase, to: PileName): Reading<'cat-and-mouse'> {
  if (phrase.from && phrase.from.pile !== 'hand') return cannot('discard-from-hand');
  const fromHand = { ...phrase, from: pileName('hand') };
  const sources = sourcesMeant(view, fromHand);
  if (sources.length === 0) {
    const { refused } = explainNoCard(view, fromHand);
    const liesElsewhere = phrase.card && sourcesMeant(view, phrase).length > 0;
    return { refused: liesElsewhere ? [...refused, ...cannot('discard-from-hand').refused] : refused };
  }
  const card = cardFrom(view, sources[0]);
  if (sources.length > 1 || (card === WILD && !phrase.card))
    return { part: 'card', doubt: { about: 'discard' } };
  const { discards } = view.players[VIEWER];
  if (to.showing) {
    const top = cardNamed(to.showing);
    const pile = PILES.find((index) => top && discards[index].at(-1) === top && allowsIndex(to, index));
    return pile === undefined
      ? refuse({ kind: 'summary', of: 'discards' })
      : { move: { kind: 'discard', card, pile } };
  }
  let pile = bestDiscardPile(view, card);
  if (to.empty) pile = discards.findIndex((each) => each.length === 0);
  // Above four, a number can only be the card that a pile shows: "discard the nine on the ten".
  else if (to.number !== undefined)
    pile = faultInPile(to) ? discards.findIndex((each) => each.at(-1) === to.number) : to.number - 1;
  return pile >= 0
    ? { move: { kind: 'discard', card, pile } }
    : (faultInPile(to) ?? cannot('no-empty-discard'));
}

export function pick(view: View, phrase: ClearPhrase): { spot: Spot } | Obstacle<'cat-and-mouse'> {
  const fault = faultIn(view, phrase);
  if (fault) return fault;
  const sources = sourcesMeant(view, phrase);
  if (sources.length === 0) return explainNoCard(view, phrase);
  const source = chooseSource(view, sources);
  return 'part' in source ? source : { spot: spotOf(source) };
}

/** Puts an answer into the phrase that raised the question: "two", "hand", "the nine". */
export function refine(
  view: View,
  phrase: MovePhrase,
  part: Part,
  name: CardName | PileName,
): MovePhrase | null {
  const number = bareNumber(name);
  const isPile = number !== undefined && number <= PILES.length;
  if (part === 'as')
    return name.kind === 'card' ? { ...phrase, as: name } : { ...phrase, as: undefined, to: name };
  if (part === 'to' && phrase.to?.kind === 'unclear' && phrase.to.discard) {
    if (name.kind === 'card' && name.other)
      return { ...phrase, to: { ...pileName('discard'), showing: name } };
    if (number !== undefined) return { ...phrase, to: pileName('discard', number - 1) };
    return name.kind === 'pile' && takesCards(name) ? { ...phrase, to: name } : null;
  }
  if (part === 'to') {
    if (isPile) return { ...phrase, to: pileName('any', number - 1) };
    if (name.kind === 'card' && name.other) return { ...phrase, to: name };
    if (name.kind === 'pile') return takesCards(name) ? { ...phrase, to: name } : null;
    // The builds were offered by what they need, so a higher number is what a wild should count as.
    const wanted = buildNeeding(view, number);
    return wanted === undefined ? null : { ...phrase, to: pileName('build', wanted) };
  }
  const card = phrase.card?.kind === 'card' ? phrase.card : undefined;
  if (name.kind === 'pile')
    return areaOf(name, 'discard') === 'build' ? null : { ...phrase, card, from: name };
  if (part === 'from') return isPile ? { ...phrase, from: pileName('discard', number - 1) } : null;
  return cardNamed(name) ? { ...phrase, card: name } : null;
}

export function choices(doubt: Doubt): (CardName | PileName)[] {
  if (doubt.about === 'card') return doubt.cards.map(nameOf);
  return doubt.about === 'source' ? doubt.piles.map((index) => pileName('discard', index)) : [];
}
