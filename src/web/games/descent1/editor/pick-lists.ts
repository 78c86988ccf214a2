import { layableTerrain } from '../../../../games/descent1/script/legend';
import { spotsOf } from '../../../../grid/notation';
import { capitalised } from '../../../../kernel/words';
import { type Option, optionsOf, type Word } from '../../../editor/form/vocabulary';
import {
  type Fields,
  fieldsOf,
  listOf,
  type Path,
  textOf,
  textsUnder,
  valueAt,
  valuesUnder,
} from '../../../editor/text/data';
import { PLACE_NAMES } from './sentences';
import type { Dialect } from './survey';

/** The names that a file defines, for its pick-lists. */
export function pickLists(
  dialect: Dialect,
): Record<
  'marks' | 'tags' | 'monsters' | 'places' | 'grounds' | 'areas' | 'triggers' | 'subjects',
  NonNullable<Word['options']>
> {
  const { content } = dialect;
  const cards = (deck: readonly { id: string; name: string }[], group?: string): Option[] =>
    deck.map(({ id, name }) => ({ value: id, label: name, group })).sort((a, b) => a.label.localeCompare(b.label));
  const drawn = (data: Fields): Fields[] => {
    const meanings: Fields = { ...dialect.standard(data), ...fieldsOf(data.legend) };
    return [...new Set(spotsOf(textOf(data.map)).map(({ letter }) => letter))].map((letter) =>
      fieldsOf(meanings[letter]),
    );
  };
  const siblings = (data: Fields, path: Path): readonly unknown[] =>
    listOf(valueAt(data, path.slice(0, path.indexOf('triggers') + 1)));
  const marks = (data: Fields): Option[] => optionsOf(textsUnder(drawn(data), 'mark'), 'Marks on the map');
  const tags = (data: Fields): Option[] => {
    const known = [...drawn(data), ...listOf(data.reserves).map(fieldsOf)];
    const names = [
      ...textsUnder([known, valuesUnder([data.areas, data.triggers], 'muster')], 'tag'),
      ...(data.deck === 'lair' ? ['avatar'] : []),
    ];
    return optionsOf(names, 'Tagged monsters').map((option) => {
      const name = textOf(known.find(({ tag }) => tag === option.value)?.name);
      return { ...option, label: name || option.label };
    });
  };
  const monsters = (data: Fields): Option[] => [
    ...tags(data),
    ...cards(Object.values(content.monsters), 'Any of a kind'),
  ];
  return {
    marks,
    tags,
    monsters,
    places: (data) => [
      ...marks(data),
      ...Object.entries(PLACE_NAMES).map(([value, name]) => ({
        value,
        label: capitalised(name),
        group: 'Other places',
      })),
    ],
    grounds: (data) => [...marks(data), ...cards(layableTerrain(content), 'Terrain')],
    areas: (data) =>
      Object.entries(fieldsOf(data.areas)).map(([id, area]) => ({
        value: /^\d\d?$/.test(id) ? Number(id) : id,
        label: `${id}: ${textOf(fieldsOf(area).name)}`,
      })),
    triggers: (data, path) => optionsOf(siblings(data, path).flatMap((trigger) => textOf(fieldsOf(trigger).id) || [])),
    subjects(data, path) {
      const { when } = fieldsOf(valueAt(data, path.slice(0, -1)));
      if (when === 'item-taken') return cards(Object.values(content.items));
      const effects = siblings(data, path).map((trigger) => fieldsOf(trigger).do);
      return when === 'task-done' ? optionsOf(textsUnder(effects, 'id')) : monsters(data);
    },
  };
}
