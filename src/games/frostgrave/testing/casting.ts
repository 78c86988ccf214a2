import { standardBot } from '../bots/standard';
import { type Inches, Play } from './play';
import { type Placed, type TableOptions, table } from './table';

/** Red's wizard `W`, who knows these spells, at (10, 10) unless `figures` changes him. */
export function wizardWith(
  spells: string,
  { W, ...figures }: Record<string, Partial<Placed>> = {},
  options?: TableOptions,
): Play {
  const thugs = Object.entries(figures).map(([id, placed]): [string, Placed] => [
    id,
    { is: 'thug', at: [10, 12], ...placed },
  ]);
  const wizard: Placed = { is: 'wizard', at: [10, 10], items: ['hand-weapon'], spells: spells.split(' '), ...W };
  return table({ W: wizard, ...Object.fromEntries(thugs) }, options);
}

export const foe = (is: string, at: Inches, more?: Partial<Placed>): Placed => ({ is, at, side: 'blue', ...more });

export const wild = (is: string, at: Inches, more?: Partial<Placed>): Placed => ({ is, at, side: null, ...more });

/** The ways in which a figure is offered a spell, each without `cast:` and the spell's id. */
export function targetsOf(play: Play, spell: string, caster = 'W'): string[] {
  const stem = `cast:${spell}:`;
  return play.activate(caster).keys.flatMap((key) => (key.startsWith(stem) ? key.slice(stem.length) : []));
}

/** Why the open decision shows something dimmed. */
export function whyBarred({ decision }: Play, key: string): string | undefined {
  return decision.kind === 'one' ? decision.barred?.find((option) => option.key === key)?.reason : undefined;
}

/** What the standard bot would answer to the open decision. */
export function botAnswer(play: Play): string {
  return String(standardBot(Play.content)(play.view(play.decision.seat), play.decision));
}
