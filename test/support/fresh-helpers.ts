import { vi } from 'vitest';

// Files that share a worker share the skill's loaded code, but each runs the helpers' hooks anew.
vi.resetModules();
