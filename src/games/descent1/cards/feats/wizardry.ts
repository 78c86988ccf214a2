import { NOTHING } from '../../../../kernel/flow';
import type { FeatCard } from '../../model/cards';
import type { Offer } from '../../model/hooks';
import type { Hero } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { addBoon, afflict, removeBoon } from '../../rules/holdings';
import { land } from '../../rules/landing';
import { woundsLeft } from '../../rules/stats';
import { surgeLines, weaponsOf } from '../../rules/weapons';
import { openWindow } from '../../rules/windows';
import { foesWithin, isInDanger, mayFallShort, woundsExpected } from '../advice';
import { asTurnStarts, beforeRolling, featOf, offerOf, succeeds, whenTargeted } from './feat';

const feat = featOf('wizardry');
const COURAGE = 4;

function takeHeart(game: Dungeon, me: Hero, id: string, isGoodTime: boolean): Offer {
  const advised = isGoodTime && game.modify('drainable', 0, { figure: me }) >= COURAGE;
  return offerOf(game, me, id, advised, () => openWindow(game, 'threatDrained', { figure: me, amount: COURAGE }));
}

export const wizardryFeats: readonly FeatCard[] = [
  feat(
    'Carried by Air',
    2,
    'As your turn starts: +2 speed and Fly this turn. End it over a pit or lava, and you fall in.',
    asTurnStarts(
      (scene, me) => isInDanger(scene, me) && foesWithin(scene, me, 2).length > 0,
      (game, me) => addBoon(game, me, { card: 'carried-by-air', until: 'turn-end', gives: { speed: 2, fly: 1 } }),
    ),
    {
      hooks: {
        on: {
          *turnEnd(game, { turn }, me) {
            removeBoon(game, me, 'carried-by-air');
            // A hero who never left the spot has met its ground already.
            if (turn.trail.length > 1) yield* land(game, me);
          },
        },
      },
    },
  ),
  feat('Flaming Fury', 1, 'When your magic attack hits a monster: it takes 3 burn tokens.', (id) => ({
    mayAny: {
      struck(game, { figure, blow }, me) {
        if (blow.attacker !== me || blow.attack.type !== 'magic' || figure.at === null || game.withHeroes(figure))
          return undefined;
        const advised = !game.isImmune(figure, 'burn') && !game.isInert(figure) && woundsLeft(game, figure) >= 2;
        return offerOf(game, me, id, advised, () => afflict(game, figure, 'burn', 3));
      },
    },
  })),
  feat(
    'Focus',
    3,
    'Before your attack roll: 2 free surges.',
    beforeRolling(
      undefined,
      { surges: 2 },
      (scene, me, attack) =>
        surgeLines(scene, me, attack).some(({ cost }) => cost <= 2) && mayFallShort(scene, me, attack),
    ),
  ),
  feat(
    'Magi Madness',
    1,
    'Before your magic roll: the attack has Sorcery 3.',
    beforeRolling('magic', { sorcery: 3 }, mayFallShort),
  ),
  feat(
    'Preventing Evil',
    1,
    'When the overlord plays a card: roll a power die. Unless it is a surge, the card is discarded, and no threat is paid or gained.',
    (id) => ({
      may: {
        cardPlayed: (game, facts, me) =>
          facts.cancelled
            ? undefined
            : offerOf(game, me, id, facts.cost >= 4, function* () {
                facts.cancelled = yield* succeeds(game, me, id);
              }),
      },
    }),
    { needs: 'overlord' },
  ),
  feat(
    'Protect Thyself',
    2,
    'When a monster is about to roll an attack on any hero: you and the heroes within 3 spaces of you have +2 armor until your next turn.',
    (id) => ({
      mayAny: {
        targeted(game, { figure, attack, attacker }, me) {
          if (figure.kind !== 'hero' || me.at === null || game.withHeroes(attacker)) return undefined;
          const advised = game.within(me, figure, 3) && woundsExpected(game, figure, attacker, attack) >= 2;
          return offerOf(game, me, id, advised, () => {
            for (const hero of game.state.heroes)
              if (game.within(me, hero, 3))
                addBoon(game, hero, { card: id, until: 'next-turn', by: me.id, gives: { armor: 2 } });
            return NOTHING;
          });
        },
      },
    }),
  ),
  feat('Sparks of Pain', 2, "As the monsters' turn starts: you have Aura 4 until your next turn.", (id) => ({
    may: {
      monstersTurn(game, _, me) {
        const chargers = foesWithin(game, me, 5).filter(
          (foe) => !game.within(me, foe, 1) && Object.values(weaponsOf(game, foe))[0]?.type === 'melee',
        );
        return offerOf(game, me, id, chargers.length > 1, () => {
          addBoon(game, me, { card: id, until: 'next-turn', gives: { aura: 4 } });
          return NOTHING;
        });
      },
    },
  })),
  feat(
    'Transparent',
    2,
    'When a monster is about to roll an attack on you: you have Stealth against it.',
    whenTargeted(function* (game, me) {
      addBoon(game, me, { card: 'transparent', until: 'attack', gives: { stealth: 1 } });
    }),
  ),
  feat(
    'We Are Not Afraid',
    3,
    "As anyone's turn starts: the dark loses 4 threat. In Descent Quest, 4 spent tokens go back into the pool.",
    (id) => ({
      may: {
        turn: (game, { turn }, me) => (turn.stage === 'prepare' ? takeHeart(game, me, id, true) : undefined),
        monstersTurn: (game, _, me) => takeHeart(game, me, id, false),
      },
      mayAny: {
        waking: (game, { figure }, me) =>
          figure.kind === 'hero' && figure !== me ? takeHeart(game, me, id, false) : undefined,
      },
    }),
  ),
];
