// The grammar of a move in a game of hands: a card to play, cards to pass, a bid or a suit.

import type { Command } from '../../play/command.ts';
import { bareNumber, type Call, type CardName, IT, type MovePhrase } from '../../play/names.ts';
import { readNumber } from '../../speech/numbers.ts';
import { moodOf, type Utterance } from '../mood.ts';
import type { Moves } from '../moves.ts';
import { said } from '../names.ts';
import { Cursor, once, type Text, wordsOf } from '../patterns.ts';
import { gerundAt, verbAt } from '../verbs.ts';
import { NUMBER, PERSON_NAME, SUIT } from '../words.ts';
import { type Held, heldAt, heldListAt, isSuit, suitAt } from './cards.ts';

interface Play {
  readonly phrase: MovePhrase;
  readonly form?: Utterance['form'];
  readonly article?: string;
  /** The words may be a card, a bid or a suit, so the table is to say which. */
  readonly isName?: boolean;
}

type PlayReader = (cursor: Cursor) => Play | undefined | false | '';

const SEAT = `(${PERSON_NAME}|him|her|them|[my] partner|the next player|everyone|everybody)`;
const ON_TABLE = `(it|that [one]|this [one]|them|the (trick|pile|lot|cards|table)|this trick|${SEAT}
  |[the|that|his|her|${PERSON_NAME} 's] _ [of ${SUIT}])`;
/** What a card is to do, which the rules decide anyway: "take it with the ace". */
const PURPOSE = `(take|win|beat|trumps|ruff|overtrump|duck [under]|follow [suit]|cover|match|capture|grab|sweep|scoop [up]
  |clear|answer|counter|hit|skip|reverse|block|stop|break|come (in|back)|go (out|under|over|in)|(get|slip|sneak|stay|squeeze) (out|under)|turn it (round|around)|send it back|change (direction|the suit)|pick them up|collect|steal|kick off|come out
  |finish|lead [off|out]|open|start [off]|respond|reply|exit|stack|top|pisti|make [a] pisti) [${ON_TABLE}] [up] (with|using)`;
const PLAY = `${PURPOSE}|lead [off|out|back]|(give|hand|feed|hit|stick) ${SEAT} [with]|unload|slough|sluff|duck|follow
  |(go|stay|keep it) {low|high}|<${SEAT}> can have|off goes|out comes|cash [in]|throw off|(come|go) (in|down) with|here is|in with|out with`;
/** These may as well go before a bid or a suit: "I'll take seven", "go with spades". */
const CHOOSE = `go (with|for)|go {${NUMBER}|${SUIT}}|(take|try [for]|say|do|manage|make|risk|chance|offer|good for|in for|want|choose|pick|select|have) {{!one} ${NUMBER} {!of|${SUIT}}|${SUIT}}`;
const GIVE = `(pass|send|hand|give|ship) [on|over|along|away|across|left|right] [${SEAT}]|get (rid|shot) of|<${SEAT}> can have|my three [cards] are`;
const AWAY = `[over|on|along] (to [the|my] (${SEAT}|left|right)|across|left|over|along|away)`;
const LAID = `(on [top of]|onto|to|in|into|over|under|against) (${ON_TABLE} [pile]|top)|(from|out of|in) [my] hand
  |[that] i (drew|picked up|have drawn|got)|[straight] down|out [of the way]|away|next|first|now|again|too|as well|on {$}|there {$}
  |(to|for) (${SEAT}|the (win|trick|pisti|lead)|a pisti)|it is {$}`;
const GOES = `(can|will|has to|must|should) go|goes`;

const SWITCH = `put it in {${SUIT}}|stay (on|with)|(make|change|switch|turn|set) [it|that|the suit|suit|suits|trumps|the trumps] [over|back] [to|into]
  |(call|name|declare|nominate|ask for) [it]`;
const AS_SUIT = `[and|then|and then] [i|i will|let us|we will] (${SWITCH}|(making|calling|changing|switching|naming) [it|the suit] [to]
  |choose|pick|say|want|have|(go|stay|stick) (to|with|on)|go|we are on|[new] suit|(it|[the] [new] suit) is [now]|as|for|to|into)|and|then`;

function calling(call: Call, form: Utterance['form'] = 'verb'): Play {
  return { phrase: { call: said(call) }, form };
}

function namesOf(list: readonly Held[]): CardName[] | undefined {
  return list.length > 0 ? list.map(({ name }) => name) : undefined;
}

const bid: PlayReader = (cursor) => {
  const verb = cursor.take(
    once`(bid|raise) [it|you|${SEAT}|the bid|my bid] [up] [to|of|is]|my bid is|(go|take it|push it|bump it|up it) [up] to {${NUMBER}}|go to
      |put me down for|stretch to|open the bidding (at|with)|(call|make it|make that|open (at|with)|start (at|with)) {${NUMBER} {!of|${SUIT}}}`,
  );
  const isGerund = !verb && cursor.take('bidding');
  const isLeast = `[by] one [more|higher]|[the] (minimum|lowest|least) [bid]`;
  if (verb && cursor.take(`<raise [it|you|the bid]> ${isLeast}`))
    return calling({ verb: 'bid', tricks: 'least' });
  if (
    cursor.take(
      'go (one (more|higher|up|better)|up one|higher)|outbid [_]|one higher|top that|^(up one|one more [than that]) $|bid (one more|the minimum)|minimum bid',
    )
  )
    return calling({ verb: 'bid', tricks: 'least' });
  const tricks = cursor.take(
    verb || isGerund ? `[a] (${NUMBER}|zero|1~) [tricks|${SUIT}]` : `${NUMBER} (tricks|is my bid)`,
  );
  const form = verb ? 'verb' : isGerund ? 'gerund' : 'bare';
  if (tricks)
    return calling({ verb: 'bid', tricks: readNumber(tricks.replace(/^a /, '').split(' ')[0]) }, form);
  return (
    verb &&
    /^(bid|raise)/.test(verb) &&
    calling({ verb: 'bid', tricks: verb.startsWith('raise') ? 'least' : undefined })
  );
};

const suit: PlayReader = (cursor) => {
  const ordered = suitAt(
    cursor,
    once`(${SWITCH}) ${SUIT} [[as|for|the] trumps|the suit]|(choose|pick|take|have|use|go with|play (with|in)) ${SUIT} (as|for) [my|the] (trumps|suit)`,
  );
  const named =
    ordered ??
    suitAt(
      cursor,
      once`[the|my] (trumps [suit]|[new] suit) [is|are|will be|to be|should be] ${SUIT} {!${NUMBER}|ace|king|queen|jack}
        |${SUIT} (is|are|as|for|will be|to be|can be) [the|my] (trumps|[new] suit)|${SUIT} (trumps|it is)`,
    );
  if (!named) return undefined;
  // "Change it to hearts with my eight".
  const held = cursor.attempt(() => cursor.take('with|using') && heldAt(cursor));
  return held
    ? { phrase: { card: held.name, as: { kind: 'card', suit: named } }, form: 'verb' }
    : calling({ verb: 'suit', suit: named }, ordered ? 'verb' : 'statement');
};

const swap: PlayReader = (cursor) => {
  const kept =
    cursor.take('(swap|switch|change|replace|exchange|trade) [out]') && namesOf(heldListAt(cursor, true));
  const cards = kept && cursor.take('[out] (for|with|to)') && namesOf(heldListAt(cursor, true));
  return cards && calling({ verb: 'pass', cards, kept });
};

const keep: PlayReader = (cursor) => {
  if (
    cursor.take(
      `(clear|reset|cancel|scrap) (my|the) (choice~|selection|pass|picks|cards)|(choose|pick) again
        |start (my|the) pass (again|over)|take (them|those) [all] back`,
    )
  )
    return calling({ verb: 'keep' });
  if (cursor.peek('keep it low|<!^|yes|no|okay|i|will|me> keep $')) return undefined;
  const verb = cursor.take(
    'keep [hold of]|save {it}|(hold|hang) onto|hold|take back|remove|unselect|deselect|take {* back}',
  );
  if (!verb) return undefined;
  const cards = namesOf(heldListAt(cursor, true));
  const isIt = !cards && verb !== 'take' && cursor.take('it|that [one|card]|this [one|card]|the card|waste');
  const isWhole = cursor.take('back') || verb !== 'take';
  return isWhole && (cards || isIt || (verb === 'keep' && cursor.done)) && calling({ verb: 'keep', cards });
};

const pass: PlayReader = (cursor) => {
  const isGerund = cursor.take('passing|giving [away]|sending');
  const verb = isGerund ?? cursor.take(GIVE);
  const cards = verb ? namesOf(heldListAt(cursor, true)) : undefined;
  const form = isGerund ? 'gerund' : 'verb';
  // One card that is only "given" may as well be thrown on a trick.
  if (verb && cards && (cards.length > 1 || cards[0].count || verb.startsWith('pass'))) {
    cursor.take(AWAY);
    const kept = cursor.attempt(
      () => cursor.take('instead of|in place of|rather than') && namesOf(heldListAt(cursor, true)),
    );
    return calling({ verb: 'pass', cards, kept }, form);
  }
  if (cards || !/^pass(ing)?( on)?$/.test(verb ?? 'pass')) return undefined;
  if (verb) {
    cursor.take('(this|that|my|the) (one|time|turn|go|round|hand|bid~|deal)|it|this|that|again');
    return calling({ verb: 'pass' }, form);
  }
  return (
    cursor.take(
      `no bid [from me]|i can not (go|play) [anything|it]|i am (out {!of}|not bidding|dropping out)|i will not bid {$|thanks|this}|fold|knock|(skip|end|finish) [my|this] (turn|go)
        |nothing from me|that is me out|count me out|sit this [one] out|^your (turn|go)|^i am done $|drop out|stay out`,
    ) && calling({ verb: 'pass' })
  );
};

const play: PlayReader = (cursor) => {
  const isGerund = cursor.take('leading [with]|following with|going with') ?? gerundAt(cursor);
  const choosing = cursor.take(CHOOSE);
  const verb = isGerund ?? choosing ?? cursor.take(PLAY) ?? verbAt(cursor) ?? cursor.take(GIVE);
  if (verb === 'fill' || verb === 'make' || (verb && cursor.peek('one $'))) return undefined;
  const isIt =
    verb &&
    verb !== 'fetch' &&
    cursor.take('[the] waste|the card {i}|(that|this) (one|card)|it|(that|this) {$|down|straight}');
  const list = isIt ? [] : heldListAt(cursor);
  if (!isIt && list.length === 0) return undefined;
  const [first] = list;
  if (first?.name.end && first.name.rank && !first.article && !verb) return undefined;
  if (list.length === 1 && cursor.take('instead of|in place of')) {
    const kept = namesOf(heldListAt(cursor));
    if (kept && !verb) return calling({ verb: 'pass', cards: [first.name], kept }, 'bare');
  }
  const isStated = !verb && cursor.take(GOES);
  const asSuit = (): CardName | undefined => {
    const named = list.length < 2 && (isIt || first.name.rank) && suitAt(cursor, once`[${AS_SUIT}] ${SUIT}`);
    return named ? { kind: 'card', suit: named } : undefined;
  };
  let as = asSuit();
  const isLaid = cursor.take(LAID);
  cursor.take(LAID);
  as ??= asSuit();
  const form = isGerund ? 'gerund' : verb ? 'verb' : isStated ? 'statement' : 'bare';
  if (list.length > 1 || first?.name.count)
    return { ...calling({ verb: 'pass', cards: namesOf(list) }, form), article: first.article };
  const isOpen = first && (isSuit(first) || (!first.article && bareNumber(first.name)));
  return {
    phrase: said({ card: first?.name ?? IT, as }),
    form,
    article: first?.article,
    isName: !as && !isLaid && (form === 'bare' || Boolean(choosing && isOpen)),
  };
};

/** Without a card: "duck", "trump it". */
const knack: PlayReader = (cursor) => {
  const name = cursor.choose({
    low: 'duck [it|this [one]|under] {!* with}|(go|stay|get) under [it] {$}',
    trump: '(trumps|ruff) (it|that|this [one]|him|in) {!with}|ruff {$}',
  });
  const card: CardName =
    name === 'low' ? { kind: 'card', end: name, ducks: true } : { kind: 'card', trump: true };
  return name && { phrase: { card }, form: 'verb' };
};

const READERS = [bid, swap, suit, keep, pass, knack, play];

/** Bare numbers in a row are as likely a date as cards to pass. */
function isFull(call: Call): boolean {
  return 'cards' in call
    ? Boolean(call.cards?.some((card) => !(Number(bareNumber(card)) < 11)))
    : Object.keys(call).length > 1;
}

function movesAt(cursor: Cursor, words: readonly string[]): Moves | undefined {
  const start = cursor.at;
  let found: Play | undefined;
  for (const read of READERS) found ??= cursor.attempt(() => read(cursor));
  if (!found) return undefined;
  const { phrase, form = 'bare', article, isName } = found;
  const card = phrase.card?.kind === 'card' ? phrase.card : undefined;
  const whole = Boolean(
    phrase.as || (phrase.call ? isFull(phrase.call) : card?.suit && (card.rank || card.end)),
  );
  const utterance = { start, end: cursor.at, form, whole };
  const verb = form === 'bare' ? undefined : 'play';
  const command: Command =
    isName && card ? { kind: 'name', name: card } : { kind: 'move', phrases: [phrase] };
  return {
    ...utterance,
    steps: [{ ...utterance, phrase, verb, article, pointed: false, placed: false, muddled: false }],
    command,
    mood: moodOf(words, utterance),
  };
}

/** Every move in a text, in the order said. A turn is one move, so there are no chains. */
export function playsIn(text: Text): Moves[] {
  const cursor = new Cursor(text);
  const words = wordsOf(text);
  return cursor.all(() => movesAt(cursor, words));
}
