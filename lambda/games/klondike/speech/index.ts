import { type Card, colourOf, rankOf, suitOf } from '../../../engine/cards.ts';
import type { FactOf } from '../../../play/contract.ts';
import type { Line } from '../../../speech/ssml.ts';
import type { Style, Wording } from '../../../speech/wording.ts';
import { cardWords, count, list, number, SUIT_WORDS } from '../../../speech/words.ts';
import { klondikeCover } from '../cover.ts';
import type { Doubt } from '../play/facts.ts';
import { placeOf } from '../rules/moves.ts';
import { COLUMNS, isWon, type Place, scoringOf, type Target, type View } from '../rules/table.ts';
import { CHANCES, hintWords, LESSONS, NOT_LOST, recyclingWords, WHY } from './advice.ts';
import { dollars, moveWords, nameWords, passWords, placed, placeWords, the } from './cards.ts';
import { eventLines, undoneLines } from './events.ts';
import { HINDRANCES, noPlaceWords, refusalWords } from './refusals.ts';
import * as table from './table.ts';

function tell(fact: FactOf<'klondike'>, view: View, style: Style): readonly Line[] {
  switch (fact.kind) {
    case 'happened':
      return [
        ...eventLines(fact.events, view, fact.retold ? { ...style, brief: false, full: true } : style),
        ...(!fact.retold && !isWon(view) && fact.events.some(({ kind }) => kind === 'recycled')
          ? [passWords(view)]
          : []),
      ];
    case 'undone':
      return [
        ...undoneLines(fact.events, view.waste.at(-1), style),
        // Only the first move is said back, and the later ones may have sent cards up.
        ...(fact.events.slice(1).some((event) => event.kind === 'moved' && event.to === 'foundation')
          ? table.summary(view, 'foundations', style)
          : []),
      ];
    case 'title':
      return [
        ...(fact.dealt ? [{ sound: 'deal' } as const] : []),
        `${klondikeCover.name}, draw ${number(view.draw)}${scoringOf(view) === 'vegas' ? ', Vegas scoring' : ''}`,
        passWords(view),
      ];
    case 'recap':
      return table.recap(view, style);
    case 'browsed':
      return [table.browsedWords(view, fact.spot, style)];
    case 'held':
      return [{ sound: 'drum' }, table.heldWords(view, fact.spot, style)];
    case 'example':
      return [`try saying: ${moveWords(fact.move)}`];
    case 'summary':
      return table.summary(view, fact.of, style);
    case 'column':
      return [table.columnWords(view, fact.index, style, fact.detail)];
    case 'moves':
      return table.moveLines(view, fact.moves, style);
    case 'whereabouts':
      return table.whereaboutsLines(fact.cards);
    case 'under':
      return [
        `under ${the(fact.card)}: ${fact.below ? the(fact.below) : fact.faceDown > 0 ? `${number(fact.faceDown)} face down` : 'nothing'}`,
      ];
    case 'wants':
      return table.wantsLines(view, fact);
    case 'fits':
      if (style.brief && !fact.named) return [style.expert ? `fits ${placeWords(fact.move.to)}` : 'fits'];
      return [`${fact.named ? the(fact.move.card) : 'it'} fits ${placeWords(fact.move.to)}`];
    case 'refused':
      return [refusalWords(fact.refusal, view)];
    case 'not-showing':
      return [
        fact.name.rank && fact.name.suit
          ? `the ${nameWords(fact.name)} isn't showing`
          : `no ${nameWords(fact.name)} is showing${fact.other ? ' outside the foundations' : ''}`,
      ];
    case 'no-such-top':
      return [
        `no column ends in ${fact.name.rank && fact.name.suit ? 'the' : 'any'} ${nameWords(fact.name)}`,
      ];
    case 'elsewhere':
      return [`not there: ${the(fact.card)} is ${placed(fact.place)}`];
    case 'no-place':
      return [noPlaceWords(fact.cards, view)];
    case 'king-stays':
      return [`${the(fact.card)} already heads a column`];
    case 'empty-pile':
      return [`${placeWords(fact.place)} is empty`];
    case 'no-such-pile':
      return [`the columns are one to ${number(COLUMNS.length)}`];
    case 'cannot':
      return [HINDRANCES[fact.because]];
    case 'hint':
      return [hintWords(fact, view)];
    case 'why':
      return [WHY[fact.reason]];
    case 'lost-by':
      return [
        `looking at the hidden cards, this move lost the game: ${moveWords(fact.move)}${fact.passed ? `, past ${the(fact.passed)}` : ''}`,
        `this would have kept it alive: ${hintWords(fact, view)}`,
      ];
    case 'not-lost':
      return [NOT_LOST[fact.verdict]];
    case 'chances':
      return [CHANCES[fact.verdict]];
    case 'lesson':
      return [LESSONS[fact.lesson]];
  }
}

/** Only as much of each card as tells it from the others. */
function whichCard(cards: readonly Card[]): string {
  const sameRank = cards.every((card) => rankOf(card) === rankOf(cards[0]));
  if (!sameRank) return list(cards.map(cardWords), 'or');
  const byColour = cards.length === 2 && colourOf(cards[0]) !== colourOf(cards[1]);
  const suits = cards.map((card) => SUIT_WORDS[suitOf(card)]);
  return byColour ? 'red or black' : list(suits, 'or');
}

function targetWords(view: View, target: Target): string {
  const top = target === 'foundation' ? undefined : view.columns[target].up.at(-1);
  return top ? `${the(top)} ${placed(target)}` : placeWords(target);
}

function ask(doubt: Doubt, view: View, explained: boolean): Line[] {
  switch (doubt.about) {
    case 'card':
      if (!explained) return [`${whichCard(doubt.cards)}?`];
      return [
        `${doubt.cards.map((card) => `${cardWords(card)} ${placed(placeOf(view, card) as Place)}`).join(', or ')}?`,
      ];
    case 'target': {
      const targets = doubt.targets.map((target) =>
        explained ? targetWords(view, target) : placeWords(target),
      );
      return [`${list(targets, 'or')}?`];
    }
    case 'recycle':
      return [
        view.stock.length > 0 ? 'that takes another pass' : 'the stock is empty',
        `turn the waste back${doubt.cost > 0 ? `, costing ${count(doubt.cost, 'point')}` : ''}?`,
      ];
    case 'finish':
      return [
        doubt.recycles.length > 0
          ? `I can finish${recyclingWords(doubt.recycles, view)}. Shall I?`
          : 'Shall I finish?',
      ];
    case 'switch-draw':
      return [`this game is draw ${number(view.draw)}`, `give it up and deal draw ${number(doubt.draw)}?`];
  }
}

export const voice: Wording<'klondike'> = {
  tell,
  ask,
  phrase: moveWords,
  reminder: table.reminder,
  variantScore: dollars,
};
