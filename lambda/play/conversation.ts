import type { GameId } from '../engine/games.ts';
import { type Command, isEnquiry } from './command.ts';
import { standingQuestion } from './dispatch.ts';
import { withCompany, withRoom } from './friends/index.ts';
import { GAMES } from './games.ts';
import type { ClearPhrase } from './names.ts';
import { placeOf } from './place.ts';
import type { Player } from './player.ts';
import type { Fact, Prompt, Question, Told } from './reply.ts';
import { sit } from './sitting.ts';
import { viewAsked } from './step.ts';
import { example, learned } from './tips.ts';
import type { Context, Memory, Result, Turn } from './turn.ts';

const MISSES_BEFORE_EXAMPLE = 2;
/** After these, a correction is still about the move before them. */
const ASIDES: readonly Command['kind'][] = [
  'repeat',
  'look',
  'think',
  'thanks',
  'define',
  'explain',
  'history',
  'mistake',
  'not-understood',
  'remark',
];

/** One exchange: what the player asked for, and all that comes of it. It reads and writes nothing. */
export function converse(player: Player, memory: Memory, command: Command, context: Context): Turn {
  const knowing = learned(player, command, placeOf(player, context.door).saved?.game);
  const done = withCompany({ player: knowing, memory, context }, command);
  const reopened = done.question || memory.dropped ? undefined : stillOpen(memory.question, command, done);
  const result = reopened ? { ...done, question: reopened } : done;
  const changed = result.player ?? knowing;
  const after = changed === player ? player : { ...changed, lastSeen: context.now };
  const kept = result.memory ?? memory;
  const place = placeOf(after, (result.room ? withRoom(context, result.room) : context).door);
  const sitting = place.saved && sit({ player: after, memory: kept, context }, place.saved);

  const misses = result.missed ? (memory.misses ?? 0) + 1 : 0;
  const needsExample =
    sitting && misses >= MISSES_BEFORE_EXAMPLE && !result.question && !place.question && !context.touched;
  const facts = [...result.facts, ...(needsExample ? example(sitting) : [])];

  const mention = lastMention(facts);
  const offersHint = done.question?.kind === 'offer' && done.question.offer.about === 'hint';
  const movePrompt: Prompt = { kind: kept.held ? 'place' : result.opens ? 'turn' : 'next' };
  const prompt = result.leaves
    ? null
    : (result.question ?? place.question ?? standingQuestion(sitting) ?? movePrompt);
  const manner =
    result.manner ?? (result.question && misses >= MISSES_BEFORE_EXAMPLE ? 'explained' : undefined);
  return {
    player: after,
    mustSave: (['current', 'games', 'records', 'settings', 'lesson', 'friends'] as const).some(
      (field) => after[field] !== player[field],
    ),
    memory: {
      ...kept,
      question: result.question,
      misses,
      moved:
        kept.moved &&
        ((kept !== memory && Boolean(result.player ?? result.room)) || ASIDES.includes(command.kind)),
      focus: mention ?? kept.focus,
      listed: ASIDES.includes(command.kind) ? kept.listed : listedIn(facts),
      // "Do it" must not play a hint that was turned down, or that other cards have been spoken of since.
      hint:
        (mention && !reopened && !offersHint && kept.hint === memory.hint) ||
        ['no', 'cancel', 'decline'].includes(command.kind)
          ? undefined
          : kept.hint,
    },
    reply: {
      facts,
      prompt,
      sight: sitting ? { game: sitting.game, view: viewAsked(sitting, result.question) } : null,
      manner,
      names: place.names,
    },
    place,
    room: result.room,
    refused: result.refused,
  };
}

/** A listener may need to hear the cards, or the help, before answering. The question is then asked again. */
function stillOpen(question: Question | undefined, command: Command, done: Result): Question | undefined {
  const asksOfTable =
    command.kind === 'name' && done.facts.length > 0 && !done.player && !done.memory && !done.missed;
  if (!question || !(isEnquiry(command) || asksOfTable)) return undefined;
  // These were only invitations, and the player has turned to something else.
  const lapses = question.kind === 'read-on' || (question.kind === 'part' && question.command.kind === 'ask');
  if (lapses && (asksOfTable || ['ask', 'history', 'rules', 'tips'].includes(command.kind))) return undefined;
  // After other cards have been spoken of, "Do it?" would sound as if it were about them.
  return question.kind === 'offer' && question.offer.about === 'hint'
    ? { ...question, offer: { about: 'earlier-hint' } }
    : question;
}

function lastMention(facts: readonly Fact[]): ClearPhrase | undefined {
  return facts.map((fact) => (fact.kind === 'told' ? mentionIn(fact) : undefined)).findLast(Boolean);
}

function mentionIn<G extends GameId>({ game, fact, view }: Told<G>): ClearPhrase | undefined {
  return GAMES[game].play.mentions(fact, view);
}

function listedIn(facts: readonly Fact[]): ClearPhrase[] | undefined {
  const phrases = facts.flatMap((fact) => (fact.kind === 'told' ? movesIn(fact) : []));
  return phrases.length > 0 ? phrases : undefined;
}

function movesIn<G extends GameId>({ game, fact, view }: Told<G>): ClearPhrase[] {
  return GAMES[game].play.listed(fact, view);
}
