/** What each seat is called, counting from the viewer's. */
export type SeatNames = readonly string[];

/** Against computers. They sound unlike each other and unlike any card or pile. */
export const SEAT_NAMES: SeatNames = ['You', 'Mouse', 'Fox', 'Badger', 'Otter'];
