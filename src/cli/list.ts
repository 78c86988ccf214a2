import type { Command } from 'commander';
import type { Context } from './context';
import { printJson, printTable } from './output';
import { examples } from './run';

export function addList(program: Command, { scenarios }: Context): void {
  program
    .command('list')
    .description('List the scenarios.')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('torchfall list --json'))
    .action(({ json }: { json?: boolean }) => {
      const listed = scenarios.catalog.map(({ info: { id, game, title, sides } }) => ({ id, game, title, sides }));
      const rows = listed.map(({ id, game, title, sides }) => [id, game, title, sides.join(', ')]);
      if (json) printJson(listed);
      else printTable([['Id', 'Game', 'Title', 'Sides'], ...rows]);
    });
}
