import type { BaseSize } from '../../../grid/base';
import { idOf } from '../../../kernel/words';
import type { Breed, Sheet } from '../model/book';
import type { Attack, Surge, Weapon } from '../model/powers';
import { CONDITIONS, type DieId, type Figure, OVERLORD } from '../model/state';
import { discardByChoice } from '../quest/effects';
import { chooseWord } from '../rules/asking';
import { drawIn } from '../rules/attack';
import { cellsOf, foesOf, isStanding, spacesApart } from '../rules/figures';
import { afflict, tire } from '../rules/harm';
import { drawCards } from '../rules/overlord-deck';
import { REANIMATE_ARM } from './classes/necromancer';
import { hurl, tracePath } from './monster-flows';
import { blasting, dice, further, inflicting, mending, plus } from './words';

const targetsOf = ({ victims }: Attack): Figure[] =>
  victims.filter(({ targeted }) => targeted).map(({ figure }) => figure);

const WITHER: Surge = {
  cost: 1,
  text: 'Wither: the target suffers 1 fatigue',
  worth: () => 0.7,
  *after(attack, game) {
    for (const figure of targetsOf(attack)) yield* tire(game, figure, 1, 'Wither');
  },
};

const KNOCKBACK: Surge = {
  cost: 1,
  text: 'Knockback: place the target within 3 spaces',
  worth: () => 0.8,
  *after(attack, game) {
    for (const figure of targetsOf(attack)) yield* hurl(game, attack.attacker, figure);
  },
};

const FIRE_BREATH: Surge = {
  cost: 1,
  text: 'Fire Breath: affect a path of 4 spaces from the target',
  worth: ({ attacker, cell }, game) =>
    2 * (foesOf(game, attacker).filter((foe) => spacesApart(game, [cell], cellsOf(foe)) <= 2).length - 1),
  *before(attack, game) {
    for (const figure of yield* tracePath(game, attack.attacker, [attack.cell], 4)) yield* drawIn(game, attack, figure);
  },
};

const SCHEME: Surge = {
  cost: 1,
  text: 'Scheme: discard an overlord card and draw one',
  worth: () => 0.2,
  *after(_, game) {
    if (game.state.overlord.hand.length === 0) return;
    yield* discardByChoice(game);
    yield* drawCards(game);
  },
};

const SUBDUE: Surge = {
  cost: 2,
  text: 'Subdue: on a wound, inflict any one condition',
  worth: () => 1.6,
  *after({ victims }, game) {
    for (const { figure, dealt } of victims)
      if (dealt > 0 && isStanding(figure))
        afflict(
          game,
          figure,
          yield* chooseWord(OVERLORD, `Which condition does ${figure.name} gain?`, CONDITIONS, (word) =>
            figure.conditions.includes(word) ? -1 : Number(word === 'stunned'),
          ),
        );
  },
};

const mend = (amount: number): Surge => mending(amount, `Mend ${amount}`);
const [POISON, DISEASE, BLEED, IMMOBILIZE] = [
  inflicting('poisoned'),
  inflicting('diseased'),
  inflicting('bleeding'),
  inflicting('immobilized'),
];

/** Health, attack dice and surge abilities. */
type Line = readonly [number, string, ...Surge[]];
/** Defense dice, the minion and the master. */
type ActCard = readonly [string, Line, Line];

export const sheets: Record<string, Sheet> = {};
export const arms: Record<string, Weapon> = { reanimate: REANIMATE_ARM };
export const breeds: Record<string, Breed> = {};
export const lieutenants: Record<string, string> = {};

const words = (text: string): string[] => text.split(' ').filter(Boolean);

/** `build` is the base, the Speed, the attack type, and `reach` if it has that. */
function addSheet(
  id: string,
  name: string,
  build: string,
  defense: string,
  [health, letters, ...surges]: Line,
  powers: string,
  attributes: Sheet['attributes'] = null,
): void {
  const [size, speed, type, reach] = words(build);
  sheets[id] = {
    id,
    name,
    origin: 'printed',
    size: size as BaseSize,
    speed: Number(speed),
    health,
    stamina: 0,
    defense: words(defense) as DieId[],
    attributes,
    powers: words(powers),
  };
  arms[id] = {
    id,
    name: 'its attack',
    type: type === 'melee' ? 'melee' : 'ranged',
    dice: dice(letters),
    traits: [],
    hands: 0,
    surges,
    ...(reach && { reach: true }),
  };
}

/** `powers` are those of both, of the master alone and of the minion alone, parted by bars. */
function monster(
  name: string,
  build: string,
  traits: string,
  limits: string,
  powers: string,
  ...acts: [ActCard, ActCard]
): void {
  const id = idOf(name);
  const [both = '', master = '', minion = ''] = powers.split('|');
  breeds[id] = {
    id,
    name,
    traits: words(traits),
    limits: words(limits).map((limit) => [Number(limit[0]), Number(limit[2])]),
  };
  acts.forEach(([defense, minionLine, masterLine], index) => {
    addSheet(`${id}/${index + 1}/minion`, name, build, defense, minionLine, `${both} ${minion}`);
    addSheet(`${id}/${index + 1}/master`, `Master ${name}`, build, defense, masterLine, `${both} ${master}`);
  });
}

const FEW = '1+0 0+1 1+1';
const SOME = '1+1 2+1 3+1';
const MANY = '2+1 3+1 4+1';

monster(
  'Barghest',
  '1x2 4 melee',
  'wilderness dark',
  SOME,
  'howl|night-stalker',
  ['gray', [4, 'BR', plus(1)], [6, 'BR', plus(2)]],
  ['black', [6, 'BR', plus(2)], [8, 'BRY', plus(2)]],
);
monster(
  'Cave Spider',
  '1x1 4 melee',
  'wilderness cave',
  MANY,
  '|web',
  ['gray', [3, 'BY', plus(1), POISON], [5, 'BY', plus(2), POISON]],
  ['gray', [5, 'BYY', plus(2), POISON], [7, 'BYY', plus(2), plus(1), POISON]],
);
monster(
  'Elemental',
  '2x2 4 ranged',
  'cold hot',
  FEW,
  'fire earth water air',
  ['black', [4, 'BR'], [6, 'BR']],
  ['black brown', [8, 'BRY'], [10, 'BRY']],
);
monster(
  'Ettin',
  '2x2 3 melee reach',
  'mountain cave',
  FEW,
  '|throw',
  ['gray gray', [5, 'BR', plus(2)], [8, 'BR', plus(3)]],
  ['black gray', [7, 'BRR', plus(1)], [9, 'BRR', plus(2)]],
);
monster(
  'Flesh Moulder',
  '1x1 4 ranged',
  'cursed civilized',
  SOME,
  '|heal',
  ['gray', [4, 'BY', plus(1), mend(1)], [5, 'BY', plus(2), mend(2)]],
  ['gray brown', [5, 'BY', plus(2), mend(2)], [7, 'BYY', plus(3), mend(3)]],
);
monster(
  'Goblin Archer',
  '1x1 5 ranged',
  'building cave',
  MANY,
  'scamper||cowardly',
  ['gray', [2, 'BY', plus(1), further(1)], [4, 'BY', plus(2), further(2)]],
  ['gray', [4, 'BY', plus(2), further(2)], [6, 'BYY', plus(2), further(3)]],
);
monster(
  'Merriod',
  '2x2 3 melee reach',
  'wilderness water',
  FEW,
  '|flail',
  ['black', [5, 'BR', plus(1), IMMOBILIZE], [7, 'BR', plus(2), IMMOBILIZE]],
  ['gray gray', [7, 'BRY', plus(2), IMMOBILIZE], [9, 'BRY', plus(3), IMMOBILIZE]],
);
monster(
  'Shadow Dragon',
  '2x3 3 melee',
  'dark cave',
  FEW,
  'shadow',
  ['gray gray', [6, 'BR', plus(1)], [9, 'BR', plus(2), FIRE_BREATH]],
  ['black gray', [8, 'BRR', plus(2)], [10, 'BRR', plus(3), FIRE_BREATH]],
);
monster(
  'Zombie',
  '1x1 3 melee',
  'cursed building',
  MANY,
  'shambling|grab',
  ['brown', [3, 'BY', plus(1), DISEASE], [6, 'BY', plus(1), DISEASE]],
  ['brown', [5, 'BY', plus(2), DISEASE], [9, 'BRY', plus(2), DISEASE]],
);
monster(
  'Changeling',
  '1x1 4 melee',
  'civilized cursed',
  SOME,
  'whisper|hideous-laughter',
  ['gray brown', [4, 'BR', WITHER, BLEED], [6, 'BR', WITHER, BLEED]],
  ['black brown', [6, 'BR', WITHER, BLEED], [8, 'BRY', WITHER, BLEED]],
);
monster(
  'Ironbound',
  '1x1 2 melee reach',
  'civilized building',
  FEW,
  'ironskin protect',
  ['gray gray', [8, 'BR'], [10, 'BR', plus(2)]],
  ['black gray', [10, 'BRG', plus(2, 2)], [12, 'BRG', plus(3)]],
);
monster(
  'Rat Swarm',
  '1x2 3 melee',
  'building dark',
  '2+0 2+1 3+1',
  'merge rend feast|ravenous',
  ['brown', [4, 'G'], [5, 'G']],
  ['gray', [5, 'G'], [6, 'G']],
);
monster(
  'Ynfernael Hulk',
  '2x2 3 melee',
  'cursed hot',
  FEW,
  'bloodrush|charging',
  ['gray', [8, 'BR', KNOCKBACK], [9, 'BR', KNOCKBACK]],
  ['black', [9, 'BRY', KNOCKBACK], [10, 'BRY', KNOCKBACK]],
);

/** Attack dice, then Health and defense for 2, 3 and 4 heroes, then abilities and surge abilities. */
type LieutenantCard = readonly [string, string, string, ...Surge[]];

function lieutenant(
  id: string,
  name: string,
  build: string,
  numbers: string,
  ...acts: [LieutenantCard, LieutenantCard]
): void {
  const [might = 0, knowledge = 0, willpower = 0, awareness = 0] = numbers.split('/').map(Number);
  lieutenants[id] = name;
  acts.forEach(([letters, bodies, powers, ...surges], act) =>
    bodies.split(', ').forEach((body, index) => {
      const [health, ...defense] = words(body);
      addSheet(
        `${id}/${act + 1}/${index + 2}`,
        name,
        build,
        defense.join(' '),
        [Number(health), letters, ...surges],
        powers,
        { might, knowledge, willpower, awareness },
      );
    }),
  );
}

lieutenant(
  'mirklace',
  'Gargan Mirklace',
  '2x2 3 ranged',
  '3/5/3/2',
  ['BRG', '13 black, 16 black, 19 black brown', 'aura-1 split-earth', blasting(2)],
  ['BRYG', '18 black brown, 21 black brown, 24 black gray', 'aura-2 sorcery-3 split-earth', blasting(2)],
);
lieutenant(
  'rylan',
  'Rylan Olliven',
  '1x1 3 ranged',
  '1/4/3/3',
  ['BGG', '8 gray, 10 gray, 12 black', 'influence', SUBDUE, plus(2)],
  ['BRGG', '12 black, 14 gray gray, 17 gray gray', 'influence precise', SUBDUE, plus(2)],
);
lieutenant(
  'tristayne',
  'Tristayne Olliven',
  '1x1 4 ranged',
  '2/4/4/2',
  ['BR', '10 gray, 12 gray, 14 black', 'ravage chaotic-energy', plus(2)],
  ['BRY', '12 black, 15 gray gray, 18 black gray', 'ravage chaotic-energy soul-siphon', plus(3)],
);
lieutenant(
  'verminous',
  'Verminous',
  '1x2 3 melee',
  '2/3/2/5',
  ['BYG', '8 gray, 10 gray brown, 13 gray brown', 'stealthy', SCHEME, plus(2, 2)],
  ['BYGG', '11 gray brown, 13 black brown, 17 black gray', 'stealthy master-plan', SCHEME, plus(3, 2)],
);

function standIn(
  id: string,
  name: string,
  speed: number,
  health: number,
  defense: DieId[] = [],
  powers: string[] = [],
): void {
  sheets[id] = {
    id,
    name,
    origin: 'printed',
    size: '1x1',
    speed,
    health,
    stamina: 0,
    defense,
    attributes: null,
    powers,
  };
}

standIn('reanimate', 'Reanimate', 3, 4, [], ['undead']);
standIn('image', 'Image', 0, 1, ['gray'], ['illusion']);
standIn('ally', 'Character', 0, 1);
standIn('object', 'Object', 0, 1);
standIn('overlord', 'The overlord', 0, 1);
