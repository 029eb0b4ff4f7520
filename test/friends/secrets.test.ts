import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PACK } from '../../lambda/engine/cards.ts';
import { shuffled } from '../../lambda/engine/random.ts';
import { GAME_LIST } from '../../lambda/games/index.ts';
import { dealOf, seenBy } from '../../lambda/play/friends/log.ts';
import { readSteps, toStored, writeSteps } from '../../lambda/play/player.ts';
import { userIdOf } from '../../local/echo/envelope.ts';
import { openTable } from '../support/table.ts';
import { keptRoom, moveFor, rewrite, room, started } from './people.ts';

const QUESTIONS = [
  'read the table',
  'my cards',
  'what can I play',
  'my opponent',
  "what's the score",
  'what just happened',
  'help',
  'who is here',
];

/** The same table but for the cards that this seat does not know: in Cat and Mouse by place, and otherwise by name. */
function withOtherSecrets(kept, seat, { id, rules, codec }) {
  const { dealt, made, table } = dealOf(kept, seat);
  if (id === 'cat-and-mouse') {
    const { players, deck } = dealt.start;
    const spare = deck.slice(-20);
    const rest = players.flatMap(({ stock }) => stock.slice(0, 3));
    const buried = players.map(({ stock, ...seated }) => ({
      ...seated,
      stock: [...spare.splice(0, 3), ...stock.slice(3)],
    }));
    // A card that is never played, and so stays in the other's hand.
    const other = players[1 - seat].hand;
    const keeps = other.findIndex((card) =>
      made.every(({ events }) => events.every((event) => event.card !== card)),
    );
    const [swapped] = spare.splice(
      spare.findIndex((card) => card !== other[keeps]),
      1,
    );
    buried[1 - seat].hand = other.with(keeps, swapped);
    rest.push(other[keeps], ...spare);
    return {
      ...kept,
      starts: [
        toStored({
          ...dealt,
          start: {
            ...dealt.start,
            players: buried,
            deck: [...deck.slice(0, 10), ...deck.slice(10, -20).reverse(), ...rest],
          },
        }),
      ],
    };
  }
  const viewer = rules.seats ? seat : 0;
  const known = JSON.stringify([
    rules.view(dealt.start, viewer),
    rules.view(table, viewer),
    seenBy(kept, seat, made),
  ]);
  const moved = kept.log
    .filter((entry) => /^\d/.test(entry))
    .flatMap((entry) => readSteps(codec, `${entry.slice(1)} `)[0]);
  const hidden = PACK.filter(
    (card) => !known.includes(`"${card}"`) && (rules.seats || !JSON.stringify(moved).includes(card)),
  );
  const others = shuffled(hidden, 5);
  const swap = (value) =>
    JSON.parse(JSON.stringify(value), (_, each) => others[hidden.indexOf(each)] ?? each);
  const log = kept.log.map((entry) =>
    /^\d/.test(entry)
      ? entry[0] + writeSteps(codec, swap(readSteps(codec, `${entry.slice(1)} `))).trimEnd()
      : entry,
  );
  return { ...kept, log, starts: [toStored({ ...dealt, start: swap(dealt.start) })] };
}

describe.each(GAME_LIST.map((game) => [game.name, game]))('in a %s room', (name, game) => {
  test.each([0, 1])(
    'nothing in any response to seat %i changes with the cards hidden from it',
    async (seat) => {
      const people = await started(`a quick game of ${name}`, 2, { screen: true });
      await people[0].say('hints on');
      // Only the first moves, which stay legal whatever lies hidden.
      for (const person of people)
        if (
          game.id === 'cat-and-mouse'
            ? person === people[0]
            : !game.rules.seats || (game.id === 'hearts' && person === people[1 - seat])
        )
          await person.say(game.rules.seats ? await moveFor(person) : 'draw');
      const { user, store } = people[seat];
      const [player, { room: before }] = [await people[seat].player(), await keptRoom(people[0])];
      const twin = withOtherSecrets(before, seat, game);
      expect(twin.starts).not.toEqual(before.starts);

      // On a busy machine a hint's search would stop at its deadline, and not after the same work each time.
      const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
      onTestFinished(() => clock.mockRestore());
      async function responses(kept) {
        await rewrite(people[0], () => kept);
        await store.replacePlayer(userIdOf(user), player);
        const table = await openTable({ user, screen: true });
        const all = [table.opening];
        for (const line of [...QUESTIONS, 'hint']) all.push(await table.say(line));
        expect(table.last.room).toBe(before.code);
        return all.map(({ response }) => response);
      }
      expect(await responses(twin)).toEqual(await responses(before));
    },
  );
});

test('without a seed, no two rooms are dealt alike, and no response holds the secret of a shuffle', async () => {
  const [[first], [second]] = [
    await started(undefined, 1, { seed: null, screen: true }),
    await started(undefined, 1, { seed: null }),
  ];
  expect(first.last.position.deck).not.toEqual(second.last.position.deck);
  const { seed } = dealOf((await keptRoom(first)).room, 0).table;
  expect(seed).toMatch(/^[\w-]{24}$/);
  expect(JSON.stringify([first.last.response, first.logs])).not.toContain(seed);
});

test('a stranger learns nothing of a room, whatever they say or touch', async () => {
  const [[host], stranger] = [await room(undefined, 1), await openTable({ screen: true })];
  const code = host.last.room;
  const replies = [];
  for (const line of ['who is here', 'what is the code', 'what did I miss', 'go to my room', 'my rooms'])
    replies.push(await stranger.say(line));
  for (const subject of ['start', 'who', 'remove:Anna'])
    replies.push(await stranger.touch([1e6 + Number(code), 'friends', subject]));
  expect(JSON.stringify(replies.map(({ response }) => response))).not.toMatch(new RegExp(`Anna|${code}`));
  expect((await keptRoom(host)).room.members).toMatchObject([{ name: 'Anna', state: 'here' }]);
});
