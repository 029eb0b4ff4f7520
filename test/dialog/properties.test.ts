import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shuffled } from '../../lambda/engine/random.ts';
import { deal as dealCatAndMouse } from '../../lambda/games/cat-and-mouse/rules/table.ts';
import { deal as dealKlondike } from '../../lambda/games/klondike/rules/table.ts';
import { converse } from '../../lambda/play/conversation.ts';
import { startFrom } from '../../lambda/play/deals.ts';
import { replay } from '../../lambda/play/history.ts';
import { currentGame, NEW_PLAYER } from '../../lambda/play/player.ts';
import { sceneOf } from '../../lambda/play/scene.ts';
import { speak } from '../../lambda/speech/speak.ts';
import { SEEDED, seeds, walk } from '../engine/walk.ts';
import { commands } from './commands.ts';

const CONTEXT = { now: 0, seedFor: (deal) => deal, deadline: Number.POSITIVE_INFINITY };
const GAMES = ['cat-and-mouse', 'klondike'];

/** A table some way into a game, on the person's turn. */
function tableAt(game, seed) {
  const scores = Array(2 + (seed % 3)).fill(0);
  const start =
    game === 'klondike'
      ? dealKlondike(seed, seed % 2 ? 1 : 3)
      : dealCatAndMouse(seed, { scores, target: 500, reshuffle: true, quick: false });
  const tables = [...walk(game, start, seed, seed % 70, ({ kind }) => kind !== 'discard')].map(
    ({ table }) => table,
  );
  return tables.findLast(({ turn = 0 }) => turn === 0) ?? start;
}

/** The same table as far as the person can tell. */
function withOtherHiddenCards(game, table, seed) {
  if (game === 'klondike') {
    const hidden = shuffled(
      [...table.columns.flatMap(({ down }) => down), ...(table.stockSeen ? [] : table.stock)],
      seed,
    );
    const columns = table.columns.map(({ down, up }) => ({ down: hidden.splice(0, down.length), up }));
    return { ...table, columns, stock: table.stockSeen ? table.stock : hidden };
  }
  const hidden = shuffled(
    [
      ...table.deck,
      ...table.players.flatMap(({ stock, hand }, seat) => [...stock.slice(0, -1), ...(seat ? hand : [])]),
    ],
    seed,
  );
  const players = table.players.map((player, seat) => ({
    ...player,
    stock: [...hidden.splice(0, player.stock.length - 1), player.stock.at(-1)],
    hand: seat ? hidden.splice(0, player.hand.length) : player.hand,
  }));
  return { ...table, players, deck: hidden };
}

function seated(game, table) {
  let state = { player: startFrom(NEW_PLAYER, game, table), memory: {} };
  return (command) => {
    state = converse(state.player, state.memory, command, CONTEXT);
    // Memory travels as JSON.
    state = { ...state, memory: JSON.parse(JSON.stringify(state.memory)) };
    const spoken = speak(state.reply, { settings: state.player.settings, locale: 'en-US' });
    return { ...spoken, scene: sceneOf(state), saved: currentGame(state.player) };
  };
}

const scripts = fc.array(commands, { minLength: 25, maxLength: 25 });

test.each(GAMES)('in %s, undo restores exactly and a save replays', (game) => {
  let undone = 0;
  fc.assert(
    fc.property(seeds, scripts, (seed, script) => {
      const say = seated(game, tableAt(game, seed));
      const tables = [say({ kind: 'resume' }).saved.table];
      for (const command of script) {
        const { saved, text } = say(command);
        expect(text).not.toMatch(/undefined|NaN|null|\[object/);
        expect(replay(saved)).toEqual(saved.table);
        if (saved.steps.length === tables.length) tables.push(saved.table);
        expect(saved.table).toEqual(tables.at(-1));
      }
      for (tables.pop(); tables.length > 0; undone++)
        expect(say({ kind: 'undo' }).saved.table).toEqual(tables.pop());
    }),
    { ...SEEDED, numRuns: 80 },
  );
  expect(undone).toBeGreaterThan(40);
});

test.each(GAMES)('in %s, no reply depends on a card that stays hidden', (game) => {
  let compared = 0;
  fc.assert(
    fc.property(seeds, scripts, (seed, script) => {
      const table = tableAt(game, seed);
      const [one, other] = [table, withOtherHiddenCards(game, table, seed)].map((each) => seated(game, each));
      for (const command of script) {
        const [first, second] = [one(command), other(command)];
        if (JSON.stringify(first.scene.table.lastEvents) !== JSON.stringify(second.scene.table.lastEvents)) {
          // A card has come to light, so the two may differ; but neither may have been spared the move.
          expect(first.saved.steps.length).toBe(second.saved.steps.length);
          for (const say of [one, other]) say({ kind: 'undo' });
          continue;
        }
        expect([first.ssml, first.reprompt, first.scene]).toEqual([
          second.ssml,
          second.reprompt,
          second.scene,
        ]);
        compared++;
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
  expect(compared).toBeGreaterThan(1000);
});
