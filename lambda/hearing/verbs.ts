// The verbs that move a card, by what each says of the move.

import type { Cursor, Pattern } from './patterns.ts';
import { NUMBER, ORDINAL } from './words.ts';

const END = '(end|finish) [off|up|[my|the|this] (turn|go) [there|here]]';
const NOT_A_PILE = `<!on|onto|in|into|from|of|off|is|read|check|my|the|a|'s|${ORDINAL}>`;

/** The first that fits is taken. */
const VERBS = {
  discard: `${NOT_A_PILE} discard {!pile~|stack|number|slot|tops}|<go on> discard {the|my}|get (rid|shot) of
    |(throw|toss|chuck|give) (away|out)|put away|ditch|jettison|scrap {the|my}|bin
    |<!is> (trash|junk) {!hand|cards}|sluff|slough|turf|shed|lose {the|my|that}|(offload|unload) {!* (on|onto|to) [the] (build~|foundation~)}
    |dispose of|part with|let go of|give up {the|my}|make [a] discard of
    |${END} [and] (with|on|by (discarding|putting|throwing [away]|dumping)|discard|i [will] (put|discard))
    |(ending|finishing) [my] turn (with|on)|end [my] turn {${NUMBER}}|my discard [this turn] (is|will be)|for my discard [i will] (put|use|play)
    |away goes`,
  select: `select|(pick|lift) up|pick {!a}|grab [hold of]|(take|get) hold of|hold {the|my|this|that}|lift
    |choose|highlight|take {the _ of _ $}`,
  /** A discard, unless the place is one that is played on. */
  toss: 'throw {!down|on|in}|toss|chuck|dump|pitch|park|sacrifice|fling|sling|yeet',
  /** The place comes first: "cover the ten with the nine". */
  fill: `(cover|fill [in|up]|(start|kick|top|finish|round|cap) off|open [up]|start|begin|finish|complete|close
    |cap|top|clear|continue|hit|build on) {_ _ [_] [_] [_] (with|using)|_ (with|using)}`,
  /** "Make the wild a seven". */
  make: 'make {!use|a move}|call|count|substitute|treat|turn {[the|my|a] wild}|let {the|my}',
  use: '[make] use [of|up]|spend|give it {my|the|a}',
  run: `(run|rattle|build {from}) [off] [(them|it) [up|out]] {[the|my|from|like] (${NUMBER}|everything)}`,
  play: `(play|send|bring) in {(the|my) (${NUMBER}|wild)}|play [out|down]|lead [off] [with]|try [with]|burn|(go|start|begin|open|get going|have a go) [ahead
    |off] (with|for)|do [something with] {the|my|${NUMBER} (on|to|through)}|go {red|black|from ${NUMBER}
    |${NUMBER} (${NUMBER}|through)}|find a (home|place|spot) for|cash in|down with|(here|out) comes|time for
    |next up is`,
  raise: 'bank|promote|<^> foundation {the}|score {the}|<^|so|okay|and> up (with|goes)',
  /** No move without a place. */
  fetch: 'take|get {!at|to}|bring|pull|fish|dig|fetch|borrow|have|give|free|<!and|to> clear|return|knock',
  put: `(put|lay|set|throw|slap|plonk|stick|pop|bung|whack|drop) [down|in {the|my|a}]|move|place|send|shift
    |slide|scoot|drag|carry {!on}|transfer|add {!${NUMBER} (and|plus)}|attach|feed
    |keep {_ [_] [_] [_] (on|in {!order}) [the] (_ [_] {pile~|build|column|discard}|pile~|build|column|discard
    |_ of|red|black)}|(stack|build|slot|hang|shuffle) {the|my|that|it}|haul|shove|push|plop|plunk|tuck|slip
    |bob|swing|bang|slam|lob|nudge|stash|whip|flick`,
} as const satisfies Record<string, Pattern>;

export type Verb = keyof typeof VERBS;

const GERUNDS: Partial<Record<Verb, Pattern>> = {
  discard: 'discarding|dumping|ditching|getting rid of|throwing (away|out)',
  toss: 'throwing|tossing|chucking',
  use: 'using|spending',
  play: 'playing',
  put: 'putting|moving|laying|placing|sending|sticking|shifting|popping|sliding|dropping',
};

export function verbAt(cursor: Cursor): Verb | undefined {
  return cursor.choose(VERBS);
}

export function gerundAt(cursor: Cursor): Verb | undefined {
  return cursor.choose(GERUNDS);
}
