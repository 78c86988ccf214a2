import { type Command, Option } from 'commander';
import type { FightQuery, ShotQuery } from '../games/frostgrave/odds-query';
import type { Spellwork } from '../games/frostgrave/rules/chances';
import { percent, printChances, printJson } from './output';
import { examples, wholeNumber } from './run';

type Flags<Query> = Query & { json?: boolean };

const queries = (): Promise<typeof import('../games/frostgrave/odds-query')> =>
  import('../games/frostgrave/odds-query');
const bonus = wholeNumber(-30, 30);
const amount = wholeNumber(0, 30);

function printBlow(who: string, { miss, mean, wounds }: { miss: number; mean: number; wounds: number[] }): void {
  console.log(`${who} ${percent(1 - miss)} of the time, for ${mean.toFixed(2)} damage on average, misses included.\n`);
  printChances('Damage', wounds);
}

async function fight({ json, ...query }: Flags<FightQuery>): Promise<void> {
  const odds = (await queries()).fightOddsFor(query);
  if (json) {
    printJson(odds);
    return;
  }
  printBlow('You hit', odds);
  printBlow('\nThe enemy hits', odds.taken);
}

async function shot({ json, ...query }: Flags<ShotQuery>): Promise<void> {
  const odds = (await queries()).shotOddsFor(query);
  if (json) printJson(odds);
  else printBlow('It hits', odds);
}

async function spell({ json, ...query }: Flags<Spellwork>): Promise<void> {
  const odds = (await queries()).spellOddsFor(query);
  if (json) {
    printJson(odds);
    return;
  }
  const unresisted = query.will === undefined ? '' : `, and takes effect ${percent(odds.works)} of the time`;
  console.log(`It is cast ${percent(1 - odds.miss)} of the time${unresisted}.`);
  console.log(`The caster loses ${odds.mean.toFixed(2)} Health on average.\n`);
  printChances('Health lost', odds.wounds);
}

function withTarget(command: Command): Command {
  return command
    .option('--damage <N>', "the weapon's damage modifier", bonus, 0)
    .option('--enemy-fight <N>', "the enemy's Fight", bonus, 0)
    .option('--enemy-armor <N>', "the enemy's Armour", amount, 10)
    .option('--criticals', 'a natural 20 wins, and doubles the damage')
    .option('--json', 'print JSON');
}

export function addFrostgraveOdds(odds: Command): void {
  const game = odds
    .command('frostgrave')
    .description('A fight, a shot or a spell in Frostgrave.')
    .addHelpText('after', examples('torchfall odds frostgrave fight --fight 4 --enemy-fight 2'));
  withTarget(game.command('fight').option('--fight <N>', 'your Fight, with any support', bonus, 0))
    .description('One fight, for both sides.')
    .option('--armor <N>', 'your Armour', amount, 10)
    .option('--enemy-damage <N>', "the enemy's damage modifier", bonus, 0)
    .addHelpText('after', examples('torchfall odds frostgrave fight --fight 4 --damage 2 --armor 12 --enemy-fight 2'))
    .action(fight);
  withTarget(game.command('shot').option('--shoot <N>', "Shoot, or a spell's bonus", bonus, 0))
    .description('One shooting attack.')
    .addOption(new Option('--cover <kind>', "the target's cover").choices(['none', 'light', 'heavy']).default('none'))
    .option('--intervening <N>', 'pieces and figures in between', amount, 0)
    .option('--hasty', 'the shooter has moved')
    .option('--large', 'the target is Large')
    .addHelpText('after', examples('torchfall odds frostgrave shot --shoot 2 --enemy-fight 2 --cover light'))
    .action(shot);
  game
    .command('spell')
    .description('One casting roll, and the Will roll against it.')
    .requiredOption('--number <N>', 'the casting number', wholeNumber(1, 40))
    .option('--bonus <N>', 'added to the roll', bonus, 0)
    .option('--empower <N>', 'the most Health to spend, if that makes it work', amount, 0)
    .option('--will <N>', "the target's Will, if it may resist", bonus)
    .option('--json', 'print JSON')
    .addHelpText('after', examples('torchfall odds frostgrave spell --number 12 --bonus -2 --empower 3 --will 2'))
    .action(spell);
}
