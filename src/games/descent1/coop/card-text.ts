import type { Content } from '../model/cards';
import { capitalized, listed } from '../text/names';
import type { QuestCard, SpawnCard } from './library';
import { describeEffects, describeGroup } from './script/describe';
import type { Group } from './script/effect';

export function describeQuestCard(content: Content, card: QuestCard, deck: 'event' | 'door'): string {
  const rules = describeEffects(content, card.do, deck === 'door' ? 'the opener' : 'a random hero');
  return card.reward
    ? `${rules} When they are dead: ${describeEffects(content, card.reward, 'whoever killed the last')}`
    : rules;
}

export function describeSpawnCard(content: Content, { monsters, do: effects }: SpawnCard): string {
  const list = (groups: readonly Group[]): string =>
    `${listed(groups.map((group) => describeGroup(content, group))) || 'nothing'}.`;
  const rows =
    'surge' in monsters
      ? Object.entries(monsters).map(([face, groups]) => `${capitalized(face)}: ${list(groups)}`)
      : [capitalized(list(monsters))];
  return [...rows, ...(effects ? [describeEffects(content, effects, 'a random hero')] : [])].join(' ');
}
