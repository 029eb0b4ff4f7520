/** What each request's log line reports, and the stack's alarms watch. */
export const METRIC_UNITS = {
  TurnMilliseconds: 'Milliseconds',
  Faults: 'Count',
  StoreThrottles: 'Count',
} as const;

export const METRIC_NAMESPACE = 'SpokenSolitaire';
