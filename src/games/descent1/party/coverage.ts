import type { Random } from '../../../kernel/random';
import type { Config, GameEvent } from '../../../kernel/rule-set';
import type { Setting } from '../../scenario';
import type { Content } from '../model/cards';
import type { DungeonEvent } from '../model/events';
import { OVERLORD } from '../model/overlord';
import type { State } from '../model/state';
import { Scene } from '../rules/scene';

/** What has come into play. A card counts once it is held and in force, played or turned; a trigger once it fires. */
export function seenIn(content: Content, state: State, events: readonly GameEvent[]): string[] {
  const scene = new Scene(content, state);
  const names = [...state.laws, ...state.map.areas.flatMap(({ room, hidden }) => (hidden ? [] : room))];
  for (const figure of scene.figures) {
    names.push(figure.kind === 'monster' && figure.master ? `master-${figure.card}` : figure.card);
    names.push(...Object.keys(figure.tokens), ...scene.profile(figure).keywords);
    if (figure.kind !== 'hero') continue;
    names.push(...figure.skills, ...figure.equipped, figure.order ?? '');
    names.push(...figure.pack.filter((id) => scene.item(id).packOnly));
  }
  for (const event of events as readonly DungeonEvent[]) {
    if (event.type === 'used') names.push(event.card);
    if (event.type === 'card') names.push(event.deck === OVERLORD ? `overlord/${event.card}` : event.card);
    if (event.type === 'note' && event.trigger) names.push(event.trigger);
    if (event.type === 'struck') names.push(...event.keywords);
    if (event.type === 'revealed')
      names.push(...scene.board.cellsIn(event.area).map((cell) => scene.board.terrainAt(cell)?.id ?? ''));
  }
  return names;
}

/** Each switch is thrown one time in four. */
export function randomSwitches(settings: readonly Setting[], random: Random): Config {
  return Object.fromEntries(
    settings.flatMap((setting) =>
      setting.kind === 'switch' ? [[setting.key, (random.below(4) === 0) !== setting.default]] : [],
    ),
  );
}

/** Each of some choices is drawn afresh one time in four. */
export function randomChoices(settings: readonly Setting[], keys: readonly string[], random: Random): Config {
  return Object.fromEntries(
    settings.flatMap((setting) =>
      setting.kind === 'choice' && keys.includes(setting.key) && random.below(4) === 0
        ? [[setting.key, random.pick(setting.choices).value]]
        : [],
    ),
  );
}
