import { capitalised, listed } from '../../../kernel/words';
import type { Content } from '../model/cards';
import { describeEffects, describeGroup } from '../script/describe';
import type { Group } from '../script/effect';
import type { QuestCard, SpawnCard } from './library';

export function describeQuestCard(content: Content, card: QuestCard, deck: 'event' | 'door'): string {
  const rules = describeEffects(content, card.do, deck === 'door' ? 'the opener' : 'a random hero');
  return card.reward
    ? `${rules} When they are dead: ${describeEffects(content, card.reward, 'whoever killed the last')}`
    : rules;
}

/** A line for each roll. With `sizeOf`, the numbers are worked out for the party. */
export function describeSpawnCard(
  content: Content,
  { monsters, do: effects }: SpawnCard,
  sizeOf?: (group: Group) => number,
): string {
  const list = (groups: readonly Group[]): string => {
    const present = groups.filter((group) => sizeOf?.(group) !== 0);
    return `${listed(present.map((group) => describeGroup(content, group, sizeOf?.(group)))) || 'no monsters'}.`;
  };
  const rows =
    'surge' in monsters
      ? Object.entries(monsters).map(([face, groups]) => `${capitalised(face)}: ${list(groups)}`)
      : [capitalised(list(monsters))];
  return [...rows, ...(effects ? [describeEffects(content, effects, 'a random hero')] : [])].join('\n');
}
