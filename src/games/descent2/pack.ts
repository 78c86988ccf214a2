import { z } from 'zod';
import { must } from '../../kernel/lists';
import { fields, slug, whole } from '../../script/fields';
import { amended, CARD, cardName, type Deck, deck, type Entry, idsIn, merged, some } from '../packs/deck';
import { type Laying, origin, PACK_HEADING, type PackStack, packStack } from '../packs/stack';
import { cards as builtIn, type Cards } from './cards';
import type { Sheet } from './model/book';
import type { Power, Surge, Weapon } from './model/powers';
import { ATTACK_DICE, CONDITIONS, DEFENSE_DICE, type DieId } from './model/state';
import { TRAITS } from './quest/schema';

const small = whole(0, 20);
const attribute = whole(0, 6);
const attributes = some({ might: attribute, knowledge: attribute, willpower: attribute, awareness: attribute });
const defense = z.array(z.enum(DEFENSE_DICE)).max(5);
const archetype = z.enum(['warrior', 'healer', 'mage', 'scout']);
const size = z.enum(['1x1', '1x2', '2x2', '2x3']);
const pair = z.tuple([whole(0, 9), whole(0, 9)]);
const face = some({
  miss: z.literal(true),
  range: whole(0, 9),
  hearts: whole(0, 9),
  surges: whole(0, 3),
  shields: whole(0, 9),
});
const faces = fields({ faces: z.array(face).length(6) });
const keyword = z.enum(['fly', 'slips-past', 'pierce-proof', 'condition-proof', 'hazard-proof', 'no-runes']);

/** The surges whose rule is code, by the name that they start with, such as `knockback`. */
function namedSurges({ arms }: Cards): Record<string, Surge> {
  const coded = Object.values(arms).flatMap(({ surges }) => surges.filter(({ before, after }) => before ?? after));
  return Object.fromEntries(
    coded.map((surge) => [surge.text.replace(/:.*/, '').toLowerCase().replaceAll(' ', '-'), surge]),
  );
}

const NAMED_SURGES = namedSurges(builtIn);

const surge = some({
  cost: whole(1, 3),
  damage: whole(1, 20),
  range: whole(1, 20),
  pierce: whole(1, 20),
  condition: z.enum(CONDITIONS),
  blast: z.literal(true),
  like: z.enum(Object.keys(NAMED_SURGES)),
}).refine(
  (written) => Object.keys(written).some((field) => field !== 'cost'),
  'This surge does nothing. Say what it gives.',
);

const weapon = some({
  type: z.enum(['melee', 'ranged']),
  dice: z.array(z.enum(ATTACK_DICE)).min(1).max(6),
  reach: z.literal(true),
  pierce: small,
  range: small,
  surges: z.array(surge).max(6),
});

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the pack's type is inferred from this
function packSchema(cards: Cards, written: Readonly<Record<string, unknown>>) {
  const added = idsIn(cards.powers, written.cards).slice(Object.keys(cards.powers).length);
  const abilities = Object.values(cards.powers).flatMap(({ id, kind }) =>
    kind === 'ability' || kind === 'feat' ? id : [],
  );
  const powers = z.array(z.enum([...abilities, ...added])).max(8);
  const form = some({ speed: small, health: whole(1, 99), defense, attributes, powers, attack: weapon });
  const ranks = some({ minion: form, master: form });
  const parties = some({ two: form, three: form, four: form });
  const { like, name } = CARD;
  return fields({
    ...PACK_HEADING,
    game: z.literal('descent2'),
    dice: some(Object.fromEntries([...ATTACK_DICE, ...DEFENSE_DICE].map((id) => [id, faces]))).optional(),
    heroes: deck(
      some({
        like,
        name,
        origin,
        archetype,
        speed: whole(1, 20),
        health: whole(1, 99),
        stamina: small,
        defense,
        attributes,
        powers,
      }),
    ),
    monsters: deck(
      some({
        like,
        name,
        origin,
        size,
        traits: z.array(z.enum(TRAITS)).max(4),
        limits: z.array(pair).length(3),
        act1: ranks,
        act2: ranks,
      }),
    ),
    lieutenants: deck(some({ name, origin, act1: parties, act2: parties })),
    cards: deck(
      some({
        ...CARD,
        kind: z.enum(['item', 'skill', 'ability']),
        health: small,
        stamina: small,
        speed: small,
        defense,
        keywords: z.array(keyword).max(6),
        weapon,
        slot: z.enum(['one-hand', 'two-hands', 'armor', 'other']),
        traits: z.array(slug).max(4),
        gold: whole(0, 999),
        act: z.literal([1, 2]),
        calling: z.enum([...new Set(Object.values(cards.powers).flatMap(({ calling }) => calling ?? []))]),
        xp: whole(0, 3),
        copies: whole(1, 4),
      }),
    ),
  });
}

type Pack = z.infer<ReturnType<typeof packSchema>>;
type Written<Section extends 'cards' | 'monsters'> = NonNullable<Pack[Section]>[string];
type Form = NonNullable<NonNullable<Written<'monsters'>['act1']>['minion']>;
type Complain = Entry<unknown, unknown>['complain'];

function surgeFrom({ like, cost, ...gains }: z.infer<typeof surge>): Surge {
  const model = NAMED_SURGES[like ?? ''];
  const { damage, range, pierce, condition, blast } = gains;
  const words = [
    damage && `+${damage} damage`,
    range && `+${range} range`,
    pierce && `Pierce ${pierce}`,
    condition && `Inflicts ${condition}`,
    blast && 'Blast',
    model?.text,
  ];
  return { ...model, ...gains, cost: cost ?? model?.cost ?? 1, text: words.filter(Boolean).join(', ') };
}

function armed(old: Weapon | undefined, own: Partial<Weapon>, change: Form['attack'], complain: () => void): Weapon {
  const { surges, ...plain } = change ?? {};
  if (!old && !(plain.type && plain.dice)) complain();
  const start = { name: 'its attack', traits: [], hands: 0, surges: [], ...old, ...own } as Weapon;
  return merged(start, { ...plain, surges: surges?.map(surgeFrom) });
}

const PASSIVE = ['health', 'stamina', 'speed', 'defense', 'keywords'] as const;

function passiveText({
  health,
  stamina,
  speed,
  defense: dice = [],
  keywords = [],
}: Pick<Power, (typeof PASSIVE)[number]>): string {
  const parts = [
    health && `+${health} Health.`,
    stamina && `+${stamina} Stamina.`,
    speed && `+${speed} Speed.`,
    dice.length > 0 && `Add to your defense pool: ${dice.join(', ')}.`,
    keywords.length > 0 && `You have: ${keywords.join(', ').replaceAll('-', ' ')}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** A card of numbers alone has its text written for it. One that also has a rule of its own cannot. */
function textFor(card: Power, { change, model, complain }: Entry<Power, Written<'cards'>>): string {
  const changed = PASSIVE.filter((field) => change[field] !== undefined);
  if (change.text !== undefined || changed.length === 0) return card.text;
  if (!(card.own ?? card.any ?? card.reactions ?? card.deeds ?? card.onFound)) return passiveText(card);
  const stale = changed.find((field) => model?.[field] !== undefined);
  if (stale) complain([stale], `The card's text may give its old ${stale}. Add "text" as well. It reads: ${card.text}`);
  return `${card.text} ${passiveText(change)}`.trim();
}

/** Their code asks for them by id. */
const SELF_NAMING = ['archaic-scroll', 'shadow-tome', 'tribal-cloak', 'unseen', 'lurk'];

const HANDS: Readonly<Record<string, number>> = { 'one-hand': 1, 'two-hands': 2 };

const cardDeck: Deck<Power, Written<'cards'>> = {
  at: ['cards'],
  noun: 'card',
  needs: { '': ['kind'] },
  blank: { text: '' },
  own: ['weapon'],
  finish(card, entry) {
    const { change, model, complain } = entry;
    const { id, name, kind, slot, traits = [] } = card;
    if (model && change.kind && change.kind !== model.kind)
      complain(['kind'], `This is a card of the kind "${model.kind}".`);
    if (!model && kind === 'item' && !(slot && (card.calling ?? (card.gold !== undefined && card.act))))
      complain([], 'A new item needs a "slot", and either "gold" and "act" or a "calling".');
    if (model && model.id !== id && SELF_NAMING.includes(model.id))
      complain(['like'], `The rule of ${model.name} works for that card alone. Change it, or choose another.`);
    if (!model && kind === 'skill' && !card.calling) complain([], 'A new skill needs a "calling": its class.');
    const own = { id, name, traits, hands: HANDS[slot ?? ''] ?? card.weapon?.hands ?? 0 };
    const incomplete = (): void => complain(['weapon'], 'A weapon needs its "type" and its "dice".');
    const deeds = card.deeds?.map((deed, index) => ({
      ...deed,
      id: index === 0 ? id : `${id}/${index}`,
      card: id,
      label: deed.label.replace(model?.name ?? name, () => name),
    }));
    return {
      ...card,
      text: textFor(card, entry),
      ...(deeds && { deeds }),
      ...((card.weapon ?? change.weapon) && { weapon: armed(card.weapon, own, change.weapon, incomplete) }),
    };
  },
};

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

const RANKS = ['minion', 'master'];

export const packs: PackStack<Cards> = packStack<Cards, Pack>({ builtIn, schema: packSchema, lay });
