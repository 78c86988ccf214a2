import type { Path } from '../../../script/read';
import type { Deck, Entry } from '../../packs/deck';
import type { QuestCard, SpawnCard } from '../coop/library';
import type { Content } from '../model/cards';
import type { OverlordCard } from '../model/overlord';
import { spawning } from '../overlord/cards/spawns';
import { checkNames } from '../script/check-names';
import { describeEffects } from '../script/describe';
import { type Effect, everyEffect } from '../script/effect';
import { runEffects } from '../script/run';
import { cardName } from '../text/names';
import type { Written } from './schema';

type Complain = Entry<unknown, unknown>['complain'];

/** A card lies on no map, so it has no marks, tags or areas to name. */
function checkEffects(
  content: Content,
  lists: Record<string, Effect[] | undefined>,
  complain: Complain,
  isDoor = false,
): void {
  for (const [field, effects = []] of Object.entries(lists)) {
    const holds = [...everyEffect(effects, [0, 'do'])].flatMap(([{ holdDoor }, path]) =>
      holdDoor ? [path.join()] : [],
    );
    checkNames(content, [{ when: 'round-start', do: effects }], { marks: [], tags: [] }, (path: Path, message) => {
      if (!(isDoor && holds.includes(path.join()))) complain([field, ...path.slice(2)], message);
      return { line: 0, column: 0, message };
    });
  }
}

export const questDeck = (
  content: Content,
  section: 'eventCards' | 'doorCards',
): Deck<QuestCard, Written<'eventCards'>> => ({
  at: [section],
  noun: section === 'doorCards' ? 'door card' : 'event card',
  needs: { '': ['do'] },
  blank: { story: '' },
  finish(card, { change, complain }) {
    checkEffects(content, { do: change.do, reward: change.reward }, complain, section === 'doorCards');
    return card;
  },
});

export const spawnDeck = (content: Content): Deck<SpawnCard, Written<'monsterCards'>> => ({
  at: ['monsterCards'],
  noun: 'monster card',
  needs: {},
  blank: { story: '', monsters: [] },
  own: ['rolled'],
  finish(card, { change: { monsters, rolled, do: effects }, model, complain }) {
    if (monsters && rolled) complain(['rolled'], 'Give "monsters" or "rolled", not both.');
    if (!model && !monsters && !rolled)
      complain([], 'There is no such card. A new one needs "like", "monsters" or "rolled".');
    checkEffects(content, { do: effects }, complain);
    return { ...card, monsters: rolled ?? card.monsters };
  },
});

/** Roughly the wounds that a bot hopes for from each point of threat. */
const WORTH_OF_THREAT = 0.6;

function happening(
  content: Content,
  { name, cost }: OverlordCard,
  effects: Effect[],
): Pick<OverlordCard, 'text' | 'plays'> {
  const worth = Math.max(1, Number(cost) * WORTH_OF_THREAT);
  return {
    text: `At the start of your turn: ${describeEffects(content, effects, 'a random hero')}`,
    plays: {
      ownTurn: (game) => ({
        worth,
        run: () => runEffects(game, effects, { name, source: { area: game.state.story.latest } }),
      }),
    },
  };
}

export const overlordDeck = (content: Content): Deck<OverlordCard, Written<'overlord'>> => ({
  at: ['overlord'],
  noun: 'overlord card',
  needs: { '': ['cost'], treachery: ['colour', 'cost', 'copies'] },
  blank: { value: 1, basic: 1 },
  own: ['do'],
  finish(card, { change, model, complain }) {
    const { spawns, do: effects } = change;
    if (change.cost !== undefined && model && typeof model.cost !== 'number')
      complain(['cost'], `What ${model.name} costs is part of its rule, and cannot be changed.`);
    if (spawns && effects) complain(['do'], 'Give "spawns" or "do", not both.');
    if (!spawns && !effects) {
      if (!model) complain([], 'There is no such card. A new one needs "like", "spawns" or "do".');
      return card;
    }
    checkEffects(content, { do: effects }, complain);
    const rule = spawns ? spawning(spawns, (id) => cardName(content, id)) : happening(content, card, effects ?? []);
    const { id, name, origin, cost, value, basic, expansion, treachery } = card;
    const kind = spawns ? 'spawn' : 'event';
    return {
      id,
      name,
      origin,
      cost,
      value,
      basic,
      expansion,
      treachery,
      kind,
      ...rule,
      text: change.text ?? rule.text,
    };
  },
});
