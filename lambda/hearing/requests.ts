// What can be asked for in every game, other than moves, questions about the table, settings and lessons.

import type { Command } from '../play/command.ts';
import { IT, pileName } from '../play/names.ts';
import { readNumber } from '../speech/numbers.ts';
import { anyGame } from './choices.ts';
import { mentionsIn } from './names.ts';
import { find, type Text } from './patterns.ts';
import { ask, seatIn } from './questions.ts';
import { alone, cue, guessed, order, type Rule, type Vocabulary } from './vocabulary.ts';
import { DIGITS, FACE, NUMBER, PERSON_NAME, SUIT } from './words.ts';

export const TIMES = `(once|twice|thrice|(${NUMBER}|a couple [of]|a few) [more] times)`;

/** How many, of "three moves", "twice" or "a couple". */
export function countIn(text: Text): number | undefined {
  const word = find(text, `twice|both|couple|thrice|few|${NUMBER}|${DIGITS}`);
  return word ? ({ twice: 2, both: 2, couple: 2, thrice: 3, few: 3 }[word] ?? readNumber(word)) : undefined;
}

const AGREE = `(yes|okay|sure [thing]|right|too right|correct|exactly|absolutely|definitely|certainly|indeed
  |of course|why not|fine|go (ahead|on|for it)|do|let us|i (do|would|will|am [sure]|did)
  |that is (right|fine|correct|it|the one|okay)|you bet [your _]|by all means|affirmative
  |sounds (good|great|fine)|please|thanks|then|good|great)`;
const REFUSE = `(no|not (now|yet|really|right now|today|that|this time|at the moment)
  |i do not (think so|want to)|i would rather not|i am (good|fine|okay)|you are okay
  |that is (okay|fine|enough|all)|thanks|way|keep (my|this|the) game|negative|leave it)`;
const MOVE = `(that [last] [move|one|play]|it|this [move]|(the|my) [last|previous] (move|play|one|thing|step
  |turn|discard|card|draw)|last move|what i did|(a|one) (move|step))`;
const MOVES = `[the|my] [last] (${NUMBER}|a couple [of]|couple [of]|a few|few|${DIGITS}) [more] [moves|steps
  |turns|plays|goes|move|step]`;
const SUGGESTED = `((the|your|that) (hint|suggestion|advice|idea|recommendation)|(what|as|whatever) you (said
  |say|suggest~|recommend~|think)|the move you suggest~|(that|the) move)`;
const GAME = '[my|the|our|this] [saved|old|last] (game|match)';
const SAME = `((this|that|the) [very|exact] [same] (deal|hand|game {!again}|one|shuffle)|this game
  |[the|these|those|this|that] [very] same (cards|deal|game|hand|one))`;

function undo(text: Text): Command {
  const count = countIn(text.replace(/ (?:that|this|last|wrong) one/g, ''));
  return { kind: 'undo', ...(count && count > 1 && { count }) };
}

function goTo(text: Text): Command | undefined {
  const { name } = mentionsIn(text).at(-1) ?? {};
  return name?.kind === 'pile' ? { kind: 'go-to', pile: name } : undefined;
}

function browse(by: 'card' | 'group', step: 1 | -1): Command {
  return { kind: 'browse', by, step };
}

const GO = '[(go|move|skip|step|jump) [on|along|back] [to]|on to|onto|back to] [the]';

/** In the order in which they are tried. */
export function requests(games: readonly Vocabulary[]): Rule[] {
  return [
    // The commonest words spare a cold start the orders and the network.
    ...(['hint', 'undo', 'help', 'repeat'] as const).map((word) => alone(word, word)),
    alone('thanks', '[lovely|great|good|nice] thanks [a lot|a bunch|very much|so much]'),
    alone('do-it', 'okay go for it'),
    alone('hint', 'what (now|next)'),
    alone('which-deal', '(deal|game) number'),
    alone({ kind: 'mistake' }, 'no not that'),
    alone('decline', 'never mind [that]'),
    alone('yes', 'yes that one'),
    alone('yes', `${AGREE} [${AGREE}] [${AGREE}] [${AGREE}]`),
    alone('no', `{no|not|i do not|i would} ${REFUSE} [${REFUSE}] [${REFUSE}] [${REFUSE}]`),
    // With nothing to drop, "cancel" leaves the skill, as Alexa requires. No other words may.
    alone('cancel', '[on second thought~] cancel [forget (it|i asked)|i changed my mind]'),
    alone(
      'decline',
      `[on second thought~] (cancel (that|it)|never mind forget it|forget it never mind
        |forget (it|that|about it|i (said|asked) [anything|that])|(scratch|scrap) that
        |put it down) [forget (it|i asked)|i changed my mind]`,
    ),
    alone('undo', 'undo (my|the|that) [last] (bid|pass|draw|lead)'),
    alone(
      'repeat',
      'what|sorry|pardon [me]|huh|eh|again|come again|once (more|again)|one more time|excuse me|say what',
    ),
    alone('think', 'hmm|hm|um|umm|uh|er|erm|wait|(hang|hold) on|let me see|thinking|pause'),
    alone(
      'explain',
      `why|how come|why (that|so|is that)|explain|why (draw|pass|keep it|bid _|${SUIT})
        |why [play|move|discard|lead] (the|my|a|an) [red|black] (${NUMBER}|${FACE}|wild) [of ${SUIT}]`,
    ),
    alone(ask({ about: 'score' }), 'who [has] won [the (game|match|round|deal)]|(did|have) (i|we) (win|won)'),
    // The reason of the last hint would be no answer to this.
    cue(
      (text) => ({ kind: 'history', span: 'opponents', ...seatIn(text) }),
      `^why did (${PERSON_NAME}|he|she|they|the computer) (do|play|discard|lead|draw|pass|bid)`,
    ),
    alone('resume', '(hello|hi|hiya|good (morning|afternoon|evening)) [there|again]|are you [still] there'),
    alone('stop', 'off|turn off|shut up|close|leave|end|enough|that is (it|all|enough)'),
    alone(
      ask({ about: 'fits', phrase: { card: IT } }),
      'where [to|exactly|though]|fits where|which (column|build|pile)',
    ),
    alone(
      browse('card', 1),
      `${GO} next [one|pile|chapter|column|build] [along]|[[go|move|skip] [on] to the] next card|skip
        |skip forward|move (along|on)|more|tell me more|forward`,
    ),
    alone(
      browse('card', -1),
      `${GO} previous [one|card|pile|chapter|column|build]|[go|skip] back [up]|back (one|a) card|[go] back one
        |one back|the (one|card) before [that]`,
    ),
    alone(browse('group', 1), `${GO} next (group|section|area)`),
    alone(
      browse('group', -1),
      `${GO} (previous|last) (group|section|area)|[go] back (a|one) (group|section)`,
    ),
    alone('select', 'select|pick up|pick|grab|i will take (this|that) one'),
    alone('place', '[right] (here|there)|place|drop'),
    alone('resume', 'carry on|continue|i am (ready|back)|stop browsing|play|ready'),
    alone({ kind: 'name', name: { ...pileName('any', 0), nth: true } }, '(either|any) one|either'),
    alone('remark', 'turn it (up|down)|(play|try) (it|that) again'),
    alone(ask({ about: 'opponent', pile: pileName('stock') }), 'all [the] stock [cards]'),
    alone({ kind: 'move', phrases: [{ card: IT }] }, 'it|(that|this) (one|card)'),
    alone(
      { kind: 'mistake' },
      `[no] (put (it|that [card]) back [where it was]|leave it there)|oops|whoops|uh no|my (bad|mistake)
        |[no] the other (one|_)`,
    ),
    alone({ kind: 'name', name: pileName('discard') }, '(the|my) discard'),

    alone('stop', '[good] bye [now]|goodbye|good night'),
    alone('take-me-back', 'take me back'),
    order(
      'redo',
      `redo [${MOVE}|what i undid]|(undo|cancel|take back) (the|that|my) undo|put back * i undid
        |i did not mean to undo [that]`,
    ),
    order(
      undo,
      `(undo|revert|reverse|rewind|retract) [like] [${MOVES} {!card}|${MOVE}] [${TIMES}]
        |(take|roll|wind) (back [${MOVES}|${MOVE}]|(${MOVE}|${MOVES}) back [${MOVES}])
        |<!read> [go|step|move] back [up] (${MOVES}|a (move|step|turn)|${TIMES})|step back
        |(cancel|scratch|scrap) (that|the|my) (last (move|play|turn|one|discard|card|draw)|move)
        |(have|get|want) (that|my) [last] [move|card] back|control z|[need|take|have|get] (a|an) (mulligan
        |do over|undo) [on ${MOVE}]|<(oops|whoops|no|mistake|wrong|bad) [can i]> go back|go back {i|and}
        |pretend i did not _ that`,
    ),
    order(
      'do-it',
      `(do|make|play|follow|take|use|try|go with|go for) ${SUGGESTED}|do (it|that|so)
        |(sounds good|okay) go for it|make it so`,
    ),
    order(
      'keep-going',
      `(keep [it|on]|carry on|continue|go on) (going|playing|trucking|rolling) [cards
        |on] [(the|any) (obvious|easy) _|whatever _|(until|as (far|long) as) _ * * {$}|from there]
        |keep it going|<and> (keep (at it|on)|do not stop) [(until|as long as|while) _ * $]|<and|then> [_] [_] [_] [_] [_] (obvious|easy|follows) [ones|moves]|keep the ball rolling
        |(make|play|do|carry on with) [all] the (obvious|easy) _|(play|put down) (everything|all
        |whatever) [the ones|the cards] [that] (i can|you can|fit|fits) {$}|<and|then> (carry on|continue
        |go on) [from there|by yourself] [as far as _ can]`,
    ),
    order('place', '(put|set|drop|place|lay) (it|that|the card) [down] [right] (here|there)'),
    order(
      goTo,
      `((go|jump|skip|browse|navigate|switch|take me) [over|back|straight] to|browse) [the|my] [_] (stock|deck
        |hand|waste|build~|discard~|foundation~|column~|aces|pile) [pile~] [_]`,
    ),
    order(
      'next-round',
      `[(deal|start|play|begin|bring on|ready for|on to|onto|go to|have|on with)] [the] (next|another) (round
        |hand)|[start|play|ready for|on to|onto] [the] next deal`,
    ),
    order(
      'replay',
      `(replay|retry) [${SAME}|it]|(restart|redo|reset) [with] ${SAME} [from the _]
        |(play|try|deal|start|do|have|give me|^) ${SAME} (again|over [again]|from the (top|start|beginning))
        [from the _]|[have|give me|want] another (go|crack|shot|try|stab|bash) at ${SAME} [from the _]
        |start (over|again) with ${SAME}`,
    ),
    order(
      'other-game',
      `(switch|change|swap) [the] (game|games) {!to}|(play|try|(switch|change|swap|go) [over] to) (the other
        |a different) [card] game [instead]`,
    ),
    order(
      'resume',
      `(resume|continue|carry on|pick [it] up|(go|get) back) [with|to|from] (${GAME} [i _ _]
        |where (i|we) (left off|stopped|were|was)|before)|resume|back to ${GAME}|get back to it
        |<back|ready|us> (carry on|continue)`,
    ),
    order(
      'stop',
      `<!is> (stop|quit|exit|close|end) [playing|[the] game|the skill|this|it|here|there|spoken _
        |${anyGame(games)}] [now|for (now|today|tonight|the (day|night))]|call it (a (day|night)|quits)
        |turn yourself off|save [it] and (quit|exit|stop|close)`,
    ),

    ...[
      'hint',
      'explain',
      'can-i-win',
      'menu',
      'repeat',
      'think',
      'thanks',
      'effort',
      'went-wrong',
      'show-win',
      'decline',
      'not-understood',
    ].map((topic) => guessed(topic)),
    guessed('mistake'),
    guessed('next', browse('card', 1)),
    guessed('previous', browse('card', -1)),
    guessed('next group', browse('group', 1)),
    guessed('previous group', browse('group', -1)),
    guessed('go-to', goTo),
    guessed('resume'),
    guessed(
      'yes',
      'yes',
      '^{!* * (not|no|but)} * (yes|okay|sure|of course|go|absolutely|definitely|right|correct|confirm)',
    ),
    guessed('no', 'no', 'no|not|neither|negative|keep'),
    guessed('cancel', 'decline'),
    guessed(
      'undo',
      undo,
      'undo|un|back|rewind|revert|reverse|return|before|mulligan|scrap|move|moves|pretend',
    ),
    ...[
      'stop',
      'place',
      'redo',
      'take-me-back',
      'do-it',
      'keep-going',
      'replay',
      'next-round',
      'other-game',
    ].map((topic) => guessed(topic)),
  ];
}
