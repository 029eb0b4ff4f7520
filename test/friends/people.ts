import { doorTo, NO_ROOMS, withRooms } from '../../lambda/handlers/rooms.ts';
import { friendsOf } from '../../lambda/play/friends/links.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { placeOf } from '../../lambda/play/place.ts';
import { viewOf } from '../../lambda/play/player.ts';
import { playerKey } from '../../lambda/store/store.ts';
import { userIdOf } from '../../local/echo/envelope.ts';
import { openTable } from '../support/table.ts';

export const patiently = () => ({ deadline: performance.now() + 60_000, attemptMs: 30_000 });

export const spaced = (code) => [...code].join(' ');

/** A host called Anna, and guests called Ben and Cleo, in a room that has not started. */
export async function room(game = 'a quick game of cat and mouse', count = 2, options = {}) {
  const people = [];
  for (const name of ['Anna', 'Ben', 'Cleo'].slice(0, count)) {
    const table = await openTable(options);
    await table.say(
      people.length > 0 ? `join room ${spaced(people[0].last.room)}` : `open a room for ${game}`,
    );
    await table.say(`my name is ${name}`);
    people.push(table);
  }
  return people;
}

/** The same, started, with all its news heard. */
export async function started(...how) {
  const people = await room(...how);
  await people[0].say('start the game');
  for (const guest of people.slice(1)) await guest.say('what did I miss');
  return people;
}

export async function placeAt(store, userId) {
  const player = await store.readPlayer(userId);
  const { at } = friendsOf(player);
  const shelf = await withRooms(store, NO_ROOMS, [/^\d+$/.test(at) ? at : undefined], patiently());
  return placeOf(player, doorTo(shelf, playerKey(userId)));
}

/** Words for a plain move, or undefined when it is not this player's turn. */
export function moveAt({ saved, question }) {
  if (!saved || question || GAMES[saved.game].rules.isOver(viewOf(saved))) return undefined;
  const { play, voice } = GAMES[saved.game];
  return voice.phrase(play.example(viewOf(saved)), viewOf(saved));
}

export const moveFor = async (table) => moveAt(await placeAt(table.store, userIdOf(table.user)));

/** Plays plain moves for as long as it is this player's turn. */
export async function takeTurn(table) {
  const { seat } = table.last;
  for (let move = await moveFor(table); move && table.last.seat === seat; move = await moveFor(table))
    await table.say(move);
  return table.last;
}

export const keptRoom = (table, code = table.last.room) => table.store.rooms.load(code, patiently());

/** Changes a room behind its players' backs. */
export async function rewrite(table, change, code = table.last.room) {
  const over = await keptRoom(table, code);
  await table.store.rooms.write(
    { over, room: change(over.room), receipts: over.receipts, me: '', request: '' },
    patiently(),
  );
}
