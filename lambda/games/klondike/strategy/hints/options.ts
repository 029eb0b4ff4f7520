import { bitOf, KINGS, lowestBit } from '../search/bits.ts';
import { type Lane, Position, turnsCard } from '../search/position.ts';
import { cardIn, Kind, kindOf, type Step, stepOf } from '../search/step.ts';
import type { Knowledge } from './knowledge.ts';

/** A position that differs from the player's only by steps that can be taken back. */
export interface Setting {
  readonly position: Position;
  /** Tells it from the other settings, whichever of them the player is in. */
  readonly key: number;
  /** The fewest steps that lead to it. */
  readonly route: readonly Step[];
  readonly neighbours: Setting[];
}

/** A step that cannot be taken back, with the settings in which making it comes to the same thing. */
export interface Option {
  readonly step: Step;
  readonly settings: ReadonlySet<number>;
  /** The setting to make it in. */
  readonly nearest: Setting;
  /** The setting to judge it in: the same one wherever the player is, so its worth does not waver. */
  readonly standard: Setting;
}

export function after(position: Position, step: Step): Position {
  const next = new Position(position.order);
  next.copy(position);
  next.play(step);
  return next;
}

export function keyOf({ a, b }: Position): number {
  return a.done * 2 ** 26 + b.done;
}

/** Nearest first, starting with the position itself. */
export function settingsOf(position: Position): Setting[] {
  const start: Setting = { position, key: keyOf(position), route: [], neighbours: [] };
  const settings = new Map([[start.key, start]]);
  for (const from of settings.values()) {
    for (const step of reversibleSteps(from.position)) {
      const next = after(from.position, step);
      const key = keyOf(next);
      const to = settings.get(key) ?? { position: next, key, route: [...from.route, step], neighbours: [] };
      settings.set(key, to);
      from.neighbours.push(to);
    }
  }
  return [...settings.values()];
}

export function lowestKeyed(settings: Iterable<Setting>): Setting {
  return [...settings].reduce((lowest, each) => (each.key < lowest.key ? each : lowest));
}

/** Every lasting step that the player can come to without seeing a new card, in an order that no setting changes. */
export function optionsIn(settings: readonly Setting[], knowledge: Knowledge): Option[] {
  const allowing = new Map<Step, Set<Setting>>();
  for (const setting of settings) {
    for (const step of lastingSteps(setting.position, knowledge)) {
      allowing.set(step, (allowing.get(step) ?? new Set<Setting>()).add(setting));
    }
  }
  const options: Option[] = [];
  for (const [step, left] of allowing) {
    for (const nearest of left) {
      const joined = new Set([nearest]);
      for (const setting of joined) {
        left.delete(setting);
        for (const neighbour of setting.neighbours) if (left.has(neighbour)) joined.add(neighbour);
      }
      const keys = new Set([...joined].map(({ key }) => key));
      options.push({ step, settings: keys, nearest, standard: lowestKeyed(joined) });
    }
  }
  return options.sort((x, y) => x.step - y.step || x.standard.key - y.standard.key);
}

/** A safe card is never brought down again, so sending it up counts as lasting. */
export function isReversible(position: Position, step: Step): boolean {
  const card = cardIn(step);
  const isSafe = (position.laneOf(card).safe() & bitOf(card)) !== 0;
  return kindOf(step) === Kind.PullDown || (kindOf(step) === Kind.LooseUp && !isSafe);
}

function stepsFor(kind: Kind, lane: Lane, cards: number): Step[] {
  const steps = [];
  for (let rest = cards; rest !== 0; rest &= rest - 1)
    steps.push(stepOf(kind, lane.firstId + lowestBit(rest), 0));
  return steps;
}

function reversibleSteps(position: Position): Step[] {
  return [position.a, position.b].flatMap((lane) => [
    ...stepsFor(Kind.LooseUp, lane, lane.next() & lane.open() & lane.loose & ~lane.safe()),
    ...stepsFor(Kind.PullDown, lane, position.placesFor(lane.open()) & lane.pullable()),
  ]);
}

function lastingSteps(position: Position, knowledge: Knowledge): Step[] {
  const lanes = [position.a, position.b];
  const kingWaits =
    position.emptyColumns === 0 &&
    lanes.some((lane) => (lane.heads | lane.pullable() | (lane.talon & ~knowledge.unseenIn(lane))) & KINGS);
  return lanes.flatMap((lane) => {
    const places = position.placesFor(lane.open());
    const bare = lane.next() & lane.open();
    const fromTalon = [
      ...stepsFor(Kind.TalonUp, lane, lane.talon & lane.next()),
      ...stepsFor(Kind.TalonDown, lane, lane.talon & places & ~(lane.next() & lane.safe())),
    ];
    return [
      ...stepsFor(Kind.MoveHead, lane, lane.heads & places).filter(
        (step) => kingWaits || turnsCard(position, step),
      ),
      ...stepsFor(Kind.HeadUp, lane, lane.heads & bare),
      ...stepsFor(Kind.LooseUp, lane, lane.loose & bare & lane.safe()),
      ...fromTalon
        .filter((step) => knowledge.ways.has(cardIn(step)))
        .map((step) => stepOf(kindOf(step), cardIn(step), position.talonIndex(cardIn(step)))),
    ];
  });
}
