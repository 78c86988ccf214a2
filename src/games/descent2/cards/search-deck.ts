import { ask, drawAmong, type Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { capitalised, idOf } from '../../../kernel/words';
import type { Power, Quest, Weapon, Windows } from '../model/powers';
import { type Figure } from '../model/state';
import { aimsOf } from '../rules/aiming';
import { chooseWord } from '../rules/asking';
import { aimAt } from '../rules/basic-deeds';
import { bestRerollGain, faceOf, faceText, reroll } from '../rules/dice';
import { isHero, patients, within } from '../rules/figures';
import { cure, heal, recover } from '../rules/harm';
import { showsMiss } from '../rules/surges';
import { blasting, careWorth, dice, on, power, type Rules, shielding, strike, targetOf } from './words';

function cards(copies: number, name: string, gold: number, text: string, rules: Rules): Power[] {
  return Array.from({ length: copies }, (_, copy) =>
    power('search', name, text, { id: copy === 0 ? idOf(name) : `${idOf(name)}-${copy + 1}`, gold, ...rules }),
  );
}

const FLASK: Weapon = {
  id: 'fire-flask',
  name: 'Fire Flask',
  type: 'ranged',
  dice: dice('BY'),
  traits: [],
  hands: 0,
  surges: [blasting()],
};

function* openChest(me: Figure, game: Quest): Flow {
  const { shopDeck } = game.state;
  if (shopDeck.length === 0) return;
  const card = yield* drawAmong('shop', shopDeck);
  removeOne(shopDeck, card);
  me.pack.push(card);
  game.say(`It holds: ${game.power(card).name}.`, { card });
}

function* rerollSome({ attack }: Windows['rolled'], me: Figure, game: Quest): Flow {
  const options = attack.dice.map((rolled, index) => ({
    key: `${index}`,
    label: `${capitalised(rolled.die)}: ${faceText(faceOf(game, rolled))}`,
    action: { type: 'pick' },
  }));
  const suggested = options
    .filter((_, index) => bestRerollGain(game, attack.dice.slice(index, index + 1)) > 0)
    .map(({ key }) => key);
  const keys = yield* ask({
    kind: 'some',
    seat: me.id,
    topic: 'rerolls',
    prompt: 'Which dice are rolled again?',
    options,
    min: 0,
    max: options.length,
    suggested,
  });
  yield* reroll(
    game,
    me,
    attack.dice.filter((_, index) => keys.includes(`${index}`)),
  );
}

export const searchCards: readonly Power[] = [
  ...cards(3, 'Health Potion', 25, 'Action: you or an adjacent hero recover all damage.', {
    deeds: [
      {
        action: true,
        usesUp: true,
        aims: (me, game) =>
          patients(game, me, 1)
            .filter(({ damage }) => damage > 0)
            .map(aimAt),
        worth: (aim, _, game) => careWorth(game, [targetOf(aim)], targetOf(aim).damage) - 3,
        run: (aim, _, game) => heal(game, targetOf(aim), targetOf(aim).damage),
      },
    ],
  }),
  ...cards(3, 'Stamina Potion', 25, 'In your turn, for no action: you or an adjacent hero recover all fatigue.', {
    deeds: [
      {
        usesUp: true,
        aims: (me, game) => within(game, me, 1, ({ fatigue }) => fatigue > 0).map(aimAt),
        worth: (aim) => targetOf(aim).fatigue - 3,
        run: (aim, _, game) => {
          recover(game, targetOf(aim), targetOf(aim).fatigue);
        },
      },
    ],
  }),
  ...cards(1, 'Power Potion', 50, 'After your attack roll: roll any of its dice again.', {
    reactions: [
      on('rolled', { usesUp: true, advised: ({ attack }, _, game) => showsMiss(game, attack), run: rerollSome }),
    ],
  }),
  ...cards(1, 'Warding Talisman', 50, 'After your defense roll: +2 shields.', {
    reactions: [shielding(2, { usesUp: true })],
  }),
  ...cards(1, 'Curse Doll', 50, 'Action: you or an adjacent hero lose one condition.', {
    deeds: [
      {
        action: true,
        usesUp: true,
        worth: () => 0.8,
        aims: (me, game) => within(game, me, 1, (other) => isHero(other) && other.conditions.length > 0).map(aimAt),
        *run(aim, me, game) {
          cure(
            game,
            targetOf(aim),
            yield* chooseWord(me.id, 'Which condition goes?', targetOf(aim).conditions, () => 0),
          );
        },
      },
    ],
  }),
  ...cards(1, 'Fire Flask', 50, 'Action: a ranged attack with a blue and a yellow die, in which a surge buys Blast.', {
    deeds: [strike({ usesUp: true, aims: (me, game) => aimsOf(game, me, FLASK) })],
  }),
  ...cards(1, 'Treasure Chest', 0, 'Take a random shop item of the current act.', { onFound: openChest }),
  ...cards(1, 'Nothing', 0, 'There is nothing here.', {
    onFound: (me, game) => game.say(`${me.name} comes away with empty hands.`),
  }),
];
