import type { Flow } from '../../../../kernel/flow';
import { unique } from '../../../../kernel/lists';
import type { Hooks, WindowTable } from '../../model/hooks';
import { sumOfRanks } from '../../model/keywords';
import { OVERLORD, type OverlordCard } from '../../model/overlord';
import type { Figure } from '../../model/state';
import { choose, chooseCard } from '../../rules/choose';
import { rollPowerDie } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { ownedBy, takeAway } from '../../rules/inventory';
import { changeConquest, loseIfSpent } from '../../rules/outcome';
import type { Scene } from '../../rules/scene';
import { addMonster, announceMonsters, newMonster } from '../../rules/spawn';
import { gainThreat } from '../../rules/threat';
import { direct, wound } from '../../rules/wounds';
import { powerWorth } from '../advice';
import { drawCards, keepHandLimit } from '../hand';
import { choosePose, posesBeside } from '../spawning';
import { aim, dodge } from './attack-events';
import { activateAtOnce, cardOfKind, chooseFigure, green, type More, purple, red } from './card';

const HORDES = ['beastman', 'skeleton', 'bane-spider'];
const USE_COST = 2;

/** `promise` is roughly the wounds that it is worth over a whole quest. */
function power(name: string, cost: number, promise: number, text: string, more: More): OverlordCard {
  const card: OverlordCard = cardOfKind('power')(name, [cost, 5], text, {
    promise,
    plays: { ownTurn: (game) => ({ worth: powerWorth(game, card), *run() {} }) },
    ...more,
  });
  return card;
}

const isHostile = (scene: Scene, figure: Figure): boolean =>
  figure.kind === 'monster' && !scene.withHeroes(figure) && !scene.isInert(figure);

const on = (reactions: Hooks<undefined>['on']): More => ({ hooks: { on: reactions } });
const modify = (modifiers: Hooks<undefined>['modify']): More => ({ hooks: { modify: modifiers } });

function* promote(game: Dungeon, { monsters }: WindowTable['revealed']): Flow {
  const normal = monsters.filter((monster) => isHostile(game, monster) && !monster.master && !monster.name);
  const monster = yield* chooseFigure(game, 'Which monster becomes a master?', normal, (each) =>
    game.rank(each, 'maxWounds'),
  );
  if (!monster) return;
  game.note(`Brilliant Commander makes a master of a ${game.nameOf(monster)}.`);
  monster.master = true;
  game.reindex(monster);
}

function* addHordes(game: Dungeon, { monsters, area }: WindowTable['revealed']): Flow {
  if (!monsters.some((monster) => isHostile(game, monster))) return;
  const choices = HORDES.map((id) => ({
    key: id,
    label: `2 × ${game.content.monsters[id]?.name ?? id}`,
    action: { type: 'choice' } as const,
  }));
  const { key: card } = yield* choose(
    game,
    OVERLORD,
    { topic: 'hordes', prompt: 'Hordes of the Things: what joins them?', routine: 'placing' },
    choices,
  );
  for (let left = 2; left > 0; left--) {
    const monster = newMonster({ card, master: false });
    const crowd = monsters.filter((other) => isHostile(game, other)).flatMap((other) => game.cellsOf(other));
    const poses = posesBeside(game, monster, crowd).filter((pose) =>
      game.cellsOf(monster, pose).every((cell) => game.board.areaOf(cell) === area),
    );
    const pose = yield* choosePose(game, monster, { poses, optional: true });
    if (pose === undefined) continue;
    monsters.push(addMonster(game, monster, pose));
    announceMonsters(game, [monster]);
  }
}

function* hunger(game: Dungeon, { figure }: WindowTable['turnEnd']): Flow {
  if (figure.kind !== 'hero' || figure.at === null) return;
  const potions = unique(ownedBy(figure))
    .map((id) => game.item(id))
    .filter(({ potion }) => potion);
  if (potions.length > 0) {
    const asking = { prompt: `Gluttony: which potion does ${game.nameOf(figure)} lose?` };
    const id = yield* chooseCard(game, figure, asking, potions, (each) => Number(each !== 'healing-potion'));
    game.note(`${game.nameOf(figure)} loses a ${game.item(id).name} to Gluttony.`);
    yield* takeAway(game, figure, id);
  } else if ((yield* rollPowerDie(game, 'Gluttony', figure)) !== 'blank')
    yield* wound(game, figure, 1, direct('gluttony', 'Gluttony'));
}

export const powerCards: readonly OverlordCard[] = [
  power('Trapmaster', 16, 17, 'Trap cards cost 1 less, and those that wound deal 2 more wounds.', {
    basic: 1,
    ...purple(1),
    sways: { trapDiscount: 1, trapWounds: 2 },
  }),
  power('Brilliant Commander', 17, 12, 'In each new area, one normal monster that is not named becomes a master.', {
    basic: 1,
    ...on({ revealed: promote }),
  }),
  power(
    'Hordes of the Things',
    18,
    20,
    'Each new area gains 2 Beastmen, 2 Skeletons or 2 Bane Spiders, each beside another monster.',
    { basic: 2, ...on({ revealed: addHordes }) },
  ),
  power('DOOM!', 20, 30, 'Monsters attack with one more power die.', {
    basic: 1,
    ...red(1),
    ...modify({
      attack: (ranks, { figure }, scene) => (isHostile(scene, figure) ? sumOfRanks(ranks, { powerDice: 1 }) : ranks),
    }),
  }),
  power('Evil Genius', 25, 32, 'Draw 1 more card each turn.', { basic: 1, sways: { draws: 1 } }),

  power('All-Concealing Shadows', 17, 15, "After any hero's roll, pay 2 threat to have the monster dodge.", {
    ...green(2),
    uses: {
      thrown(game, facts) {
        const play = dodge(game, facts);
        return play && { ...play, cost: USE_COST };
      },
    },
  }),
  power('Guiding Force', 17, 20, 'Before any roll of yours, pay 2 threat to aim the attack.', {
    ...green(2),
    uses: {
      aiming(game, facts) {
        const play = aim(game, facts);
        return play && { ...play, cost: USE_COST };
      },
    },
  }),
  power('Dire Warnings', 18, 30, 'In each new area, up to 2 monsters are activated at once.', {
    ...green(2),
    ...on({
      revealed: (game, { monsters }) =>
        activateAtOnce(
          game,
          monsters.filter((monster) => isHostile(game, monster)),
          2,
        ),
    }),
  }),
  power('Envy', 15, 11, 'Heroes cannot give items. Familiars still can.', {
    ...green(2),
    ...modify({
      forbidden: (reason, { deed, figure }) =>
        deed === 'give' && figure.kind === 'hero' ? 'Envy forbids it.' : reason,
    }),
  }),
  power('Pride', 14, 30, 'Gain 4 threat for each order that a hero is given.', {
    ...green(2),
    ...on({
      *ordered(game) {
        gainThreat(game, 4, 'from Pride');
      },
    }),
  }),
  power(
    'Urgency',
    19,
    24,
    'After you draw for the turn, the top 2 cards of your deck go to the discards. An emptied deck costs the heroes 4 conquest.',
    {
      ...green(2),
      sways: { wasted: 2, emptyDeck: 1 },
    },
  ),

  power(
    'Gluttony',
    22,
    50,
    'Each hero in the dungeon discards a potion as their turn ends. One who has none rolls a power die, and takes 1 wound that ignores armor unless it is blank.',
    { ...purple(2), ...on({ turnEnd: hunger }) },
  ),
  power('Greed', 18, 28, 'Whenever a chest is opened, draw 3 cards and gain 5 threat.', {
    ...purple(2),
    ...on({
      *chestOpened(game) {
        gainThreat(game, 5, 'from Greed');
        yield* drawCards(game, 3);
        yield* keepHandLimit(game);
      },
    }),
  }),
  power('Sloth', 16, 20, 'Each trip to town by a glyph costs the heroes 1 conquest.', {
    ...purple(2),
    ...on({
      *travelling(game) {
        changeConquest(game, -1, 'to Sloth');
        loseIfSpent(game);
      },
    }),
  }),

  power('Dark Armor', 19, 30, 'Monsters have +1 armor.', {
    ...red(1),
    ...modify({ armor: (armor, { figure }, scene) => armor + Number(isHostile(scene, figure)) }),
  }),
  power('Unholy Swiftness', 16, 18, 'Monsters have +1 speed.', {
    ...red(2),
    ...modify({ speed: (speed, { figure }, scene) => speed + Number(isHostile(scene, figure)) }),
  }),
  power('Wrath', 25, 30, "Each hero's death costs 1 more conquest.", {
    ...red(2),
    ...modify({ conquestValue: (value) => value + 1 }),
  }),
];
