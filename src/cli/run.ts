import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { messageOf } from '../match/errors';

export const EXIT_BAD_INPUT = 1;
const EXIT_WRONG_USAGE = 2;
/** What a shell reports for a command that Ctrl+C has ended. */
export const EXIT_INTERRUPTED = 130;

export function newProgram(name: string): Command {
  return new Command(name).exitOverride().showHelpAfterError('Add --help to see what is allowed.');
}

/** Runs a program, and turns whatever goes wrong into a short message and an exit status. */
export async function runCommand(program: Command, args: readonly string[]): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is no fault.
    if (error.code === 'EPIPE') process.exit();
    console.error(`error: The output could not be written: ${error.message}`);
    process.exit(EXIT_BAD_INPUT);
  });
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
      return;
    }
    console.error(`error: ${printable(messageOf(error))}`);
    process.exitCode = EXIT_BAD_INPUT;
  }
}

/** Text from a user's file must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^[+-]?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export type Pairs = readonly (readonly [string, string])[];

/** Gathers a repeated flag of the form `LEFT=RIGHT`. */
export function pairs(example: string): (text: string, earlier?: Pairs) => Pairs {
  return (text, earlier = []) => {
    const equals = text.indexOf('=');
    if (equals < 1) throw new InvalidArgumentError(`Write it like ${example}.`);
    return [...earlier, [text.slice(0, equals).trim(), text.slice(equals + 1).trim()]];
  };
}
