import type { Random } from '../../../kernel/random';
import type { Config, GameEvent } from '../../../kernel/rule-set';
import type { Scenario } from '../../scenario';
import type { DungeonEvent } from '../model/events';
import type { State } from '../model/state';
import { Scene } from '../rules/scene';
import type { CoopContent } from './library';
import { MOST_HEROES, settingsFor } from './settings';

/** What can come into play. A card counts once it is held and in force, played or turned; a trigger once it fires. */
export function coverageOf(content: CoopContent): Scenario<State>['coverage'] {
  const { library } = content;
  const rooms = Object.values(library.rooms);
  const needsOverlord = ({ needs }: { needs?: string }): boolean => needs === 'overlord' || needs === 'spawning';
  const playable = <C extends { id: string; needs?: string }>(cards: Readonly<Record<string, C>>): string[] =>
    Object.values(cards).flatMap((card) => (needsOverlord(card) ? [] : card.id));
  const idle = Object.values(content.skills).flatMap((card) => (needsOverlord(card) ? (card.familiars ?? []) : []));

  const all = (): string[] => [
    ...[
      content.heroes,
      content.skills,
      content.feats,
      content.items,
      content.abilities,
      content.effects,
      content.orders,
    ].flatMap((cards) => playable<{ id: string }>(cards)),
    ...Object.keys(content.familiars).filter((id) => !idle.includes(id)),
    ...Object.values(content.monsters).flatMap(({ id, inert }) => (inert ? [id] : [id, `master-${id}`])),
    ...Object.keys(content.terrain),
    ...Object.keys(content.laws),
    ...[library.events, library.doors, library.spawns].flatMap(Object.keys),
    ...rooms.flatMap(({ id, triggers = [] }) => [id, ...triggers.map((_, index) => `${id}#${index}`)]),
  ];

  const seen = (state: State, events: readonly GameEvent[]): string[] => {
    const scene = new Scene(content, state);
    const names = [...state.laws, ...state.map.areas.map(({ room }) => room)];
    for (const figure of scene.figures) {
      names.push(figure.kind === 'monster' && figure.master ? `master-${figure.card}` : figure.card);
      names.push(...Object.keys(figure.tokens), ...scene.profile(figure).ranks.keys());
      if (figure.kind === 'hero') names.push(...figure.skills, ...figure.equipped, figure.order ?? '');
    }
    for (const event of events as readonly DungeonEvent[]) {
      if (event.type === 'used' || event.type === 'card') names.push(event.card);
      if (event.type === 'note' && event.trigger) names.push(event.trigger);
      if (event.type === 'struck') names.push(...event.keywords);
      if (event.type === 'revealed')
        names.push(...scene.board.cellsIn(event.area).map((cell) => scene.board.terrainAt(cell)?.id ?? ''));
    }
    return names;
  };

  const configs = (random: Random): Config => {
    const switches = settingsFor(content).flatMap((setting) =>
      setting.kind === 'switch'
        ? [[setting.key, random.below(4) === 0 ? !setting.default : setting.default] as const]
        : [],
    );
    return {
      ...Object.fromEntries(switches),
      heroes: 1 + random.below(MOST_HEROES),
      threatPool: random.pick([20, 20, 30]),
    };
  };
  return { all, seen, configs };
}
