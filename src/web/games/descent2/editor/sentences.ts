import type { Side } from '../../../../games/descent2/model/state';
import type { GroupPlan, Objective, QuestEffect, Scaled, Trigger } from '../../../../games/descent2/quest/schema';
import { capitalised, partsOf, plural } from '../../../../kernel/words';
import { titleOf } from '../cards/words';
import { cards } from '../in-use';
import { groupName } from './survey';

export const scaledText = (amount: Scaled): string => [amount].flat().join('/');

export const sideName = (side: Side): string => (side === 'heroes' ? 'the heroes' : 'the overlord');

const named = (id: string): string => `“${titleOf(id)}”`;

const figureName = (who: string): string =>
  who === 'heroes'
    ? 'a hero'
    : who === 'self'
      ? 'that figure'
      : (cards.breeds[who]?.name ?? cards.lieutenants[who] ?? named(who));

function powerText(id: string): string {
  const power = cards.powers[id];
  return power ? `${power.name} (${power.text.replace(/\.$/, '')})` : id;
}

function affectText({
  who,
  test,
  damage,
  fatigue,
  condition,
  heal,
  gains,
  send,
  remove,
}: NonNullable<QuestEffect['affect']>): string {
  const deeds = partsOf([
    damage && `suffers ${damage} damage`,
    fatigue && `suffers ${fatigue} fatigue`,
    condition && `is ${capitalised(condition)}`,
    heal && `recovers ${heal} damage`,
    gains && `gains ${powerText(gains)}`,
    send && `is moved to ${named(send)}`,
    remove && 'leaves the map',
  ]);
  const subject = who === 'self' ? 'that figure' : who === 'heroes' ? 'each hero' : `each ${figureName(who)}`;
  return `${subject} ${test ? `tests ${capitalised(test)} and, on a fail, ` : ''}${deeds.join(' and ') || 'is unharmed'}`;
}

function effectText(effect: QuestEffect): string {
  const { tell, note, affect, spawn, unlock, destroy, ignite, reveal, draw, discard, law, gold, citizen, score, win } =
    effect;
  const deeds = partsOf([
    tell && `read out “${tell}”`,
    note && `note ${named(note)}`,
    affect && affectText(affect),
    spawn &&
      `place ${spawn.rank ? (spawn.count ? plural(spawn.count, spawn.rank) : `each ${spawn.rank}`) : (spawn.count ?? 'all')} of the ${figureName(spawn.group)} group ${spawn.at === 'here' ? 'there' : `at ${named(spawn.at)}`}`,
    unlock && `unlock the doors at ${named(unlock)}`,
    destroy && `remove the doors at ${named(destroy)}`,
    ignite && `the spaces of ${named(ignite)} become hazards`,
    reveal && 'reveal the influence',
    draw && `the overlord draws ${plural(draw, 'card')}`,
    discard && `the overlord discards ${plural(discard, 'card')}`,
    law && `a rule starts: ${powerText(law)}`,
    gold && `the party earns ${gold} gold`,
    citizen && `the overlord gains ${cards.powers[citizen]?.name ?? citizen}`,
    score && `a point for ${sideName(score)}`,
    win && (win === 'heroes' ? 'the heroes win' : 'the overlord wins'),
  ]);
  const conditions = partsOf([
    effect.if && `if ${named(effect.if)} is noted`,
    effect.unless && `unless ${named(effect.unless)} is noted`,
    effect.each && `for each ${figureName(effect.each)}`,
  ]);
  return [...conditions, deeds.join(' and ') || 'nothing happens'].join(', ');
}

export const effectsText = (effects: readonly QuestEffect[]): string =>
  effects.map(effectText).join('; ') || 'nothing happens';

const sentence = (text: string): string => `${capitalised(text)}.`.replace(/([.!?]”)\.$/, '$1');

export function triggerText({ when, round, from, place, who, if: note, once, do: effects }: Trigger): string {
  const figure = who ? figureName(who) : 'a figure';
  const moments: Record<Trigger['when'], string> = {
    start: 'as the encounter starts',
    'hero-start': `as the turn of ${who ? figure : 'a hero'} starts`,
    'overlord-start': 'as the overlord’s turn starts',
    'round-end': 'as a round ends',
    enters: `when ${figure} enters a space`,
    defeated: `when ${figure} is defeated`,
    end: 'as the encounter ends',
  };
  const limits = partsOf([
    round && `in round ${round}`,
    from && `from round ${from} on`,
    note && `if ${named(note)} is noted`,
    once && 'only once',
  ]);
  return sentence(
    `${[`${moments[when]}${place ? ` in ${named(place)}` : ''}`, ...limits].join(', ')}: ${effectsText(effects)}`,
  );
}

function taskText(objective: Objective): string {
  switch (objective.type) {
    case 'use': {
      const { label, token, test, times, decoys, fail } = objective;
      const notes = partsOf([
        token ? `an action beside ${named(token)}` : 'an action, anywhere',
        'once a round',
        test && `a test of ${capitalised(test)}`,
        times !== undefined && `${scaledText(times)} times`,
        fail && `on a fail, ${effectsText(fail)}`,
        decoys && `only one token is the right one, and at the others ${effectsText(decoys)}`,
      ]);
      return `“${label}” (${notes.join('; ')})`;
    }
    case 'carry':
      return `carry ${named(objective.token)} to ${named(objective.to)}`;
    case 'escape':
      return `have ${figureName(objective.who)} leave the map from ${named(objective.to)}`;
    case 'slay':
      return `defeat ${figureName(objective.who)}`;
    case 'hold':
      return `end a round with more figures on ${named(objective.place)}`;
  }
}

export function objectiveText(objective: Objective): string {
  const { side, by, if: note, do: effects } = objective;
  const limits = partsOf([by && `only ${figureName(by)} may`, note && `once ${named(note)} is noted`]);
  return sentence(
    `${sideName(side)}: ${[taskText(objective), ...limits].join(', ')}. Then ${effects ? effectsText(effects) : 'score a point'}`,
  );
}

export function groupText(group: GroupPlan): string {
  const { open, masterTag, at, only, unlimited, reinforce, knockedOut, extraHealth, speed } = group;
  const notes = partsOf([
    open && `an open group (${open.join(', ')})`,
    at ? `${only ? `only its ${only}s start` : 'starts'} at ${named(at)}` : 'waits off the map',
    masterTag && `its master is ${named(masterTag)}`,
    extraHealth !== undefined && `${scaledText(extraHealth)} extra Health`,
    speed !== undefined && `Speed ${speed}`,
    reinforce && `${scaledText(reinforce.count)} more at ${named(reinforce.at)} each overlord turn`,
    unlimited && 'limited only by the box',
    knockedOut && 'knocked out instead of defeated',
  ]);
  return sentence(`${groupName(group)}: ${notes.join('; ')}`);
}
