import type { Card } from '../../engine/cards.ts';
import { best } from '../../engine/lists.ts';
import { type CardName, matches } from '../../play/names.ts';
import { CARD_ASPECT } from '../../screen/art/graphics.ts';
import type { Box } from '../../screen/box.ts';
import { type Picture, together } from '../../screen/picture.ts';
import { cardBox, faceOf, faceUp } from '../../screen/piles.ts';
import { cardWords } from '../../speech/words.ts';

/** The paper of a card that is out of play for now. */
export const DULL_PAPER = '#b4c2ba';

const WIDEST = 112;
const GAP = 6;
/** A finger needs this much of a card. With less, another row is tried. */
const FINGER = 54;
const MOST_ROWS = 4;

export interface HandState {
  /** Undefined when no card is due, so that none is dulled. */
  readonly playable?: readonly Card[];
  readonly lifted: readonly CardName[];
  readonly refused?: CardName;
  /** The cards that have just come. */
  readonly fresh: readonly Card[];
}

interface Fan {
  readonly across: number;
  readonly width: number;
  readonly step: number;
  readonly drop: number;
}

function fanOf(cards: number, rows: number, room: Box): Fan {
  const across = Math.ceil(cards / rows);
  const deepest = room.height / CARD_ASPECT / (0.5 + rows / 2);
  // At least half of every card shows each way, and the whole of its top edge if a row lies over it.
  const isStacked = room.height / rows < WIDEST;
  const width = Math.min(WIDEST, deepest, room.width / (rows > 1 && isStacked ? across : 0.5 + across / 2));
  const height = width * CARD_ASPECT;
  const step = Math.min(width + GAP, (room.width - width) / Math.max(1, across - 1));
  const drop = Math.min(height + GAP, (room.height - height) / Math.max(1, rows - 1));
  return { across, width, step, drop: rows > 1 ? drop : height };
}

/** In as few rows as leave room for a finger. A tap plays a card, and so does a drag to the middle. */
export function handPicture(cards: readonly Card[], room: Box, state: HandState): Picture {
  const fans = Array.from({ length: MOST_ROWS }, (_, row) => fanOf(cards.length, row + 1, room));
  const { across, width, step, drop } = best(fans, (fan) => Math.min(FINGER, fan.step, fan.drop, fan.width));
  const rows = Math.ceil(cards.length / across);
  const height = width * CARD_ASPECT;
  const left = room.x + (room.width - width - step * (across - 1)) / 2;
  const top = room.y + (room.height - height - drop * (rows - 1)) / 2;
  const pictures = cards.map((card, index): Picture => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const at = cardBox(left + column * step, top + row * drop, width);
    const isLast = column === across - 1 || index === cards.length - 1;
    const reach = {
      ...at,
      width: isLast ? width : Math.min(width, step),
      height: row === rows - 1 ? height : Math.min(height, drop),
    };
    const held = state.lifted.some((name) => matches(card, name));
    const isDull = state.playable && !state.playable.includes(card);
    const moved = state.fresh.includes(card);
    const grip = { pile: `hand:${card}`, depth: 0 };
    const notes = [held && 'picked up', moved && 'new', isDull && 'cannot be played'].filter(Boolean);
    return {
      pieces: faceUp(
        at,
        { ...faceOf(card), ...(isDull && { paper: DULL_PAPER }) },
        {
          held,
          moved,
          grip,
          refused: state.refused && matches(card, state.refused),
          tucked: reach.width < width * 0.9,
        },
      ),
      targets: [
        {
          ...reach,
          label: [cardWords(card), ...notes].join(', '),
          tap: ['tap', grip.pile],
          drag: { ...grip, card: at, fits: isDull ? {} : { waste: true } },
        },
      ],
    };
  });
  return together(...pictures);
}
