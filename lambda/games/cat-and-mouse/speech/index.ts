import { VIEWER } from '../../../engine/games.ts';
import type { FactOf } from '../../../play/contract.ts';
import type { Line } from '../../../speech/ssml.ts';
import type { Style, Wording } from '../../../speech/wording.ts';
import { a, list, number } from '../../../speech/words.ts';
import { catAndMouseCover } from '../cover.ts';
import type { Doubt, Hindrance } from '../play/facts.ts';
import { cardFrom } from '../play/plays.ts';
import { WILD } from '../rules/cards.ts';
import { cardAt, type Play } from '../rules/moves.ts';
import { PILES, type View } from '../rules/table.ts';
import { hintLines, lessonWords, WHY } from './advice.ts';
import { buildName, cardWord, discardName, moveWords, sourceWords } from './cards.ts';
import { eventLines, undoneWords } from './events.ts';
import * as table from './table.ts';

const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  'no-suits': 'Cat and Mouse has no suits or colours',
  'no-such-rank': 'the cards are one to twelve, and wilds',
  'not-a-destination': 'cards go only on a build or one of your discard piles',
  'not-a-source': 'you play only from your stock, your hand or your discard piles',
  'discard-from-hand': 'only a card from your hand can be discarded',
  'no-empty-build': 'no build is empty',
  'no-empty-discard': 'no discard pile is empty',
  'only-wilds-change': 'only a wild counts as another number',
  'no-drawing': 'you draw by discarding a card, which ends your turn',
  'not-this-game': 'that is for Klondike, and this is Cat and Mouse',
  'runs-go-up': 'a run counts up on one build, as in five through nine',
  'one-at-a-time': 'cards are played one at a time, or as a run such as five through nine',
  'turn-over': 'a discard ends your turn, so it must come last',
  'nothing-obvious': 'there is no obvious play',
  'no-such-opponent': "that player isn't in this game",
};

function tell(fact: FactOf<'cat-and-mouse'>, view: View, style: Style): readonly Line[] {
  switch (fact.kind) {
    case 'happened':
      return eventLines(fact.events, fact.retold ? { ...style, brief: false, full: true } : style);
    case 'undone':
      return [
        undoneWords(fact.events),
        ...(fact.events.some(({ kind }) => kind === 'dealt') ? table.reminder(view) : []),
      ];
    case 'title':
      return fact.dealt
        ? [
            { sound: 'deal' },
            view.players.some(({ score }) => score > 0) ? 'new round' : table.gameWords(view, style),
          ]
        : [catAndMouseCover.name];
    case 'recap':
      return table.recap(view, style);
    case 'browsed':
      return [table.browsedWords(view, fact.spot)];
    case 'held':
      return [{ sound: 'drum' }, table.heldWords(view, fact.spot)];
    case 'example':
      return [`try saying: ${moveWords(fact.move, view)}`];
    case 'summary':
      return table.summary(view, fact.of, style);
    case 'build':
      return [table.buildWords(view, fact.index)];
    case 'discard-pile':
      return [table.pileWords(view, fact.seat, fact.index, style)];
    case 'opponent':
      return table.opponentLines(view, fact.seat, style, fact.part);
    case 'plays':
      return playLines(view, fact.plays, fact.aside, style);
    case 'fits': {
      const { from, build } = fact.play;
      const anyBuild = cardFrom(view, from) === WILD && !style.full;
      return [`your ${sourceWords(view, from)} fits ${anyBuild ? 'any build' : buildName(build)}`];
    }
    case 'can-discard':
      return [`yes, you can ${moveWords(fact.discard, view)}`];
    case 'stock-fits':
      return [style.brief ? 'stock fits' : `your ${sourceWords(view, { pile: 'stock' })} fits`];
    case 'builds-changed':
      return [`builds ${table.needs(view)}`];
    case 'whereabouts':
      return [table.whereaboutsWords(view, fact.card)];
    case 'no-card':
      return [
        `you have no ${cardWord(fact.card)}${fact.from ? (fact.from === 'hand' ? ' in your hand' : ' on a discard pile') : ''}`,
      ];
    case 'shows': {
      const card = cardAt(view.players[VIEWER], fact.from);
      if (!card && fact.from.pile === 'stock') return ["you haven't seen your next stock card"];
      const pile = fact.from.pile === 'discard' ? discardName(fact.from.index) : 'your stock';
      return [card ? `${pile} shows ${a(cardWord(card))}` : `${pile} is empty`];
    }
    case 'covered':
      return [`your ${cardWord(fact.card)} is covered, in ${discardName(fact.pile)}`];
    case 'no-build-needs':
      return [`no build needs ${a(number(fact.rank))}`, style.brief ? '' : `they ${table.needs(view)}`];
    case 'no-build-shows':
      return [`no build shows ${a(number(fact.rank))}`, `they ${table.needs(view)}`];
    case 'nothing-fits':
      return [
        `no number${fact.from ? (fact.from === 'hand' ? ' in your hand' : ' on your discards') : ''} fits`,
      ];
    case 'no-such-pile':
      return [`the ${fact.pile.pile === 'build' ? 'builds' : 'piles'} are one to ${number(PILES.length)}`];
    case 'cannot':
      return [HINDRANCES[fact.because]];
    case 'why':
      return [WHY[fact.reason]];
    case 'hint':
      return hintLines(fact.moves, fact.reason, view);
    case 'lesson':
      return [lessonWords(fact)];
  }
}

/** Unasked, the plays are listed only at full detail; at normal the player hears only that no number fits. */
function playLines(
  view: View,
  plays: readonly Play[],
  aside: boolean | undefined,
  { brief, full }: Style,
): string[] {
  if (view.over) return ['the round is over'];
  if (plays.length === 0)
    return aside ? [brief ? '' : 'nothing fits'] : ['nothing fits, so discard to end your turn'];
  if (aside && !full) {
    const onlyWilds = plays.every(({ from }) => cardAt(view.players[VIEWER], from) === WILD);
    return onlyWilds && !brief ? ['only a wild fits'] : [];
  }
  return [`you can play ${plays.map((play) => table.playWords(view, play)).join('; ')}`];
}

function ask(doubt: Doubt, view: View, explained: boolean): Line[] {
  switch (doubt.about) {
    case 'card':
      return [`${list(doubt.cards.map(cardWord), 'or')}?`];
    case 'discard':
      return [...(explained ? [table.handWords(view)] : []), 'discard which card?'];
    case 'source': {
      const under = (index: number): string => {
        const card = view.players[VIEWER].discards[index].at(-2);
        return explained ? ` (${card ? `over ${a(cardWord(card))}` : 'alone'})` : '';
      };
      const piles = doubt.piles.map((index) => `${discardName(index)}${under(index)}`);
      return [`from ${list(piles, 'or')}?`];
    }
    case 'build':
      return [
        ...(explained
          ? PILES.map((index) => table.buildWords(view, index))
          : [`builds ${table.needs(view)}`]),
        'which build?',
      ];
    case 'run':
      return [`Did you mean ${number(doubt.first)} through ${number(doubt.last)}?`];
  }
}

export const voice: Wording<'cat-and-mouse'> = { tell, ask, phrase: moveWords, reminder: table.reminder };
