import type { Command } from 'commander';
import { BadRequest } from '../games/scenario';
import type { Scenarios } from '../match/scenarios';
import { didYouMean } from '../script/spelling';
import type { Context } from './context';
import { examples } from './run';

const endingInNewline = (text: string): string => (text.endsWith('\n') ? text : `${text}\n`);

/** The folder of a file that has one may be left out. */
const fileNamed = (files: Readonly<Record<string, string>>, name: string): string | undefined =>
  Object.hasOwn(files, name) ? name : Object.keys(files).find((file) => file.endsWith(`/${name}`));

/** A file's name alone is an easy slip for ID/NAME. */
async function refuseBareFile(scenarios: Scenarios, name: string): Promise<void> {
  for (const { info } of scenarios.catalog) {
    const { files } = await scenarios.load({ scenario: info.id });
    const file = fileNamed(files, name);
    if (file) throw new BadRequest(`There is no scenario "${name}". Did you mean "${info.id}/${file}"?`);
  }
}

export async function sourceOf(scenarios: Scenarios, name: string): Promise<string> {
  const ids = scenarios.catalog.map(({ info }) => info.id);
  const id = ids.find((each) => `${name}/`.startsWith(`${each}/`)) ?? name.replace(/\/[^/]*$/, '');
  if (!ids.includes(id)) await refuseBareFile(scenarios, name);
  const { files } = await scenarios.load({ scenario: id });
  const named = new Map(Object.entries(files).map(([key, text]) => [`${id}/${key}`, endingInNewline(text)]));
  if (id === name) return [...named].map(([file, text]) => `--- # ${file}\n${text}`).join('');
  const key = name.slice(id.length + 1);
  const text = named.get(`${id}/${fileNamed(files, key) ?? key}`);
  if (text !== undefined) return text;
  throw new BadRequest(`"${id}" has no file "${key}". ${didYouMean(key, Object.keys(files))}`);
}

export function addSource(program: Command, { scenarios }: Context): void {
  program
    .command('source')
    .description("Print a built-in scenario's YAML, to start your own from.")
    .argument('<scenario>', 'an id for all its files, or ID/NAME for one')
    .addHelpText(
      'after',
      examples(
        'torchfall source descent-quest',
        'torchfall source descent-quest/lair-of-horgrim > my-lair.yaml',
        'torchfall source road-to-legend/levels/the-mine > my-level.yaml',
      ),
    )
    .action(async (name: string) => {
      process.stdout.write(await sourceOf(scenarios, name));
    });
}
