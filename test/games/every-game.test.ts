import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PACK } from '../../lambda/engine/cards.ts';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { deriveSeed, shuffled } from '../../lambda/engine/random.ts';
import { computerToAct, extend, stepFrom } from '../../lambda/engine/runner.ts';
import { createReader } from '../../lambda/hearing/reader.ts';
import { converse } from '../../lambda/play/conversation.ts';
import { startFrom } from '../../lambda/play/deals.ts';
import { GAME_IDS, GAMES, VOCABULARIES } from '../../lambda/play/games.ts';
import { currentGame, NEW_PLAYER, viewOf } from '../../lambda/play/player.ts';
import { sceneOf } from '../../lambda/play/scene.ts';
import { canvasFor } from '../../lambda/screen/canvas.ts';
import { readTouch } from '../../lambda/screen/touch.ts';
import { speak } from '../../lambda/speech/speak.ts';
import { styleFor } from '../../lambda/speech/wording.ts';
import { readItem, writeItem } from '../../lambda/store/item.ts';
import { NO_SAVE } from '../../lambda/store/store.ts';
import { cardsIn, HAND_GAMES, pressesFor, unusualChoice } from './hands.ts';

const read = createReader(VOCABULARIES);
const SETTINGS = { ...NEW_PLAYER.settings, winnableDeals: false, level: 'easy' };
const PLAYER = { ...NEW_PLAYER, settings: SETTINGS };
const SEEDS = [1, 2, 3];
const MOST_MOVES = 40;

const carryOut = ({ player, memory = {} }, command) =>
  converse(player, memory, command, { now: 0, seedFor: (deal) => deal, deadline: NO_DEADLINE });
const words = ({ player, reply }) => speak(reply, { settings: player.settings }).text;

/** All the moves, but of the hundreds of ways to pass only some. */
const sample = (moves) => moves.filter((_, index) => moves.length < 100 || index % 40 === 0);

const TOPICS = 'trick last-trick taken counts turn contract broken passed gone out voids partner'.split(' ');
const QUESTIONS = [
  ...['table', 'mine', 'tops', 'face-down', 'score', 'game', 'coming', 'moves', 'in-force', 'opponent'].map(
    (about) => ({ about }),
  ),
  ...['hand', 'stock', 'waste'].map((pile) => ({ about: 'pile', pile: { kind: 'pile', pile } })),
  ...TOPICS.flatMap((topic) =>
    [{}, { seat: 1 }, { card: { kind: 'card', rank: 11 } }].map((more) => ({
      about: 'deal',
      topic,
      ...more,
    })),
  ),
  ...['where', 'under'].map((about) => ({ about, card: { kind: 'card', rank: 10, suit: 'D' } })),
].map((query) => ({ kind: 'ask', query }));
const NONSENSE = /undefined|NaN|null|\[object|(?<!-)\bone (cards|points|tricks)|: [.?]/;

describe.each(GAME_IDS)('%s', (game) => {
  const { play, rules, voice, look, bot } = GAMES[game];
  const isFromHand = HAND_GAMES.includes(game);
  const choice = (seed) => (isFromHand && seed === SEEDS.at(-1) ? unusualChoice(game) : {});
  const deal = (seed) => play.deal(play.choose(choice(seed), undefined), seed);
  const seated = (table, seat = 0) =>
    carryOut({ player: startFrom(PLAYER, game, table, seat) }, { kind: 'launch' });

  /** The person's turns in a game of random moves, each with its legal moves. */
  function* turns(seed, seat) {
    for (let turn = seated(deal(seed), seat), made = 0; made < MOST_MOVES; made++) {
      const saved = currentGame(turn.player);
      const moves = rules.legalMoves(viewOf(saved));
      if (moves.length === 0) return;
      const move = moves[deriveSeed(seed, made) % moves.length];
      yield { seed, turn, saved, moves, move };
      turn = confirmed(carryOut({ player: turn.player }, read(voice.phrase(move, viewOf(saved)), { game })));
    }
  }
  const confirmed = (turn) =>
    turn.memory.question && !turn.memory.moved ? carryOut(turn, { kind: 'yes' }) : turn;
  const everyTurn = SEEDS.flatMap((seed) => [...turns(seed, bot ? seed % 2 : 0)]);

  test('ends a deal exactly when no seat is to act, and the computers never leave the person waiting', () => {
    expect(everyTurn.length).toBeGreaterThan(10);
    for (const { saved } of everyTurn) expect(rules.toAct(saved.table)).toEqual([saved.seat]);
    let step = stepFrom(deal(1));
    while (rules.toAct(step.table).length > 0 && step.moves.length < 2000) {
      const view = rules.view(step.table, computerToAct({ rules, seat: 0 }, step.table) ?? 0);
      expect(rules.isOver(view)).toBe(false);
      step = extend(
        { rules, seat: 0 },
        step,
        bot?.choose(view, 'easy', NO_DEADLINE) ?? rules.legalMoves(view).slice(0, 1),
      );
    }
    // A game for one may be drawn through for ever.
    if (bot) expect(rules.isOver(rules.view(step.table, 0))).toBe(true);
  });

  test('reads back from the store as it was saved, after every move', () => {
    for (const { turn, saved } of everyTurn)
      expect(currentGame(readItem(writeItem({ ...NO_SAVE, player: turn.player })).player)).toEqual(saved);
  });

  test('makes each legal move from the words that the game says for it', () => {
    for (const { saved, moves } of everyTurn.filter((_, index) => index % 4 === 0)) {
      const view = viewOf(saved);
      const player = startFrom(PLAYER, game, saved.table, saved.seat);
      for (const move of isFromHand
        ? sample(moves)
        : moves.filter((_, index) => index < 6 || index === moves.length - 1)) {
        const line = voice.phrase(move, view);
        const [made] =
          currentGame(confirmed(carryOut({ player }, read(line, { game }))).player).steps[0] ?? [];
        // Words leave out what makes no difference, such as which of two empty piles.
        expect(made && voice.phrase(made, view), line).toBe(line);
      }
    }
  });

  test('draws only taps that it can read, and some of them move a card', () => {
    let moved = 0;
    for (const { turn } of everyTurn.filter((_, index) => index % 8 === 0)) {
      for (const { tap } of look
        .board(sceneOf(turn).table, canvasFor(undefined))
        .targets.filter(({ tap }) => tap)) {
        const after = carryOut(turn, readTouch([0, ...tap]).command);
        expect(words(after)).not.toMatch(/undefined|NaN|null|\[object/);
        if (after.player.games !== turn.player.games) moved++;
      }
    }
    expect(moved).toBeGreaterThan(0);
  });

  test('undoes a move exactly, and never the computers that opened the deal', () => {
    for (const { turn, saved, move } of everyTurn.filter((_, index) => index % 4 === 0)) {
      const after = confirmed(
        carryOut({ player: turn.player }, read(voice.phrase(move, viewOf(saved)), { game })),
      );
      expect(currentGame(carryOut(after, { kind: 'undo' }).player).table).toEqual(saved.table);
      const first = currentGame(carryOut(after, { kind: 'undo', count: 99 }).player);
      expect(rules.toAct(first.table)).toEqual([saved.seat]);
    }
  });

  if (isFromHand)
    describe('played from a hand', () => {
      const someTurns = everyTurn.filter((_, index) => index % 10 === 0);

      test('keeps each of the 52 cards in one place', () => {
        for (const {
          saved: { table },
        } of everyTurn) {
          const isMemory = (field) => field === 'drawn' || (field === 'passed' && !table.choosing);
          expect(cardsIn(table, (field, value) => (isMemory(field) ? undefined : value))).toEqual(
            PACK.toSorted(),
          );
        }
      });

      test('makes each legal move by touch', () => {
        for (const { saved, moves } of someTurns) {
          for (const move of sample(moves)) {
            let turn = seated(saved.table, saved.seat);
            for (const press of pressesFor(move)) {
              const { targets } = look.board(sceneOf(turn).table, canvasFor(undefined));
              turn = carryOut(
                turn,
                readTouch([0, ...targets.find(({ label }) => press.test(label)).tap]).command,
              );
            }
            const [[made]] = currentGame(turn.player).steps;
            expect(voice.phrase(made)).toBe(voice.phrase(move));
          }
        }
      });

      test('answers every question, and says and shows the same however the hidden cards lie', () => {
        // With the clock stopped, a busy machine cannot cut one hint's search shorter than the other's.
        const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
        onTestFinished(() => clock.mockRestore());
        for (const [index, { saved }] of someTurns.filter((_, index) => index % 2 === 1).entries()) {
          const shown = cardsIn(viewOf(saved));
          const hidden = PACK.filter((card) => !shown.includes(card));
          const swapped = shuffled(hidden, index);
          const other = JSON.parse(
            JSON.stringify(saved.table),
            (_, value) => swapped[hidden.indexOf(value)] ?? value,
          );
          const [heard, otherwise] = [saved.table, other].map((table) => {
            const start = seated(table, saved.seat);
            const asked = [...QUESTIONS, { kind: 'hint' }].map((command) => carryOut(start, command));
            const board = look.board(sceneOf(asked.at(-1)).table, canvasFor(undefined));
            const lines = [start, ...asked].map(words);
            for (const line of lines) expect(line).not.toMatch(NONSENSE);
            expect(lines.filter((line) => !/\. .*\?$/.test(line))).toEqual([]);
            return [lines, board, asked.at(-1).memory];
          });
          expect(otherwise).toEqual(heard);
        }
      });

      test('hands speech, the screen and the session no card that the seat has not been shown', () => {
        for (const seed of SEEDS) {
          const shown = new Set();
          for (const { turn, saved } of everyTurn.filter((each) => each.seed === seed)) {
            const played = saved.steps.flat().map(({ card }) => card);
            for (const card of [...cardsIn(viewOf(saved)), ...played]) shown.add(card);
            const retold = carryOut(turn, { kind: 'history', span: 'few' });
            const handed = cardsIn([turn.reply, turn.memory, sceneOf(turn), retold.reply]);
            expect(handed.filter((card) => !shown.has(card))).toEqual([]);
            expect(words(turn) + words(retold)).not.toMatch(NONSENSE);
          }
        }
      });

      test('out of turn, calls each seat by its given name, and offers no move', () => {
        const names = ['You', 'Ada', 'Bo', 'Cy', 'Di'];
        for (const { saved, move } of someTurns) {
          const { table, events } = rules.apply(saved.table, move, saved.seat);
          const waiting = [saved.seat, 0, 1].find((seat) => !rules.toAct(table).includes(seat));
          const view = rules.view(table, waiting);
          const style = styleFor(SETTINGS, undefined, names);
          const facts = [{ kind: 'happened', events: rules.seen(events, waiting, table) }, { kind: 'recap' }];
          const said = [
            ...facts.flatMap((fact) => voice.tell(fact, view, style)),
            ...voice.reminder(view, style),
            voice.prompt(view) ?? '',
          ];
          const { targets } = look.board(
            { ...sceneOf(seated(saved.table, saved.seat)).table, view, names },
            canvasFor(undefined),
          );
          expect(JSON.stringify([said, targets])).not.toMatch(
            /Mouse|Fox|Badger|Otter|you can|you must|your move|"call"/i,
          );
        }
      });
    });

  test.each([
    'help',
    'rules',
    'tips',
    'read the table',
    'what can I play',
    'hint',
    'next',
    'my records',
    'score',
  ])('answers "%s" and moves nothing', (line) => {
    const { turn } = everyTurn[1];
    const after = carryOut({ player: turn.player }, read(line, { game }));
    expect(words(after)).toMatch(/\w+ \w+.*[?]$/);
    expect(words(after)).not.toMatch(/undefined|NaN|null|\[object|didn't catch/);
    expect(after.player.games).toEqual(turn.player.games);
  });
});

describe('Cat and Mouse from another seat', () => {
  const { play } = GAMES['cat-and-mouse'];
  const table = play.deal(play.choose({ players: 3, length: 'quick' }), 5, SETTINGS, NO_DEADLINE);
  const [first, second, third] = table.players;

  test('sounds the same to the end of a round', () => {
    const transcript = (start, seat) => {
      let turn = { player: startFrom(PLAYER, 'cat-and-mouse', start, seat) };
      return Array.from({ length: 120 }, () => {
        turn = carryOut(turn, { kind: currentGame(turn.player).table.over ? 'resume' : 'do-it' });
        return words(turn);
      });
    };
    const heard = transcript(table, 0);
    expect(heard.at(-1)).toContain('Play again?');
    expect(transcript({ ...table, turn: 2, players: [second, third, first] }, 2)).toEqual(heard);
  });

  test("carries out a command that arrives on a computer's turn, after telling that turn", () => {
    const player = startFrom(PLAYER, 'cat-and-mouse', { ...table, turn: 2 });
    expect(words(carryOut({ player }, read('sounds off')))).toMatch(/^Fox.*Sounds off/);
  });
});
