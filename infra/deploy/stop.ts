/** A reason to stop that the deployer can act on. It is printed as it stands, with no stack trace. */
export class Stop extends Error {}
