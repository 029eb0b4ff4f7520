export interface Applied<Table, Event> {
  readonly table: Table;
  readonly events: readonly Event[];
}

/** What a move came to: a new table and what happened on it, or the reason that nothing did. */
export type Outcome<Table, Event, Refusal> = Applied<Table, Event> | { readonly refused: Refusal };
