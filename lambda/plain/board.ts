import type { GameId } from '../engine/games.ts';
import type { SceneOf } from '../play/scene.ts';
import { CARD_ASPECT } from '../screen/art/graphics.ts';
import { type Box, grid } from '../screen/box.ts';
import type { Look } from '../screen/look.ts';
import { type Picture, together } from '../screen/picture.ts';
import { cardBox, faceDown, faceOf, faceUp, HEADING, heading, slot } from '../screen/piles.ts';
import { placeOf } from '../screen/places.ts';
import { cardWords } from '../speech/words.ts';
import type { PlainGame, Zone } from './game.ts';
import { spotsOf } from './matcher.ts';
import { zoneWords } from './voice.ts';

/** The hand has the lower row, and the other zones share the upper. */
export function plainLook<G extends GameId>({ zones, result, tile, options }: PlainGame<G>): Look<G> {
  return {
    tile,
    options,
    board({ view, held }, { board }) {
      const isHand = ({ pile }: Zone): boolean => pile?.pile === 'hand';
      const rows = [zones(view).filter((zone) => !isHand(zone)), zones(view).filter(isHand)];
      const pictures = grid(board, 1, 2, 12).flatMap((row, index) =>
        grid(row, rows[index].length, 1, 12).map((at, place) => zonePicture(rows[index][place], at, held)),
      );
      return { ...together(...pictures), zones: [], flights: [] };
    },
    ending(view) {
      const ended = result(view);
      return (
        ended && {
          news: ended.won ? 'You win!' : 'Game over.',
          scores: `Score ${ended.score}`,
          won: ended.won,
          next: 'new-game',
        }
      );
    },
  };
}

function zonePicture(zone: Zone, at: Box, held: SceneOf<GameId>['held']): Picture {
  const spots = spotsOf(zone);
  const cards = spots[0]?.card ? zone.cards : [zone.cards.at(-1)];
  const width = Math.min(at.width / 2, (at.height - HEADING) / CARD_ASPECT);
  const step = Math.min(width + 6, (at.width - width) / Math.max(1, cards.length - 1));
  const left = at.x + (at.width - width - step * (cards.length - 1)) / 2;
  const pictures = cards.map((card, index): Picture => {
    const place = cardBox(left + index * step, at.y + HEADING, width);
    const spot = spots[index] && placeOf(spots[index]);
    const isHeld = held !== null && placeOf(held) === spot;
    const label = card && spots[index]?.card ? cardWords(card) : zoneWords(zone);
    return {
      pieces: card
        ? faceUp(place, faceOf(card), { held: isHeld })
        : [card === null ? faceDown(place) : slot(place)],
      targets: [{ ...place, label, ...(spot && { tap: ['tap', spot] }) }],
    };
  });
  return together({ pieces: [heading({ ...at, y: at.y + HEADING }, zone.name)] }, ...pictures);
}
