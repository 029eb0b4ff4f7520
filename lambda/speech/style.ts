import type { Settings } from '../play/settings.ts';

/** How one listener likes to be spoken to. */
export interface Style {
  readonly brief: boolean;
  readonly full: boolean;
  /** The local word for the undealt cards. */
  readonly deck: string;
  /** The local word for a card game played alone. */
  readonly solitaire: string;
}

const COMMONWEALTH = ['en-GB', 'en-AU', 'en-IN'];

/** Any locale without words of its own gets American English. */
export function styleFor({ detail }: Settings, locale: string | undefined): Style {
  const commonwealth = COMMONWEALTH.includes(locale ?? '');
  return {
    brief: detail === 'brief',
    full: detail === 'full',
    deck: commonwealth ? 'pack' : 'deck',
    solitaire: commonwealth ? 'patience' : 'solitaire',
  };
}
