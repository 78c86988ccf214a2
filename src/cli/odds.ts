import type { Command } from 'commander';
import type { OddsQuery } from '../games/descent1/odds-query';
import { didYouMean } from '../script/spelling';
import { addFrostgraveOdds } from './odds-frostgrave';
import { percent, printChances, printJson } from './output';
import { examples, wholeNumber } from './run';

const moreDice = (dice: string, earlier?: string): string => (earlier === undefined ? dice : `${earlier},${dice}`);

async function descentOdds({ json, ...query }: OddsQuery & { json?: boolean }): Promise<void> {
  const { miss, mean, wounds } = (await import('../games/descent1/odds-query')).oddsFor(query);
  if (json) {
    printJson({ miss, mean, wounds });
    return;
  }
  console.log(`Misses ${percent(miss)} of the time, and deals ${mean.toFixed(2)} wounds on average.\n`);
  printChances('Wounds', wounds);
}

function addDescentOdds(odds: Command): void {
  const amount = wholeNumber(0, 99);
  odds
    .command('descent1')
    .description("An attack in Descent's first edition, with its roll spent for the most wounds.")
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
    .action(descentOdds);
}

export function addOdds(program: Command): void {
  const odds = program.command('odds').description('Work out the exact odds of one attack or spell.');
  addDescentOdds(odds);
  addFrostgraveOdds(odds);
  const games = odds.commands.map((command) => command.name());
  odds.on('command:*', ([game = '']: string[]) => {
    throw new Error(`There are no odds for "${game}". ${didYouMean(game, games)}`);
  });
}
