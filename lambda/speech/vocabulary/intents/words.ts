/**
 * Pieces that many patterns share. The usual verbs are listed with every article and preposition, and the
 * rarer ones with only the likeliest, since Alexa generalises from there and a model has a size limit.
 */
export const THE = '[the|my]';
export const ON = '(on|to|onto)';
export const PLAY = '(play|put|move)';
export const RARER_PLAY =
  '(place|lay|drop|add|stick|pop|shift|slide|send|bring|transfer|set|stack|drag|try|build|throw|IN:keep)';
/** Verbs listed in one sample an intent, which is enough to make them known there. */
export const RAREST_PLAY =
  '(slap|plop|plonk|bung|whack|shove|slip|push|pull|carry|swing|scoot|hop|tuck|relocate|sling|fling|plunk|load|land|hang|stash|fly|burn|spend)';

export const WHAT_IS = "(what's|what is)";
export const READ = '(read|tell me|show me|check)';
export const RARER_READ =
  '(read me|read out|read off|read back|describe|list|show|say|give me|review|go through|go over|walk me through|remind me of|tell me about|look at|let me see|let me hear|can i hear|can i see|announce|summarize|recap|call out)';
