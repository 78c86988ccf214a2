import { capitalised } from '../../../kernel/words';
import type { Setting, StandingOrder } from '../../scenario';
import type { Card } from '../model/cards';
import { featsSetting, letterSettings, partySettings, toggle } from '../party/settings';
import { ASK, auto, NEVER, sensible } from '../party/standing-orders';
import { EXPANSIONS } from './cards/boxes';
import type { Box } from './levels/level';
import type { CampaignContent } from './library';
import { sortiesOf, WHOLE_CAMPAIGN } from './setup/sortie';
import { PARTY_SIZE } from './table';

function darkChoice(key: string, label: string, help: string, cards: Readonly<Record<string, Card>>): Setting {
  const choices = [
    { value: 'choose', label: 'The overlord chooses' },
    { value: 'random', label: 'Drawn at random' },
    ...Object.values(cards).map(({ id, name }) => ({ value: id, label: name })),
  ];
  return { kind: 'choice', group: 'Campaign', key, label, help, default: 'choose', choices };
}

const SHELF_NAMES: Readonly<Record<string, string>> = {
  levels: 'Level',
  rumors: 'Rumor',
  legendary: 'Legendary area',
  lairs: 'Lair',
  locations: 'Location',
  incidents: 'Incident',
  lieutenants: 'Lieutenant',
};

/** It goes by the files' names, since reading them all takes a second. */
function fightChoice(content: CampaignContent): Setting {
  const choices = sortiesOf(content, content.levelFiles).map((value) => {
    const [shelf = '', id = ''] = value.split('/');
    return { value, label: `${SHELF_NAMES[shelf] ?? shelf}: ${capitalised(id.replaceAll('-', ' '))}` };
  });
  return {
    kind: 'choice',
    group: 'Campaign',
    key: 'fight',
    label: 'Just one fight',
    help: 'Play one map or encounter with a new party, and no more.',
    default: WHOLE_CAMPAIGN,
    choices: [{ value: WHOLE_CAMPAIGN, label: 'No: the whole campaign' }, ...choices],
  };
}

export function campaignSettings(content: CampaignContent): Setting[] {
  const party = partySettings(content, { min: PARTY_SIZE, max: PARTY_SIZE, help: 'A campaign always has four.' });
  const box = (id: Box, more: string): Setting =>
    toggle(
      'Expansions',
      EXPANSIONS[id].key,
      EXPANSIONS[id].name,
      `Its heroes, items, ${more}, monsters, levels and incidents.`,
      true,
    );
  return [
    ...party.filter(({ key }) => key !== 'fullSetup'),
    toggle(
      'Party',
      'fullSetup',
      'Draft and shop for yourself',
      'Pick each hero from three and a skill from those drawn, then spend 1,200 coins.',
    ),
    toggle(
      'Campaign',
      'short',
      'A short campaign',
      'Each level takes a third of the conquest. A conquest gives 3 XP, and training costs a third of the coins.',
    ),
    {
      kind: 'choice',
      group: 'Campaign',
      key: 'start',
      label: 'Start at',
      help: 'At Silver each side starts with half of the conquest so far, and spends its XP first.',
      default: 'copper',
      choices: [
        { value: 'copper', label: 'Copper' },
        { value: 'silver', label: 'Silver' },
      ],
    },
    darkChoice('avatar', 'Avatar', 'Who waits in the Keep.', content.realm.avatars),
    darkChoice('plot', 'Plot', 'What the Avatar is up to.', content.realm.plots),
    fightChoice(content),
    box('well-of-darkness', 'skills'),
    box('altar-of-despair', 'skills'),
    box('tomb-of-ice', 'feats'),
    featsSetting,
    ...letterSettings,
  ];
}

const side = 'heroes';

export const campaignOrders: readonly StandingOrder[] = [
  {
    id: 'upgrades',
    side,
    label: 'Upgrading dice with fatigue',
    default: 'sensible',
    modes: [ASK, sensible(), auto(), NEVER],
  },
  { id: 'starting', side, label: 'Starting spaces', default: 'auto', modes: [ASK, auto('Nearest to the way on')] },
  {
    id: 'potion-sharing',
    side,
    label: "Who gets a chest's potions",
    default: 'auto',
    modes: [ASK, auto('Whoever has fewest')],
  },
];
