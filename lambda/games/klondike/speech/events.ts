import type { Card } from '../../../engine/cards.ts';
import type { Line } from '../../../speech/ssml.ts';
import type { Style } from '../../../speech/wording.ts';
import { cardWords, count, list, number, runsOf } from '../../../speech/words.ts';
import type { Event, Moved } from '../rules/apply.ts';
import type { View } from '../rules/table.ts';
import { placeWords, scoreWords, styledCard, the } from './cards.ts';

/** More cards than this in one batch are counted, not named, unless the detail is full. */
const MOST_NAMED = 4;

/** A move, with the card that it turned or the column that it emptied. */
interface Shift {
  readonly kind: 'shift';
  readonly moved: Moved;
  readonly turned?: Card;
  readonly emptied: boolean;
}

type Drew = Extract<Event, { kind: 'drew' }>;
type Action = Shift | Drew | Extract<Event, { kind: 'recycled' }>;

function actionsOf(events: readonly Event[]): Action[] {
  return events.flatMap((event, index): Action[] => {
    if (event.kind === 'drew' || event.kind === 'recycled') return [event];
    if (event.kind !== 'moved') return [];
    const after = events[index + 1];
    const turned = after?.kind === 'turned' ? after.card : undefined;
    return [{ kind: 'shift', moved: event, turned, emptied: after?.kind === 'emptied' }];
  });
}

function goesUp(action: Action): boolean {
  return action.kind === 'shift' && action.moved.to === 'foundation';
}

export function eventLines(events: readonly Event[], view: View, style: Style): Line[] {
  const actions = actionsOf(events);
  const last = events.at(-1);
  if (last?.kind === 'won') return winLines(actions, view, style);

  // A card that comes to light and is moved in the same breath is named once, as it moves.
  const movedLater = (card: Card | null | undefined, after: Action): boolean =>
    actions
      .slice(actions.indexOf(after) + 1)
      .some((later) => later.kind === 'shift' && later.moved.cards[0] === card);
  const groups = runsOf(
    actions,
    (before, action) =>
      (before.kind === 'drew' && action.kind === 'drew') || (goesUp(before) && goesUp(action)),
  );
  const lines = groups.flatMap((group, index) => {
    const end = group[group.length - 1];
    if (end.kind === 'recycled') return [recycleWords(end.pointsLost, style)];
    if (end.kind === 'drew') {
      const draws = group.filter((action) => action.kind === 'drew');
      const toRecycle = groups[index + 1]?.[0].kind === 'recycled';
      const toCard = movedLater(end.cards.at(-1), end);
      if (style.full || !(toRecycle || toCard)) return drawLines(draws, style);
      return [count(draws.length, 'draw'), toCard && end.leftInStock === 0 ? 'stock empty' : ''];
    }
    const shifts = group
      .filter((action) => action.kind === 'shift')
      .map((shift) => ({
        ...shift,
        turned: movedLater(shift.turned, shift) ? undefined : shift.turned,
        moved: movedLater(shift.moved.uncovered, shift) ? { ...shift.moved, uncovered: null } : shift.moved,
      }));
    return shifts.length === 1 ? [shiftWords(shifts[0], style)] : upLines(shifts, style);
  });
  const lastOnWaste = actions.findLast((action) => action.kind !== 'shift' || action.moved.from === 'waste');
  return lastOnWaste?.kind === 'shift' ? [...lines, wasteWords(lastOnWaste.moved.uncovered, style)] : lines;
}

/** Only the first move is said back, and nothing of what it uncovered. */
function winLines([first, ...rest]: readonly Action[], view: View, style: Style): Line[] {
  const opening = (): string => {
    if (first.kind === 'recycled') return recycleWords(first.pointsLost, style);
    if (first.kind === 'drew') return styledCard(first.cards[first.cards.length - 1], style);
    return shiftWords({ kind: 'shift', moved: { ...first.moved, uncovered: null }, emptied: false }, style);
  };
  return [
    opening(),
    rest.length > 0 ? 'the rest go up' : '',
    { sound: 'success' },
    `you win, with ${scoreWords(view)}!`,
  ];
}

export function wasteWords(top: Card | null | undefined, style: Style): string {
  return top ? `waste: ${styledCard(top, style)}` : 'waste empty';
}

function recycleWords(pointsLost: number, { brief }: Style): string {
  const cost = pointsLost > 0 && !brief ? `, costing ${count(pointsLost, 'point')}` : '';
  return `waste turned back${cost}`;
}

function drawLines(draws: readonly Drew[], style: Style): string[] {
  const { cards: lastCards, leftInStock } = draws[draws.length - 1];
  const cards = draws.flatMap((draw) => draw.cards);
  const namesAll = style.full || cards.length <= MOST_NAMED;
  const named = (style.brief ? cards.slice(-1) : namesAll ? cards : lastCards).map((card) =>
    styledCard(card, style),
  );
  const fan =
    lastCards.length > 1 && named.length > 1
      ? `${named.slice(0, -1).join(', ')}, and on top, ${named.at(-1)}`
      : named.join(', ');
  const left = style.full ? `${number(leftInStock)} left` : '';
  return [
    namesAll || style.brief ? fan : `after ${count(draws.length, 'draw')}, ${fan}`,
    leftInStock === 0 ? 'stock empty' : left,
  ];
}

function andMore(run: readonly Card[]): string {
  return run.length > 1 ? ` and ${number(run.length - 1)} more` : '';
}

function shiftWords({ moved, turned, emptied }: Shift, style: Style): string {
  const { cards, from, to, uncovered } = moved;
  const card = styledCard(cards[0], style);
  if (style.brief) {
    const aftermath = turned
      ? `, turning ${styledCard(turned, style)}`
      : emptied
        ? `, ${number(Number(from) + 1)} empty`
        : '';
    return `${card}${to === 'foundation' ? ' up' : ` to ${number(to + 1)}`}${aftermath}`;
  }
  const source = style.full || from === 'foundation' ? ` from ${placeWords(from)}` : '';
  const shown = uncovered && typeof from === 'number' ? `, uncovering ${the(uncovered)}` : '';
  const aftermath = turned ? `, turning ${the(turned)}` : emptied ? `, emptying ${placeWords(from)}` : shown;
  return `${card}${andMore(cards)}${source} to ${placeWords(to)}${aftermath}`;
}

function upLines(shifts: readonly Shift[], style: Style): string[] {
  const cards = shifts.map(({ moved }) => styledCard(moved.cards[0], style));
  const what =
    style.full || cards.length <= MOST_NAMED
      ? list(cards)
      : `${cards[0]} and ${number(cards.length - 1)} more`;
  const aftermath = shifts.flatMap(({ moved: { from, uncovered }, turned, emptied }) => {
    if (typeof from !== 'number') return [];
    if (turned)
      return style.brief
        ? `${number(from + 1)} turns ${styledCard(turned, style)}`
        : `${placeWords(from)} turns ${the(turned)}`;
    if (emptied) return style.brief ? `${number(from + 1)} empty` : `${placeWords(from)} is empty`;
    return uncovered && style.full ? `${placeWords(from)} shows ${the(uncovered)}` : [];
  });
  return [`${what} ${style.brief ? 'up' : 'go up'}`, ...aftermath];
}

export function undoneLines(events: readonly Event[], top: Card | undefined, style: Style): string[] {
  const actions = actionsOf(events);
  const [first] = actions;
  const touchedWaste = actions.some((action) => action.kind !== 'shift');
  const waste = touchedWaste ? [wasteWords(top, style)] : [];
  if (first.kind !== 'shift') {
    const what =
      actions.length > 1
        ? count(actions.length, 'move')
        : first.kind === 'recycled'
          ? 'turning the waste'
          : 'the draw';
    return [`undid ${what}`, ...waste];
  }
  const { cards, from } = first.moved;
  const more = actions.length > 1 ? `undid ${count(actions.length, 'move')}` : 'undone';
  return [more, `${cardWords(cards[0])}${andMore(cards)} back to ${placeWords(from)}`, ...waste];
}
