import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shuffled } from '../../lambda/engine/random.ts';
import { deal } from '../../lambda/games/klondike/rules/table.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { canvasFor } from '../../lambda/screen/canvas.ts';
import { renderScene } from '../../lambda/screen/render.ts';
import { readTouch } from '../../lambda/screen/touch.ts';
import { SCREENS } from '../../local/web/protocol.ts';
import { openTable } from '../support/table.ts';
import { CAT_AND_MOUSE, KLONDIKE } from './positions.ts';
import { dealCatAndMouse, gallery, LONGEST, playOn, sceneFor, viewportOf } from './scenes.ts';

const REPLY_LIMIT = 120 * 1024;

const VIEWPORTS = {
  ...Object.fromEntries(Object.keys(SCREENS).map((screen) => [screen, viewportOf(screen)])),
  'Echo Show 5': { pixelWidth: 960, pixelHeight: 480, dpi: 195 },
  'Echo Show 15': { pixelWidth: 1920, pixelHeight: 1080, dpi: 160 },
  television: { pixelWidth: 1920, pixelHeight: 1080, dpi: 320 },
  square: { pixelWidth: 700, pixelHeight: 700 },
  ribbon: { pixelWidth: 3000, pixelHeight: 400 },
  nonsense: { pixelWidth: 0, pixelHeight: Number.NaN, dpi: -1 },
  missing: undefined,
};

function render(scene, viewport = undefined, caption = 'Your move?') {
  return renderScene(scene, { stamp: 7, caption, viewport });
}

const sized = (pixelWidth, pixelHeight) => ({ pixelWidth, pixelHeight });
/** What the page leaves the table on phones and a tablet, and each Echo Show. */
const SMALLEST = [
  sized(360, 588),
  sized(390, 668),
  sized(800, 390),
  sized(596, 360),
  sized(820, 1128),
  sized(720, 430),
  ...Object.keys(SCREENS).map(viewportOf),
];

const boardOf = (...args) => render(...args).datasources.table.board;

const anyPlay = fc
  .record({ seed: fc.nat(), moves: fc.nat(150), kind: fc.constantFrom('draw 1', 'draw 3', 2, 3, 4) })
  .map(({ seed, moves, kind }) => {
    const game = typeof kind === 'number' ? 'cat-and-mouse' : 'klondike';
    const start = game === 'klondike' ? deal(seed, Number(kind.at(-1))) : dealCatAndMouse(seed, kind);
    return { game, ...playOn(game, start, moves, seed) };
  });

/** The same table to the player's eye, with every card that cannot be seen dealt afresh. */
function reshuffled(game, table, seed) {
  if (game === 'klondike') {
    const pool = shuffled([...table.stock, ...table.columns.flatMap(({ down }) => down)], seed);
    const columns = table.columns.map(({ down, up }) => ({ down: pool.splice(0, down.length), up }));
    return { ...table, columns, stock: pool };
  }
  const unseen = table.players.flatMap(({ stock, hand }, seat) => [
    ...stock.slice(0, -1),
    ...(seat > 0 ? hand : []),
  ]);
  const pool = shuffled([...table.deck, ...unseen], seed);
  const players = table.players.map((player, seat) => ({
    ...player,
    stock: [...pool.splice(0, player.stock.length - 1), ...player.stock.slice(-1)],
    hand: seat > 0 ? pool.splice(0, player.hand.length) : player.hand,
  }));
  return { ...table, players, deck: pool };
}

function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0.1 && down > 0.1;
}

function isOnScreen({ x, y, width, height }, { shape, whole }) {
  const corners = [x, x + width].flatMap((across) => [y, y + height].map((down) => [across, down]));
  const radius = whole.width / 2;
  return corners.every(([across, down]) =>
    shape === 'round'
      ? Math.hypot(across - radius, down - radius) <= radius + 2
      : across >= 0 && down >= 0 && across <= whole.width && down <= whole.height,
  );
}

function expectSoundLayout(scene, viewport) {
  const { board, motion, sheets, caption } = render(scene, viewport).datasources.table;
  const canvas = canvasFor(viewport);
  const table = { pieces: [...board.pieces, ...motion.pieces], targets: [...board.targets, caption] };
  const keysOn = ({ keys, prose = [] }) => [
    ...keys.map((key) => ({ ...key, label: key.names.join() })),
    ...prose,
  ];
  for (const { pieces = [], targets } of [table, ...sheets.map((sheet) => ({ targets: keysOn(sheet) }))]) {
    const seen = [...pieces.filter(({ kind }) => kind !== 'text'), ...targets];
    expect(seen.filter((one) => !(one.width > 0 && one.height > 0 && isOnScreen(one, canvas)))).toEqual([]);
    const clashes = targets.flatMap((a, index) =>
      targets
        .slice(0, index)
        .filter((b) => overlap(a, b))
        .map((b) => [a.label, b.label]),
    );
    expect(clashes).toEqual([]);
    expect(targets.filter(({ label }) => !label || /undefined|null|NaN/.test(label))).toEqual([]);
    expect(targets.filter(({ tap }) => tap && !readTouch([7, ...tap]))).toEqual([]);
  }
}

describe('hidden cards', () => {
  test('shuffling them changes nothing in the document or its data', () => {
    fc.assert(
      fc.property(anyPlay, fc.nat(), ({ game, table, events }, seed) => {
        const other = reshuffled(game, table, seed);
        expect(other).not.toEqual(table);
        expect(JSON.stringify(render(sceneFor(game, other, { events })))).toBe(
          JSON.stringify(render(sceneFor(game, table, { events }))),
        );
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  test.each([KLONDIKE, CAT_AND_MOUSE])('nor in what the skill sends for $game', async (position) => {
    const replies = [];
    for (const seed of [1, 2]) replies.push((await openTable({ position, seed, screen: true })).opening);
    const [first, second] = replies;
    expect(first.position).not.toEqual(second.position);
    expect(first.response.response.directives).toHaveLength(1);
    expect(first.response.response.directives).toEqual(second.response.response.directives);
  });
});

describe('layout', () => {
  test.each(Object.entries(VIEWPORTS))(
    '%s: all is on screen and labelled, and no two targets overlap',
    (_, viewport) => {
      for (const scene of Object.values(gallery())) expectSoundLayout(scene, viewport);
      fc.assert(
        fc.property(anyPlay, ({ game, table, events }) =>
          expectSoundLayout(sceneFor(game, table, { events }), viewport),
        ),
        { seed: 2, numRuns: 12 },
      );
    },
  );

  test.each(Object.keys(SCREENS))('%s: each card of the longest column shows its whole index', (screen) => {
    const run = boardOf(sceneFor('klondike', LONGEST), viewportOf(screen)).pieces.filter(
      ({ pile }) => pile === 'column7',
    );
    expect(run).toHaveLength(13);
    for (const [depth, card] of run.slice(0, -1).entries()) {
      // An index ends 41 hundredths of a card's width from its top.
      expect(card.y + card.width * 0.41 * card.indexScale).toBeLessThan(run[depth + 1].y);
      expect(card.indexScale).toBeGreaterThan(0.5);
    }
  });

  test.each(SMALLEST)(
    '$pixelWidth by $pixelHeight: no type is under 12 pixels, and no button under 44',
    (viewport) => {
      const { whole, shape } = canvasFor(viewport);
      const unit = Math.min(viewport.pixelWidth / whole.width, viewport.pixelHeight / whole.height);
      if (shape !== 'round')
        expect(whole.width * whole.height * unit ** 2).toBeGreaterThan(
          0.99 * viewport.pixelWidth * viewport.pixelHeight,
        );
      for (const scene of Object.values(gallery())) {
        const { board, sheets, caption } = render(scene, viewport, 'word '.repeat(300)).datasources.table;
        const type = [...board.pieces, caption, ...sheets.at(-1).prose].filter(({ size }) => size);
        expect(type.filter(({ size }) => size * unit < 11.99).map(({ text, size }) => [text, size])).toEqual(
          [],
        );
        const buttons = board.targets.filter(({ tap, opens }) => opens || tap?.[0] === 'press');
        const all = [...buttons, ...sheets.flatMap(({ keys }) => keys)];
        expect(all.filter(({ width, height }) => Math.min(width, height) * unit < 44)).toEqual([]);
      }
    },
  );

  test('a run spreads into free felt, and a card fanned sideways has its suit in the part that shows', () => {
    const { pieces } = boardOf(sceneFor('klondike', LONGEST), sized(390, 668));
    const [king, queen] = pieces.filter(({ pile }) => pile === 'column1');
    expect(queen.y - king.y).toBeGreaterThan(king.width * 0.6);
    expect(pieces.filter(({ tucked }) => tucked).map(({ rank }) => rank)).toEqual(['5', '6']);
  });

  test('draw three shows three cards, and only the last can be dragged', () => {
    const waste = boardOf(sceneFor('klondike', LONGEST)).targets.filter(({ label }) =>
      label.startsWith('Waste'),
    );
    expect(waste.map(({ label, drag }) => [label, Boolean(drag)])).toEqual([
      ['Waste, covered, five of clubs', false],
      ['Waste, covered, six of diamonds', false],
      ['Waste, four of clubs', true],
    ]);
  });

  test('a finished game says who won, and offers what comes next in place of the cards', () => {
    const labels = (name) =>
      boardOf(gallery()[name])
        .targets.slice(0, 2)
        .map(({ label }) => label);
    expect(labels('won game')).toEqual(['You win! Score 715', 'New game']);
    expect(labels('won round')).toEqual(['You win the round! You 95, Mouse 0', 'Next round']);
  });

  test.each(Object.keys(SCREENS))('%s: a long caption loses no word, and asks on every page', (screen) => {
    const said = `${'Mouse plays four through six on build one. '.repeat(8)}Your stock fits. Go on?`;
    const { pages, turns } = render(gallery()['longest column'], viewportOf(screen), said).datasources.table
      .caption;
    const words = (text) => text.replaceAll('Go on?', '').match(/\w+/g);
    expect(words(pages.join(' '))).toEqual(words(said));
    expect(pages.filter((page) => !page.endsWith(' Go on?'))).toEqual([]);
    expect(pages.at(-1)).toContain('Your stock fits.');
    expect(turns).toHaveLength(pages.length - 1);
  });
});

test('no caption can pass for markup, an expression or a resource', () => {
  const { datasources } = render(gallery()['draw one'], undefined, `@one <b>two</b> \${1 + 2}`);
  expect(JSON.stringify(datasources)).not.toMatch(/[$@]/);
  expect(datasources.table.caption.pages[0]).not.toContain('<');
});

test('a card stays where it is dropped exactly when the rules allow the move', () => {
  fc.assert(
    fc.property(anyPlay, ({ game, table }) => {
      fc.pre(!table.over && !table.turn);
      const { board, zones } = render(sceneFor(game, table)).datasources.table;
      const drops = board.targets.flatMap(({ tap, drag }) =>
        zones
          .filter(({ pile }) => drag?.fits[pile])
          .map(({ pile }) => `${game === 'klondike' ? tap[1].slice(-2) : tap[1]} ${pile}`),
      );
      const legal = GAMES[game].rules.legalMoves(table).map(GAMES[game].rules.formatMove);
      expect(new Set(drops)).toEqual(new Set(legal.filter((move) => move !== 'draw')));
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('the fullest table leaves a third of a reply spare, and needs nothing from elsewhere', () => {
  const caption = 'word '.repeat(300);
  for (const viewport of Object.values(VIEWPORTS)) {
    for (const scene of Object.values(gallery())) {
      const json = JSON.stringify(render(scene, viewport, caption));
      expect(Buffer.byteLength(json)).toBeLessThan((REPLY_LIMIT * 2) / 3);
      expect(json).not.toMatch(/"import"|https?:/);
    }
  }
});
