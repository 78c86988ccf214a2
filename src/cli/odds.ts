import type { Command } from 'commander';
import type { OddsQuery } from '../games/descent1/odds-query';
import type { TypedAttack } from '../games/descent2/odds-query';
import { didYouMean } from '../script/spelling';
import { addFrostgraveOdds } from './odds-frostgrave';
import { percent, printChances, printJson } from './output';
import { examples, wholeNumber } from './run';

const moreDice = (dice: string, earlier?: string): string => (earlier === undefined ? dice : `${earlier},${dice}`);

const moreLines = (line: string, lines: string[]): string[] => [...lines, line];

function printOdds(
  { miss, mean, wounds }: { miss: number; mean: number; wounds: readonly number[] },
  json = false,
): void {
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
    .option('--surge <COST:EFFECT+N>', 'a surge line: damage, range or pierce (repeatable)', moreLines, [])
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
    .action(async ({ json, ...query }: OddsQuery & { json?: boolean }) =>
      printOdds((await import('../games/descent1/odds-query')).oddsFor(query), json),
    );
}

function addSecondEditionOdds(odds: Command): void {
  const amount = wholeNumber(0, 99);
  odds
    .command('descent2')
    .description("An attack in Descent's second edition, with its surges spent for the most damage.")
    .requiredOption('--dice <colours>', 'the attack dice, joined by commas (repeatable)', moreDice)
    .option('--defense <colours>', 'the defense dice, joined by commas (repeatable)', moreDice)
    .option('--distance <N>', 'the range to reach; without it the attack is melee', wholeNumber(1, 99))
    .option('--pierce <N>', 'shields ignored', amount)
    .option(
      '--surge <COST:EFFECT+N>',
      'a surge ability, bought once: damage, range or pierce (repeatable)',
      moreLines,
      [],
    )
    .option('--damage <N>', 'damage added to every roll', amount)
    .option('--range <N>', 'range added to every roll', amount)
    .option('--free-surges <N>', 'surges added to every roll', wholeNumber(0, 12))
    .option('--shields <N>', 'shields added to every defense roll', amount)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('torchfall odds descent2 --dice blue,red --defense gray,brown --surge 1:damage+2 --surge 1:pierce+1'),
    )
    .action(async ({ json, ...query }: TypedAttack & { json?: boolean }) =>
      printOdds((await import('../games/descent2/odds-query')).oddsFor(query), json),
    );
}

export function addOdds(program: Command): void {
  const odds = program.command('odds').description('Work out the exact odds of one attack or spell.');
  addDescentOdds(odds);
  addSecondEditionOdds(odds);
  addFrostgraveOdds(odds);
  const games = odds.commands.map((command) => command.name());
  odds.on('command:*', ([game = '']: string[]) => {
    throw new Error(`There are no odds for "${game}". ${didYouMean(game, games)}`);
  });
}
