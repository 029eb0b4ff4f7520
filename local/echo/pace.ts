/** The pace that the player has set, which the skill puts around each stretch of words. 1 is the usual pace. */
export function paceOf(ssml: string): number {
  return Number(/<prosody rate="(\d+)%"/.exec(ssml)?.[1] ?? 100) / 100;
}
