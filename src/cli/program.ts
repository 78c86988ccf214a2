import type { Command } from 'commander';
import { version } from '../../package.json';
import { addBackup } from './backup';
import type { Context } from './context';
import { addGames } from './games';
import { addList } from './list';
import { addMerge } from './merge';
import { addOdds } from './odds';
import { examples, newProgram } from './run';
import { addServe } from './serve';
import { addSimulate } from './simulate';
import { addSource } from './source';
import { addTransfer } from './transfer';
import { addValidate } from './validate';

const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

export function torchfall(context: Context): Command {
  const program = newProgram('torchfall')
    .description('Descent and Frostgrave in the browser, with every rule enforced and bots for empty seats.')
    .version(version)
    .addHelpText('after', examples('torchfall', 'torchfall simulate descent-quest --games 200'));
  for (const add of [addServe, addList, addSimulate, addMerge, addOdds, addValidate, addSource]) add(program, context);
  for (const add of [addGames, addTransfer, addBackup]) add(program, context);
  return program;
}

/** Commander's own default command would take a mistyped command for an argument, and suggest nothing. */
export function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first = '-'] = args;
  return first.startsWith('-') && !PROGRAM_FLAGS.includes(first) ? ['serve', ...args] : args;
}
