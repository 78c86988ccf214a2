import { must } from '../../../kernel/lists';
import { amended, type Entry, merged } from '../../packs/deck';
import { type Laying, type PackStack, packStack } from '../../packs/stack';
import { cards as builtIn, type Cards } from '../cards';
import type { Sheet } from '../model/book';
import type { DieId } from '../model/state';
import { armed, cardDeck } from './powers';
import { type Form, type Pack, packSchema } from './schema';

type Complain = Entry<unknown, unknown>['complain'];

const RANKS = ['minion', 'master'];

function lay(old: Cards, pack: Pack, laying: Laying): Cards {
  const [sheets, arms] = [{ ...old.sheets }, { ...old.arms }];

  /** One figure's sheet and attack, made from those under the id `from`. */
  function setForm(
    id: string,
    from: string,
    own: Partial<Sheet>,
    form: Form | undefined,
    complain: (message: string) => void,
  ): void {
    const { attack, ...numbers } = form ?? {};
    const blank = { size: '1x1', stamina: 0, defense: [], attributes: null, powers: [] };
    const sheet = merged(merged({ ...blank, ...sheets[from], id } as Sheet, own), numbers);
    if (!sheets[from] && (numbers.speed === undefined || !numbers.health))
      complain('A new one needs "speed" and "health".');
    if (sheet.attributes && Object.keys(sheet.attributes).length < 4) complain('Give all four "attributes".');
    const arm = arms[from];
    sheets[id] = sheet;
    if (id.includes('/'))
      arms[id] = armed(arm, { id }, attack, () => complain('A new one needs an "attack", with its "type" and "dice".'));
  }

  const forms =
    (
      acts: readonly (Readonly<Record<string, Form | undefined>> | undefined)[],
      names: readonly string[],
      suffixes: readonly string[],
    ) =>
    (id: string, from: string, own: (from: string) => Partial<Sheet>, complain: Complain): void => {
      for (const [index, act] of acts.entries())
        for (const [place, name] of names.entries()) {
          const suffix = `/${index + 1}/${suffixes[place]}`;
          setForm(id + suffix, from + suffix, own(from + suffix), act?.[name], (message) =>
            complain([`act${index + 1}`, name], `Act ${index + 1}, ${name}: ${message}`),
          );
        }
    };

  const heroes = amended(
    old.heroes,
    pack.heroes,
    {
      at: ['heroes'],
      noun: 'hero',
      needs: { '': ['archetype'] },
      finish({ id, name, archetype: type }, { change, model, isNew, complain }) {
        const { speed, health, stamina, defense: dice, attributes: tests, powers } = change;
        if (isNew && id in sheets) complain([], `The id "${id}" is taken. Choose another.`);
        if (!model && !tests) complain([], 'A new hero needs "like", or "attributes".');
        const own = { name, stamina, origin: change.origin ?? laying.origin };
        setForm(id, model?.id ?? id, own, { speed, health, defense: dice, attributes: tests, powers }, (message) =>
          complain([], message),
        );
        return { id, name, archetype: type };
      },
    },
    laying,
  );
  const breeds = amended(
    old.breeds,
    pack.monsters,
    {
      at: ['monsters'],
      noun: 'monster',
      needs: { '': ['traits', 'limits'] },
      finish({ id, name, traits, limits }, { change, model, complain }) {
        if (id in old.lieutenants) complain([], `The id "${id}" is a lieutenant's. Choose another.`);
        if (limits.some(([minions, masters]) => minions + masters === 0))
          complain(['limits'], 'A group needs a figure.');
        const own = (from: string): Partial<Sheet> => ({
          name: from.endsWith('master') ? `Master ${name}` : name,
          size: change.size,
          origin: change.origin ?? laying.origin,
        });
        forms([change.act1, change.act2], RANKS, RANKS)(id, model?.id ?? id, own, complain);
        return { id, name, traits, limits };
      },
    },
    laying,
  );
  const named = Object.fromEntries(Object.entries(old.lieutenants).map(([id, name]) => [id, { id, name }]));
  const lieutenants = amended(
    named,
    pack.lieutenants,
    {
      at: ['lieutenants'],
      noun: 'lieutenant',
      finish({ id, name }, { change, complain }) {
        const own = (): Partial<Sheet> => ({ name, origin: change.origin ?? laying.origin });
        forms([change.act1, change.act2], ['two', 'three', 'four'], ['2', '3', '4'])(id, id, own, complain);
        return { id, name };
      },
    },
    laying,
  );
  const dice = Object.entries(pack.dice ?? {}).map(([id, die]) => [
    id as DieId,
    must(die, 'a die').faces.map((each) => ({ range: 0, hearts: 0, surges: 0, shields: 0, ...each })),
  ]);
  return {
    ...old,
    sheets,
    arms,
    heroes,
    breeds,
    lieutenants: Object.fromEntries(Object.values(lieutenants).map(({ id, name }) => [id, name])),
    faces: { ...old.faces, ...Object.fromEntries(dice) } as Cards['faces'],
    powers: Object.assign(Object.create(null) as object, amended(old.powers, pack.cards, cardDeck, laying)),
  };
}

export const packs: PackStack<Cards> = packStack<Cards, Pack>({ builtIn, schema: packSchema, lay });
