import { LEVEL_COST, STARTING_GOLD } from '../../../../games/frostgrave/campaign/band';
import { HEALING_FEE } from '../../../../games/frostgrave/campaign/dealings/hiring';
import { POINTS } from '../../../../games/frostgrave/campaign/standings';
import { CASTER_SURVIVAL, type Fate, SOLDIER_SURVIVAL } from '../../../../games/frostgrave/campaign/tables';
import type { Origin } from '../../../../games/frostgrave/model/cards';
import { idOf } from '../../../../kernel/words';
import type { ReferenceEntry } from '../../../shell/game-module';

type Rule = readonly [name: string, origin: Origin, ...lines: string[]];

const FATES: Readonly<Record<Fate, string>> = {
  dead: 'dead',
  injured: 'a permanent injury',
  wounded: 'misses the next game',
  'close-call': 'loses everything carried',
  recovered: 'a full recovery',
};

const survivalText = (table: typeof SOLDIER_SURVIVAL): string =>
  table.map(({ upTo, fate }, row) => `${(table[row - 1]?.upTo ?? 0) + 1}–${upTo} ${FATES[fate]}`).join('; ');

const PLAYING: readonly Rule[] = [
  [
    'Winning',
    'printed',
    'Carry treasure off the table. The game ends when the last treasure has left, or when only one warband is still there, which then takes the rest. The most treasure wins.',
  ],
  [
    'Setting up',
    'inferred',
    'The winner of a roll picks an edge. Players take turns to place three treasures each, at least 6″ apart and 9″ from a starting edge. Warbands deploy within 6″ of their edge.',
  ],
  [
    'The turn',
    'printed',
    'An initiative roll sets who goes first in every phase. The phases are the wizards’, the apprentices’, the soldiers’ and the creatures’.',
    'A spellcaster may bring along up to three soldiers who are within 3″ as the phase begins.',
  ],
  [
    'Actions',
    'printed',
    'A figure has two actions, and at most one may be other than a move. Reloading may stand in for the move.',
  ],
  [
    'Group activation',
    'printed',
    'A spellcaster and the escort may all move first, and then all take their second actions.',
  ],
  [
    'Moving',
    'printed',
    'A move covers up to Move inches by any path, and a second move half of that. Rough ground and climbing cost double.',
  ],
  [
    'Jumping and falling',
    'printed',
    'A jump covers up to 4″, after a straight run that is at least as long. A fall of over 3″ deals one and a half times its height, whatever the Armour.',
  ],
  [
    'Combat',
    'printed',
    'Enemies whose bases touch are in combat. They cannot move, shoot, cast, reload or use items.',
    'A figure that is not in combat may step in and stop an enemy who moves within 1″ of it.',
  ],
  [
    'Fighting',
    'printed',
    'Both figures roll d20 + Fight. The higher total hits, and on a tie both do. Damage is that total, plus the weapon’s bonus, less the loser’s Armour. The winner may then move either figure back 1″.',
    'Each friend who is fighting the same enemy and no other adds 2. The two sides’ support cancels out, and is at most +6.',
  ],
  [
    'Shooting',
    'printed',
    'The shooter rolls d20 + Shoot, and must beat the target’s d20 + Fight. Damage is as in a fight. A shot into combat picks its victim at random.',
  ],
  [
    'Cover',
    'printed',
    'The target adds 1 for each thing in the way, 2 for light cover or 4 for heavy, and 1 if the shooter has moved. A Large target takes 2 off.',
  ],
  [
    'Casting',
    'printed',
    'Casting is an action: d20 must reach the casting number. An apprentice rolls at −2.',
    'A miss by 5 to 9 costs the caster 1 Health, by 10 to 19 it costs 2, and by more it costs 5.',
  ],
  [
    'Empowering',
    'printed',
    'After seeing the die of a casting or Will roll, a spellcaster may add 1 for each point of Health paid.',
  ],
  ['Will rolls', 'printed', 'Where a spell can be resisted, the target’s d20 + Will must beat the casting roll.'],
  [
    'Treasure',
    'printed',
    'Picking up or dropping a treasure is an action. Nobody can pick one up with an enemy within 1″, and no animal can. A carrier has half Move and −1 Fight.',
  ],
  [
    'Creatures',
    'printed',
    'An uncontrolled creature fights if it is in combat. Otherwise it goes for the closest figure that it sees within 10″, or else wanders.',
  ],
];

const RULINGS: readonly Rule[] = [
  [
    'Passing through figures',
    'house',
    'A figure may move through friends, but not through enemies. It never stops on another base.',
  ],
  [
    'Figures and sight',
    'house',
    'Figures never block line of sight. They do count as being in the way of a shot, or as cover.',
  ],
  [
    'Captains and escorts',
    'house',
    'A captain cannot be one of the soldiers who activate with a spellcaster. He goes in the soldier phase.',
  ],
  ['Three or four warbands', 'house', 'With more than two warbands, each places two treasures.'],
  [
    'Turn limit',
    'house',
    'Setup can limit the number of turns. Treasure that is being carried when time runs out counts for its carrier.',
  ],
  [
    'A spell’s details',
    'house',
    'The spell and its target are named before the roll. Any further detail, such as where the target goes, is asked once the spell has worked.',
  ],
  [
    'Scrolls out of game',
    'house',
    'After the usual tries at an Out of Game spell, a spellcaster may read one scroll of it, with no roll. The scroll need not be carried.',
  ],
  [
    'Control',
    'house',
    'A controlled figure may do anything that its new side could, even leave the table, but until then it keeps its own warband in the game. A new control replaces a rival’s. Spellcasters cannot be controlled.',
  ],
  [
    'Spells that change the table',
    'house',
    'Crumble opens a doorway 1.7″ wide. Wall and Mud go on the ground, and Wall and Fog lie in one of four directions. Telekinesis must end in sight.',
  ],
  [
    'Riders and treasure',
    'house',
    'Treasure stays on the horse when its rider dismounts or is thrown, and drops when he falls. It does not slow a rider, but still costs 1 Fight.',
  ],
  [
    'Unopened hatches',
    'house',
    'The last warband on the table takes the treasure that is there, but nothing from a hatch that is still shut.',
  ],
  ['Hatches and spheres', 'house', 'A figure that touches a hatch or a phantasmic sphere ends its move there.'],
  [
    'The crypt’s kit',
    'house',
    'The sword, bow, armour and quiver of Alone in the Crypt are lent for that game. A captain from your own warband keeps only his finds and his experience.',
  ],
  [
    'The crypt’s map',
    'house',
    'The map is lost. Ours has three chambers on each side, and treasure in three of them. Finding the way out is escaping.',
  ],
  [
    'Black powder',
    'house',
    'A misfire loses the shot and empties the barrel. Each barrel takes an action to reload. A musket or a blunderbuss leaves no hand for a shield.',
  ],
  ['Phantasmic spheres', 'house', 'A sphere is 3″ across. When it drifts, treasure stays where it is.'],
  ['Knightly orders', 'house', 'An order replaces only the stats that it names.'],
  ['Ties in Will', 'house', 'A Will roll that only equals the casting roll does not resist.'],
];

const WARBANDS: readonly Rule[] = [
  [
    'A new warband',
    'printed',
    `The wizard is free, and has ${STARTING_GOLD}gc for an apprentice, up to eight soldiers and their arms.`,
    'The wizard knows eight spells: three of the own school, one of each aligned school, and one each of two neutral schools.',
  ],
  [
    'Casting numbers',
    'printed',
    'A spell’s base number goes up by 2 if its school is aligned with the wizard’s, by 4 if it is neutral, and by 6 if it is opposed.',
  ],
  [
    'Item slots',
    'inferred',
    'A wizard or captain carries five items, an apprentice four, and a soldier one besides the standard gear. Spellcasters use no armour or shield. A soldier uses magic arms only of a kind that he already has.',
  ],
  [
    'Out of Game spells',
    'inferred',
    'Each spellcaster has one try at each, before or after a game. They cannot be empowered, and failing does no harm.',
  ],
  [
    'Survival',
    'printed',
    'Each figure that was taken out rolls a d20 after the game.',
    `A soldier: ${survivalText(SOLDIER_SURVIVAL)}.`,
    `A spellcaster or captain: ${survivalText(CASTER_SURVIVAL)}. A wizard or captain may add 1, and ${HEALING_FEE}gc saves missing a game.`,
  ],
  [
    'Levels',
    'printed',
    `Each ${LEVEL_COST} experience is a level. It buys +1 Fight, Shoot, Will or Health, takes 1 off a casting number, or learns a grimoire’s spell. Each stat and spell improves once after a game.`,
  ],
  [
    'A wizard’s death',
    'inferred',
    'Above level 10, the apprentice takes over, ten levels lower. Otherwise the warband ends.',
  ],
  [
    'Buying and selling',
    'printed',
    'Each secured treasure is a roll for gold and finds. What is bought or found waits in the vault. Most things sell for half their price, and a dismissed soldier brings nothing back.',
  ],
  [
    'Bases',
    'inferred',
    'After its first game a warband settles in one base, for free, and may buy resources for it. Moving leaves the resources behind.',
  ],
  [
    'The league',
    'house',
    `A win is worth ${POINTS.won} points and a draw ${POINTS.drawn}. Equals are parted by treasure secured, and then by less treasure conceded.`,
  ],
];

const entriesOf = (section: string, rules: readonly Rule[]): ReferenceEntry[] =>
  rules.map(([name, origin, ...lines]) => ({ id: idOf(name), name, section, origin, lines }));

export const ruleEntries = (): ReferenceEntry[] => [
  ...entriesOf('Playing', PLAYING),
  ...entriesOf('Our rulings', RULINGS),
  ...entriesOf('Warbands', WARBANDS),
];
