import type { GameId } from '../engine/games.ts';
import { GAMES } from '../play/games.ts';
import type { Scene, SceneOf } from '../play/scene.ts';
import { documentFor } from './apl/document.ts';
import type { Json } from './apl/state.ts';
import { SHAPES } from './art/shapes.ts';
import { type Canvas, canvasFor, type Viewport } from './canvas.ts';
import { caption, captionSheet, type Prose } from './caption.ts';
import { toolbar } from './controls.ts';
import { lobby } from './friends.ts';
import { marked } from './marks.ts';
import { awaiting, type Motion, motionOf } from './motion.ts';
import { type Picture, panel, together, type Zone } from './picture.ts';
import { placeOf } from './places.ts';
import { result } from './result.ts';
import { type Sheet, sheets } from './sheets.ts';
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
  /** The place of the held card, or ''. */
  readonly held: string;
  /** The document checks for news by itself. */
  readonly waits: boolean;
  readonly shapes: typeof SHAPES;
  readonly board: Picture;
  readonly motion: Motion;
  readonly zones: readonly Zone[];
  readonly caption: Prose;
  readonly sheets: readonly Sheet[];
}

export interface RenderDocument {
  readonly type: 'Alexa.Presentation.APL.RenderDocument';
  readonly token: string;
  readonly document: Record<string, Json>;
  readonly datasources: { readonly table: TableData };
}

export function renderScene(scene: Scene, showing: Showing): RenderDocument {
  const { stamp, question, caption: said, viewport, touch } = showing;
  const canvas = canvasFor(viewport);
  const table = scene.asking === 'game' ? null : scene.table;
  const isLobby = scene.company?.room && scene.asking !== 'game';
  const { zones, motion, ...cards } = table
    ? cardsOf(table, canvas, touch?.[1] === 'drag')
    : {
        ...(isLobby && scene.company
          ? lobby(scene.company, Boolean(question), canvas)
          : welcome(scene, canvas)),
        zones: [],
        motion: motionOf([], false),
      };
  // With no toolbar beside it, the caption goes in the middle.
  const at = table
    ? canvas.caption
    : { ...canvas.caption, x: (canvas.whole.width - canvas.caption.width) / 2 };
  const board = together(
    cards,
    { pieces: canvas.shape === 'round' ? [] : [panel(at)] },
    table ? toolbar(scene, canvas) : {},
  );
  const data: TableData = {
    stamp,
    held: table?.held ? placeOf(table.held) : '',
    waits: scene.company?.waits ?? false,
    shapes: SHAPES,
    board: question ? answering(board, question) : board,
    motion,
    zones,
    caption: caption(said, scene.asking === 'yes-no', { ...canvas, caption: at }),
    sheets: [...sheets(scene, canvas), captionSheet(said, canvas)],
  };
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token: 'table',
    document: documentFor(canvas.whole, zones.length),
    datasources: { table: toHundredths(data) },
  };
}

function cardsOf<G extends GameId>(
  table: SceneOf<G>,
  canvas: Canvas,
  dragged: boolean,
): Picture & Pick<TableData, 'zones' | 'motion'> {
  const look = GAMES[table.game].look;
  const { pieces, targets, zones, flights } = marked(look.board(table, canvas), table);
  const motion = motionOf(flights, dragged);
  const ending = look.ending(table.view, table.names);
  // The cards of a finished game can be seen, but no longer touched.
  const touched = ending ? result(ending, canvas, motion.ms) : { targets };
  return { ...together({ pieces: awaiting(motion, pieces) }, touched), zones, motion };
}

function answering({ pieces, targets }: Picture, question: string): Picture {
  return {
    pieces,
    targets: targets.map((target) =>
      target.tap ? { ...target, tap: tiedTo(question, target.tap) } : target,
    ),
  };
}

/** In place. The digits that division leaves would be a good part of the reply. */
function toHundredths<T extends object>(item: T): T {
  for (const key in item) {
    const value = item[key];
    if (typeof value === 'object' && value) toHundredths(value);
    else if (typeof value === 'number' && !Number.isInteger(value))
      item[key] = (Math.round(value * 100) / 100) as typeof value;
  }
  return item;
}
