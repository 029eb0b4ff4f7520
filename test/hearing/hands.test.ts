import { describe, expect, it } from 'vitest';
import { judge, readPhrasings, situationOf } from '../../bench/understanding/phrasings.ts';
import { movesCards } from '../../lambda/hearing/orders.ts';
import { meaning, read } from './read.ts';

const HANDS = ['hearts', 'crazy-eights', 'batak', 'pisti', 'pis-yedili'];
const training = (name) =>
  readPhrasings(new URL(`../../bench/understanding/training/${name}.tsv`, import.meta.url));

it.each([
  ['hearts', 'my highest club', 'name highC'],
  ['hearts', 'pass the queen of spades and the ace and king of hearts', 'pass 12S 1H 13H'],
  ['hearts', 'pass my two highest hearts and the ace of clubs', 'pass highH*2 1C'],
  ['hearts', 'swap the ace of hearts for the ten of hearts', 'pass 10H kept=1H'],
  ['hearts', 'swap the ten of hearts in for the ace of hearts', 'pass 10H kept=1H'],
  ['batak', 'undo my bid', 'undo'],
  ['hearts', 'throw one heart', 'move H'],
  ['hearts', 'pass the two red kings', 'pass red13*2'],
  ['hearts', 'my little three', 'name 3'],
  ['pis-yedili', 'pick up six', 'draw'],
  ['pis-yedili', "I haven't got a seven so give me the penalty", 'draw'],
  ['crazy-eights', 'pick up', 'draw'],
  ['crazy-eights', 'play the one I just drew', 'move it'],
  ['batak', 'bid all thirteen', 'bid 13'],
  ['klondike', 'put it down', 'decline'],
  ['klondike', 'scratch that', 'decline'],
  ['pis-yedili', 'flip that coin, I choose heads', 'not-understood'],
  ['hearts', 'two clubs', 'name 2C'],
  ['hearts', 'skip the rest', 'finish'],
  ['hearts', 'which spades have gone', 'ask gone S'],
  ['crazy-eights', 'eight of clubs, make it hearts', 'move 8C as=H'],
  ['crazy-eights', 'play my wild card', 'move 8'],
  ['crazy-eights', 'how many cards does Otter have', 'ask counts opponent4'],
  ['pis-yedili', 'play my wild card', 'move 11'],
  ['batak', 'bid seven', 'bid 7'],
  ['batak', "I'll go seven", 'name 7'],
  ['batak', 'do you think I could get away with bidding nine', 'ask fits bid 9'],
  ['crazy-eights', 'make it clubs, eight of diamonds', 'move 8D as=C'],
  ['crazy-eights', 'crazy eight, make it hearts', 'move 8 as=H'],
  ['crazy-eights', 'crazy eight, hearts', 'move 8 as=H'],
  ['crazy-eights', 'put it down', 'move it'],
  ['crazy-eights', 'wild card, hearts', 'move 8 as=H'],
  ['pis-yedili', 'wild card, clubs', 'move 11 as=C'],
  ['batak', 'not me', 'pass'],
  ['batak', 'ruff low', 'move lowtrump'],
  ['batak', 'how many do we need', 'ask taken'],
  ['hearts', 'pass my clubs and the jack of diamonds', 'pass C*all 11D'],
  ['hearts', 'both', 'name *2'],
  ['hearts', 'the lower one', 'name low'],
  ['batak', 'go with clubs', 'name C'],
  ['batak', 'would eight be a good bid', 'ask fits bid 8'],
  ['batak', 'koz maça', 'suit S'],
  ['batak', 'kupa kızı', 'name 12H'],
  ['batak', 'play my lowest koz', 'move lowtrump'],
  ['pisti', 'take the pile with the vale', 'name 11'],
  ['crazy-eights', 'new game with draw one card', 'new-game drawUntil=false'],
  ['klondike', 'how do I win from here', 'show-win'],
  ['klondike', 'what cards did I pass', 'ask waste cards'],
  ['hearts', 'what cards did I pass', 'ask passed'],
  ['cat-and-mouse', 'is there a daily challenge', 'open-game today=true'],
  ['cat-and-mouse', 'can two people play', 'help friends'],
  ['klondike', 'new game with draw one card', 'new-game draw=1'],
  [
    'hearts',
    'new game with no passing and the moon takes twenty-six off',
    'new-game moonSubtracts=true passing=false',
  ],
  ['klondike', 'play peesh tea for four players each alone', 'open-game game=pisti partners=false players=4'],
])('in %s, "%s" is %s', (game, said, expected) => {
  expect(meaning(said, { game })).toBe(expected);
});

it.each([
  ['deal me another', { game: 'klondike', choosing: true }, 'new-game'],
  ['deal the cards', { game: 'hearts', choosing: true }, 'next-round'],
  ['what did mouse have', { game: 'pisti', choosing: true }, 'ask worth opponent1'],
  ['hearts', { choosing: true }, 'open-game game=hearts'],
  ['hearts', { game: 'batak', choosing: true }, 'open-game game=hearts'],
  ['play hearts', { game: 'cat-and-mouse' }, 'open-game game=hearts'],
  ['hearts', { game: 'klondike' }, 'remark'],
  ['hearts', { game: 'klondike', asking: 'part' }, 'name H'],
  ['hearts', { game: 'crazy-eights', asking: 'part' }, 'name H'],
  ['play hearts', { game: 'batak' }, 'move H'],
])('"%s" with %j is %s', (said, situation, expected) => {
  expect(meaning(said, situation)).toBe(expected);
});

it('keeps the meaning of every regression phrasing that names its game', () => {
  const named = training('regression').filter(({ situation }) => situation);
  expect(named.filter((each) => judge(read(each.said, situationOf(each)), each) !== 'right')).toEqual([]);
  expect(named.length).toBeGreaterThan(10);
});

describe.each(HANDS)('in %s', (game) => {
  it('no card moves for an order that is denied, reported, put off or asked about', () => {
    const orders = [
      'play the nine of clubs',
      'pass',
      'bid seven',
      'make it hearts',
      'draw',
      'lead my lowest spade',
    ];
    const frames = ["don't $", 'she said $', 'next turn I will $', 'should I $', 'maybe $', '$ or not'];
    const lines = frames.flatMap((frame) => orders.map((order) => frame.replace('$', order)));
    expect(lines.filter((line) => movesCards(read(line, { game })))).toEqual([]);
  });

  it('no card moves for a request that is not about cards', () => {
    const lines = training('elsewhere').filter((_, at) => at % 5 === HANDS.indexOf(game));
    expect(lines.filter(({ said }) => movesCards(read(said, { game })))).toEqual([]);
  });
});

it.each(['klondike', 'batak'])("a room's game is heard while %s is in play", (game) => {
  expect(JSON.stringify(read('open a room for hearts', { game }))).toContain('"game":"hearts"');
});
