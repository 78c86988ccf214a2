import type { Command } from 'commander';
import type { OddsQuery } from '../games/descent1/odds-query';
import { didYouMean } from '../script/spelling';
import { printJson, printTable } from './output';
import { examples, wholeNumber } from './run';

const GAMES = ['descent1'];
const percent = (chance: number): string => `${(chance * 100).toFixed(2)}%`;
const moreDice = (dice: string, earlier?: string): string => (earlier === undefined ? dice : `${earlier},${dice}`);

async function odds(game: string, { json, ...query }: OddsQuery & { json?: boolean }): Promise<void> {
  if (!GAMES.includes(game)) throw new Error(`There are no odds for "${game}". ${didYouMean(game, GAMES)}`);
  const { miss, mean, wounds } = (await import('../games/descent1/odds-query')).oddsFor(query);
  if (json) {
    printJson({ miss, mean, wounds });
    return;
  }
  const atLeast = (count: number): number => wounds.slice(count).reduce((sum, chance) => sum + chance, 0);
  console.log(`Misses ${percent(miss)} of the time, and deals ${mean.toFixed(2)} wounds on average.\n`);
  printTable([
    ['Wounds', 'Exactly', 'At least'],
    ...wounds.map((chance, count) => [String(count), percent(chance), percent(atLeast(count))]),
  ]);
}

export function addOdds(program: Command): void {
  const amount = wholeNumber(0, 99);
  program
    .command('odds')
    .description('Work out the exact odds of one attack, with its roll spent for the most wounds.')
    .argument('<game>', GAMES.join(', '))
    .requiredOption('--dice <colours>', 'the dice, joined by commas (repeatable)', moreDice)
    .option('--distance <N>', 'the range to reach; without it the attack is melee', wholeNumber(1, 99))
    .option('--armor <N>', "the target's armor", amount)
    .option('--pierce <N>', 'armor ignored', amount)
    .option(
      '--surge <COST:EFFECT+N>',
      'a surge line: damage, range or pierce (repeatable)',
      (line, lines: string[]) => [...lines, line],
      [],
    )
    .option('--damage <N>', 'damage added to every roll', amount)
    .option('--range <N>', 'range added to every roll', amount)
    .option('--sorcery <N>', 'points that may each be range or damage', amount)
    .option('--free-surges <N>', 'surges added to every roll', wholeNumber(0, 12))
    .option('--fear <N>', 'surges that must be paid to hit', amount)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'torchfall odds descent1 --dice blue,yellow,black,black --distance 5 --armor 2 --pierce 1 --surge 2:range+1',
      ),
    )
    .action(odds);
}
