import type { Benchmark } from '../report.ts';
import { HINTS, VEGAS_HINTS } from './hints.ts';
import { SOLVER } from './solver.ts';
import { WINNABLE_DEALS } from './winnable-deals.ts';

export const BENCHMARKS: Benchmark[] = [SOLVER, WINNABLE_DEALS, HINTS, VEGAS_HINTS];
