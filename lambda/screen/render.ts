import type { GameId } from '../engine/games.ts';
import type { Scene, SceneOf } from '../play/scene.ts';
import { documentFor } from './apl/document.ts';
import type { Json } from './apl/json.ts';
import { SHAPES } from './art/shapes.ts';
import { type Canvas, canvasFor, type Viewport } from './canvas.ts';
import { caption, captionSheet } from './caption.ts';
import { toolbar } from './controls.ts';
import { LOOKS } from './looks.ts';
import { menu } from './menu.ts';
import { type Board, type Picture, together, type Zone } from './picture.ts';
import { result } from './result.ts';
import { tiedTo } from './touch.ts';
import { welcome } from './welcome.ts';

interface Showing {
  /** The save's revision. Every touch sends it back, so that one on an outdated table can be refused. */
  readonly stamp: number;
  /** Names the open question. Yes and No send it back, for the same reason. */
  readonly question?: string;
  /** What was just said, in plain words. */
  readonly caption: string;
  readonly viewport: Viewport | undefined;
  /** The arguments of the touch that this answers. */
  readonly touch?: readonly unknown[];
}

interface TableData {
  readonly stamp: number;
  readonly shapes: typeof SHAPES;
  readonly board: Picture;
  readonly zones: readonly Zone[];
  readonly menu: Picture;
  readonly caption: Picture;
}

export interface RenderDocument {
  readonly type: 'Alexa.Presentation.APL.RenderDocument';
  readonly token: string;
  readonly document: Record<string, Json>;
  readonly datasources: { readonly table: TableData };
}

export function renderScene(
  scene: Scene,
  { stamp, question, caption: said, viewport }: Showing,
): RenderDocument {
  const canvas = canvasFor(viewport);
  const { zones, ...board } = boardOf(scene, said, canvas);
  const table: TableData = {
    stamp,
    shapes: SHAPES,
    board: trimmed(question ? answering(board, question) : board),
    zones: zones.map(toHundredths),
    menu: scene.table ? trimmed(menu(scene.table, scene.pickAndPlace, canvas)) : together(),
    caption: trimmed(captionSheet(said, canvas)),
  };
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token: 'table',
    document: documentFor(canvas.whole, zones),
    datasources: { table },
  };
}

function boardOf(scene: Scene, said: string, canvas: Canvas): Board {
  const { table } = scene;
  if (!table || scene.asking === 'game') {
    // With no toolbar beside it, the caption goes in the middle.
    const middle = { ...canvas.caption, x: (canvas.whole.width - canvas.caption.width) / 2 };
    return {
      ...together(welcome(scene.asking, canvas), caption(said, { ...canvas, caption: middle })),
      zones: [],
    };
  }
  const { zones, ...cards } = cardsOf(table, canvas);
  return { ...together(cards, caption(said, canvas), toolbar(scene, canvas)), zones };
}

function cardsOf<G extends GameId>(table: SceneOf<G>, canvas: Canvas): Board {
  const look = LOOKS[table.game];
  const board = look.board(table, canvas);
  const ending = look.ending(table.view);
  // The cards of a finished game can be seen, but no longer touched.
  return ending
    ? { ...together({ pieces: board.pieces }, result(ending, canvas)), zones: board.zones }
    : board;
}

function answering({ pieces, targets }: Picture, question: string): Picture {
  return {
    pieces,
    targets: targets.map((target) =>
      target.tap ? { ...target, tap: tiedTo(question, target.tap) } : target,
    ),
  };
}

/** The digits that division leaves would be a good part of the reply. */
function trimmed({ pieces, targets }: Picture): Picture {
  return { pieces: pieces.map(toHundredths), targets: targets.map(toHundredths) };
}

/** In place, which does a kept piece no harm: a second rounding changes nothing. */
function toHundredths<T extends object>(item: T): T {
  for (const key in item) {
    const value = item[key];
    if (typeof value === 'number' && !Number.isInteger(value))
      item[key] = (Math.round(value * 100) / 100) as typeof value;
  }
  return item;
}
