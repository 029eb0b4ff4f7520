// Drawing from a stock, in the games that have one to draw from.

import type { Command } from '../play/command.ts';
import { mentionsIn } from './names.ts';
import { find, has, type Text } from './patterns.ts';
import { countIn, TIMES } from './requests.ts';
import { alone, guessed, order, type Rule } from './vocabulary.ts';
import { FACE, NUMBER } from './words.ts';

export const STOCK = '[the|my] [top of the] (stock|deck|pile)';
const FROM_STOCK = `(from|off [of]|out of|in|on|of) ${STOCK}`;
const CARD = `((a|one|the top|the next|next|another|a new|a fresh|a different|one more|new|the next) [more]
  card|another [one]|one [more]|<!deal> a new one|the next [one|three]|some more
  |[[the] next|another] ${NUMBER} [more] [cards]|the ${NUMBER} cards|a (couple|few) [more|of] [cards]|card|cards)`;
const TURN = '(draw|flip|deal|turn)';
const DRAWING = '(drawing|flipping|turning|dealing|pulling|hitting|going (through|until)|digging|cycling)';
/** One word of what is drawn for. */
const GOAL = '{!or|if|unless|later|tomorrow|no|but|because|so|maybe} _';
const MORE_GOAL = `[${GOAL}] `.repeat(8);
const UNTIL = `((until|(and|then) stop (when|at|on)|as far as|up to
  |(to|for) {(a|an|the|something) [red|black] (${NUMBER}|${FACE}|card|playable|next {!group}|end)}) ${GOAL}
  ${MORE_GOAL})`;

/** A number counts cards only just after a word for drawing, or just before one for what is drawn. */
const COUNTED = `<!next|another|new> ({!one more time} ${TIMES}|{!one more time} (${NUMBER}|couple|few) {[of] (more|cards|draws|flips)}
  |<draw~|flip~|turn~|deal|over|up|out|me|pick> (${NUMBER}|a (couple|few)))|<next|another> {!one} ${NUMBER}`;

function draw(text: Text): Command {
  const count = countIn(` ${find(text, COUNTED) ?? ''}`);
  if (has(text, `${TIMES}|${NUMBER} [more] (draws|flips)`)) return { kind: 'draw', times: count ?? 1 };
  // "Draw one" and "draw three" may name the other kind of game. "One more" never does.
  return { kind: 'draw', ...(count && (count > 1 || has(text, '^draw one $')) && { count }) };
}

function drawUntil(text: Text): Command | undefined {
  const goal = ` ${find(text, '(until|when|at|as|to|for) _ * * $') ?? ''}`.replace(
    /(?<!the) one(?! of)| it\b/g,
    '',
  );
  if (has(goal, 'end|bottom|empty|runs out')) return { kind: 'not-understood' };
  // "I need a king, so draw until you find one".
  const earlier = has(goal, 'play~|fit~|use~|go|goes|move~|something|anything')
    ? ''
    : text.replace(/ one(?! of)/g, '');
  const { name } =
    [...mentionsIn(goal), ...mentionsIn(earlier)].find(({ name }) => name.kind === 'card') ?? {};
  return { kind: 'draw-until', ...(name?.kind === 'card' && { card: name }) };
}

export const DRAW_RULES: readonly Rule[] = [
  alone(
    'draw',
    `draw|hit [me] [again]|another [one]|one more|next (card|draw)|next ${FROM_STOCK}|drawing|turn|deal
        |card please`,
  ),
  order(
    drawUntil,
    `((keep [on]|carry on|continue|go on) (${DRAWING} [and _]|going {until * * (card|play)})
        |${TURN} [me|on] {!for|to {the|a} (other|car)}|take {cards}|(go|run|dig|flip|cycle|carry on|look
        |skip) [on] through|search|fast forward|skip ahead|skip {to [the] [next] playable}) [a card|cards|them
        |through] [over|out] [cards] [${STOCK}] ${UNTIL}|(keep [on]|carry on) (drawing|flipping
        |dealing) [cards]|(go to|find [me]|get me) (the next|a) (playable card|card (that|i can) * *)
        [${FROM_STOCK}]`,
  ),
  order(
    draw,
    `(draw|flip) [me|us] [over|up] [${CARD}] [over|up] [${FROM_STOCK}] [again|${TIMES} [in a row]
        |one more time]|(turn|deal|pull|open) [me|us] [over|up|out] ${CARD} [over|up] [${FROM_STOCK}]
        |(turn|deal) (again {!$}|${TIMES} [in a row])|turn again|(take|get|give me|have|see|show me|pick
        |<^> i need|want|try|grab|have a look at) [out] ({a new card|a fresh|another|the next|one more
        |a different} ${CARD}|a card) [${FROM_STOCK}]|(take [out]|get|pick|give me) (${CARD}
        |the card) ${FROM_STOCK}|(next|another|<!with|me> new|one more|next three) (card|cards
        |draw) [${FROM_STOCK}]|give me ${NUMBER} more cards|(hit|tap|turn [over]|flip|click) the [top of the]
        (stock|deck) <!over the deck> [again|${TIMES}]|hit me [again|with ${CARD}]|give the deck another flip
        |give me a draw`,
  ),
  guessed('draw', draw),
  guessed('draw-until', drawUntil),
];
