/** What makes a step worth trying early. Fitted so that the first steps tried win as many deals as they can. */
export const DRAW_ONE = {
  moveHead: 369,
  /** For each face-down card under it. */
  moveHeadDepth: 61,
  moveHeadKing: -70,
  moveHeadEmpties: -168,
  moveHeadRank: -16,
  /** No other card can want its place: its twin has one, or there is one for each. */
  moveHeadUnrivalled: 131,
  moveHeadTwinHidden: 8,
  headUp: 455,
  headUpDepth: 25,
  headUpEmpties: -11,
  /** For each rank above the highest safe one. */
  headUpLead: -13,
  talonDown: 93,
  /** A head can then move onto it. */
  talonDownFrees: 119,
  talonDownFreesDepth: 93,
  /** A talon card can then move onto it, and a head onto that. */
  talonDownLeadsOn: 181,
  talonDownTwinHidden: -217,
  talonDownTwinInTalon: -5,
  /** Its twin already offers the place that it would. */
  talonDownSpare: 0,
  talonDownKing: 34,
  talonDownRank: -14,
  talonDownCouldGoUp: -50,
  /** For each card ahead of it in a draw-three talon. */
  talonDownIndex: 0,
  talonUp: -27,
  /** A head is the next card of its suit. */
  talonUpFrees: 67,
  talonUpLead: 0,
  talonUpIndex: 0,
  /** The next pass of draw three would not show it. */
  talonUpLastChance: 0,
  looseUp: -51,
  pullDown: -156,
  pullDownFrees: 227,
};

export type Weights = Readonly<typeof DRAW_ONE>;

export const DRAW_THREE: Weights = {
  moveHead: 366,
  moveHeadDepth: 86,
  moveHeadKing: 369,
  moveHeadEmpties: -142,
  moveHeadRank: -13,
  moveHeadUnrivalled: 125,
  moveHeadTwinHidden: -98,
  headUp: 353,
  headUpDepth: -11,
  headUpEmpties: -14,
  headUpLead: 28,
  talonDown: -209,
  talonDownFrees: 324,
  talonDownFreesDepth: 66,
  talonDownLeadsOn: 185,
  talonDownTwinHidden: -167,
  talonDownTwinInTalon: -21,
  talonDownSpare: -181,
  talonDownKing: -20,
  talonDownRank: 24,
  talonDownCouldGoUp: -96,
  talonDownIndex: -4,
  talonUp: -264,
  talonUpFrees: 394,
  talonUpLead: -31,
  talonUpIndex: 34,
  talonUpLastChance: 126,
  looseUp: -286,
  pullDown: -229,
  pullDownFrees: 426,
};
