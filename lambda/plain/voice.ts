import type { GameId, MoveOf, ViewOf } from '../engine/games.ts';
import type { CommonFact } from '../play/contract.ts';
import { matches, type PileName } from '../play/names.ts';
import type { Wording } from '../speech/wording.ts';
import { cardWords, count, list, number } from '../speech/words.ts';
import type { PlainGame, Zone } from './game.ts';
import { type PlainDoubt, type PlainFact, samePile } from './matcher.ts';

/** A hand in full, any other pile by its top, and hidden cards by their number. */
export function zoneWords({ name, pile, cards }: Zone): string {
  const shown = (pile?.pile === 'hand' ? cards : cards.slice(-1)).flatMap((card) =>
    card ? cardWords(card) : [],
  );
  return `${name}: ${shown.join(', ') || (cards.length > 0 ? count(cards.length, 'card') : 'empty')}`;
}

export function plainVoice<G extends GameId>(game: PlainGame<G>): Wording<G> {
  const zoneAt = (pile: PileName, view: ViewOf<G>): Zone =>
    game.zones(view).find((zone) => samePile(zone.pile, pile)) as Zone;
  const phrase = (move: MoveOf<G>): string => cardWords(game.parts(move).card);
  const reminder = (view: ViewOf<G>): string[] =>
    game
      .zones(view)
      .filter(({ pile }) => pile)
      .map(zoneWords);

  function tell(fact: CommonFact<G> | PlainFact<MoveOf<G>>, view: ViewOf<G>): readonly string[] {
    switch (fact.kind) {
      case 'happened':
        return [...fact.events.map(game.tell), ...(game.result(view) ? tell({ kind: 'score' }, view) : [])];
      case 'undone':
        return ['undone', ...reminder(view)];
      case 'title':
        return [game.name];
      case 'recap':
        return game.result(view) ? tell({ kind: 'score' }, view) : reminder(view);
      case 'browsed':
      case 'held': {
        const { pile, card: said } = fact.spot;
        const card = zoneAt(pile, view).cards.find((each) => each && said && matches(each, said));
        return [
          card
            ? `${fact.kind === 'held' ? 'holding the ' : ''}${cardWords(card)}`
            : zoneWords(zoneAt(pile, view)),
        ];
      }
      case 'example':
        return [`you could say: ${phrase(fact.move)}`];
      case 'zones':
        return fact.zones.length > 0 ? fact.zones.map(zoneWords) : ['that is not in sight'];
      case 'moves':
        return [`you can play ${list(fact.moves.map(phrase), 'or')}`];
      case 'hint':
        return [fact.moves.length > 0 ? `try ${list(fact.moves.map(phrase))}` : 'no move is left'];
      case 'why-not':
        return [game.whyNot(fact.card, view)];
      case 'unseen':
        return ["you don't hold that card"];
      case 'no-such-move':
        return ["that move can't be made here"];
      case 'unknown':
        return ["I can't tell in this game"];
      case 'score': {
        const result = game.result(view);
        return [
          result
            ? `you ${result.won ? 'win' : "don't win"}, with ${number(result.score)}`
            : 'the score comes at the end',
        ];
      }
    }
  }

  function ask(doubt: PlainDoubt, view: ViewOf<G>): string[] {
    const names =
      'cards' in doubt ? doubt.cards.map(cardWords) : doubt.piles.map((pile) => zoneAt(pile, view).name);
    return [`${list(names, 'or')}?`];
  }

  return {
    tell: (fact, view) => tell(fact as never, view),
    ask: (doubt, view) => ask(doubt as never, view),
    phrase,
    reminder,
  };
}
