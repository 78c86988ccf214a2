import type { Command } from 'commander';
import type { OddsQuery as FirstEditionQuery } from '../games/descent1/odds-query';
import type { OddsQuery as SecondEditionQuery } from '../games/descent2/odds-query';
import { didYouMean } from '../script/spelling';
import { addFrostgraveOdds } from './odds-frostgrave';
import { percent, printChances, printJson } from './output';
import { cardsAt, type PackFlags, packOption } from './pack-files';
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

const amount = wholeNumber(0, 99);

/** The flags of both editions. `blocks` is what Pierce ignores, and `bought` how often a surge line can be. */
function attackCommand(odds: Command, name: string, blocks: string, bought: string): Command {
  return odds
    .command(name)
    .requiredOption('--dice <colours>', 'the attack dice, joined by commas (repeatable)', moreDice)
    .option('--distance <N>', 'the range to reach; without it the attack is melee', wholeNumber(1, 99))
    .option('--pierce <N>', `${blocks} ignored`, amount)
    .option('--surge <COST:EFFECT+N>', `damage, range or pierce, bought ${bought} (repeatable)`, moreLines, [])
    .option('--damage <N>', 'damage added to every roll', amount)
    .option('--range <N>', 'range added to every roll', amount)
    .option('--free-surges <N>', 'surges added to every roll', wholeNumber(0, 12))
    .addOption(packOption('a pack whose dice to use'))
    .option('--json', 'print JSON');
}

function addDescentOdds(odds: Command): void {
  attackCommand(odds, 'descent1', 'armor', 'again and again')
    .description("An attack in Descent's first edition, with its roll spent for the most wounds.")
    .option('--armor <N>', "the target's armor", amount)
    .option('--sorcery <N>', 'points that may each be range or damage', amount)
    .option('--fear <N>', 'surges that must be paid to hit', amount)
    .addHelpText(
      'after',
      examples(
        'torchfall odds descent1 --dice blue,yellow,black,black --distance 5 --armor 2 --pierce 1 --surge 2:range+1',
      ),
    )
    .action(async ({ json, pack, ...query }: FirstEditionQuery & PackFlags & { json?: boolean }) =>
      printOdds((await import('../games/descent1/odds-query')).oddsFor(query, await cardsAt(pack, 'descent1')), json),
    );
}

function addSecondEditionOdds(odds: Command): void {
  attackCommand(odds, 'descent2', 'shields', 'once')
    .description("An attack in Descent's second edition, with its surges spent for the most damage.")
    .option('--defense <colours>', 'the defense dice, joined by commas (repeatable)', moreDice)
    .option('--shields <N>', 'shields added to every defense roll', amount)
    .addHelpText(
      'after',
      examples('torchfall odds descent2 --dice blue,red --defense gray,brown --surge 1:damage+2 --surge 1:pierce+1'),
    )
    .action(async ({ json, pack, ...query }: SecondEditionQuery & PackFlags & { json?: boolean }) =>
      printOdds((await import('../games/descent2/odds-query')).oddsFor(query, await cardsAt(pack, 'descent2')), json),
    );
}

export function addOdds(program: Command): void {
  const odds = program
    .command('odds')
    .description('Work out the exact odds of one attack or spell.')
    .addHelpText('after', examples('torchfall odds descent1 --dice red,green,black --armor 2'));
  addDescentOdds(odds);
  addSecondEditionOdds(odds);
  addFrostgraveOdds(odds);
  const games = odds.commands.map((command) => command.name());
  odds.on('command:*', ([game = '']: string[]) => {
    throw new Error(`There are no odds for "${game}". ${didYouMean(game, games)}`);
  });
}
