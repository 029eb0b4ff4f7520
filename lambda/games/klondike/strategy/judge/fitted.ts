import type { Draw } from '../../rules/table.ts';
import { featureCount } from './features.ts';
import { decodeWeights, Network } from './network.ts';
import { Outlook } from './outlook.ts';
import weights from './weights.json' with { type: 'json' };

const outlooks: Partial<Record<Draw, Outlook>> = {};

/** The one outlook of each draw that all callers take turns with, made when it is first needed. */
export function fittedOutlook(draw: Draw): Outlook {
  outlooks[draw] ??= new Outlook(new Network(decodeWeights(weights[draw], featureCount(draw))));
  return outlooks[draw];
}
