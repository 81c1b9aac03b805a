import { getSystemErrorMap } from "node:util";

export const enum ExitCode {
  Done = 0,
  /** An input or the output, the URL to explain, or a rule's example. */
  Failed = 1,
  /** The command line, a policy or a rule set. */
  Usage = 2,
}

/** An error whose message is written for the user. */
export class Failure extends Error {
  readonly exitCode: ExitCode;

  constructor(message: string, exitCode = ExitCode.Failed, cause?: unknown) {
    super(message, { cause });
    this.exitCode = exitCode;
  }
}

export function refuseUsage(message: string): never {
  throw new Failure(message, ExitCode.Usage);
}

class FileFailure extends Failure {}

/** The error with the file's name in front, unless it has one already, and a system error in words. */
export function failureIn(file: string, error: unknown, exitCode?: ExitCode): Failure {
  if (error instanceof FileFailure) return error;
  const { errno, message } = error as NodeJS.ErrnoException;
  const systemMessage = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return new FileFailure(`${file}: ${systemMessage ?? message}`, exitCode ?? (error as Failure).exitCode, error);
}

/** Thrown by a command that has already said what it found. */
export class QuietFailure extends Error {}

export function isClosedPipe(error: unknown): boolean {
  return error instanceof Failure && (error.cause as NodeJS.ErrnoException | undefined)?.code === "EPIPE";
}
