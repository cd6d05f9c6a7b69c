// The errors that the page tells apart. They go by name, since a class does not survive a message.

export type ErrorName =
  /** The program needs something that the judge has and a browser lacks. */
  | "Unsupported"
  /** The catalogue has no problem of that number. */
  | "NoSuchProblem"
  /** A file did not arrive whole. */
  | "Download"
  /** The user, or a newer request, ended the work. */
  | "Stopped";

export function errorNamed(name: ErrorName, what: string): Error {
  return Object.assign(new Error(what), { name });
}

export function isNamed(error: unknown, name: ErrorName): boolean {
  return error instanceof Error && error.name === name;
}

export function unsupported(what: string): Error {
  return errorNamed("Unsupported", what);
}
