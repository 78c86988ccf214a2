import type { Trigger } from '../../../../games/descent1/script/trigger';
import { type Vocabulary } from '../../../editor/form/vocabulary';
import { type Fields, textOf } from '../../../editor/text/data';
import { pickLists } from './pick-lists';
import { Teller } from './sentences';
import type { Dialect } from './survey';

const MOMENTS: Record<Trigger['when'], string> = {
  revealed: 'The area is revealed',
  'round-start': 'A round starts',
  'overlord-turn-start': 'The overlord’s turn starts',
  'overlord-turn-end': 'The overlord’s turn ends',
  'hero-enters': 'A hero steps on a space',
  'hero-stops': 'A hero ends a move',
  'hero-turn-end': 'A hero ends a turn',
  'hero-leaves': 'A hero goes to town',
  'monster-killed': 'A monster is killed',
  'villager-saved': 'A villager is saved',
  'item-taken': 'An item is picked up',
  'marker-taken': 'An event marker is taken',
  'task-done': 'A task is done',
  'altar-woken': 'An altar is woken',
};

export function triggerWords(dialect: Dialect): Vocabulary {
  const { marks, tags, monsters, grounds, triggers, subjects } = pickLists(dialect);
  const during =
    (pattern: RegExp) =>
    ({ when }: Fields): boolean =>
      pattern.test(textOf(when));
  return {
    triggers: {
      item: 'a trigger',
      shown: ['which', 'at'],
      more: 'Add a condition',
      summary(value, data) {
        const trigger = dialect.trigger.safeParse(value).data as Trigger | undefined;
        return trigger && new Teller(dialect.content, data).trigger(trigger);
      },
    },
    when: { names: (moment) => MOMENTS[moment as Trigger['when']] },
    'triggers.id': { label: 'Its own name', help: 'Other triggers can then wait for it.' },
    'triggers.at': {
      label: 'Where',
      options: (data, path) => [...marks(data, path), { value: 'start', label: 'The first area' }],
      fits: during(/^(hero|marker|altar)-/),
    },
    'triggers.which': { options: subjects, fits: during(/^(monster|villager|item|task)-/) },
    'triggers.turn': { label: 'On overlord turn', fits: during(/^overlord-/) },
    every: { label: 'Every so many rounds', fits: (trigger) => trigger.when === 'round-start' || 'turn' in trigger },
    here: { label: 'It fell in this area', fits: during(/^monster-/) },
    lastOut: { label: 'The last hero out', fits: during(/^hero-leaves/) },
    once: { label: 'Only once' },
    cleared: { label: 'If dead in the area', names: (which) => (which === 'all' ? 'All monsters' : 'All masters') },
    living: { label: 'If still alive', options: monsters },
    dead: { label: 'If all dead', item: 'a tag', options: tags },
    held: { label: 'If heroes stand on', item: 'a place', options: grounds },
    vacant: { label: 'If no hero is on', options: grounds },
    manned: { label: 'If a monster is on', options: grounds },
    occupied: { label: 'If a hero is in this area' },
    left: { label: 'If a marker is left on', options: marks },
    bare: { label: 'If no marker is left on', options: marks },
    after: { label: 'Only after trigger', options: triggers },
    unless: { label: 'Only before trigger', options: triggers },
  };
}
