const EXIT_STATUS = { surroundings: 1, input: 2 } as const;

/** A failure that the user can put right. The command prints its message, with no stack, and exits. */
export class Failure extends Error {
  readonly exitStatus: number;

  constructor(fault: keyof typeof EXIT_STATUS, message: string) {
    super(message);
    this.exitStatus = EXIT_STATUS[fault];
  }
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EADDRINUSE: 'the port is in use',
  ECONNREFUSED: 'the connection was refused',
  EEXIST: 'it is a file, not a folder',
  EISDIR: 'it is a folder, not a file',
  ENOENT: 'there is no such file',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is a file',
};

/** A few words on why a system call or a library failed. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'AbortError') return 'there was no answer in time';
  if (error.cause instanceof Error) return causeOf(error.cause);
  return SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? (error.message || error.name);
}
