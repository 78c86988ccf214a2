import { type Flow, NOTHING } from '../../../../kernel/flow';
import { idOf } from '../../../../kernel/words';
import type { Advice, FeatCard } from '../../model/cards';
import type { Offer, Offering } from '../../model/hooks';
import { type AttackType, addRanks, type Discipline, type Ranks } from '../../model/keywords';
import type { Attack, Figure, Hero, Turn } from '../../model/state';
import { rollPowerDie } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { regainFatigue } from '../../rules/paying';
import type { Scene } from '../../rules/scene';
import { woundsLeft } from '../../rules/stats';
import { cardName } from '../../text/names';
import { fatigueSpent, isInAFight, woundsExpected } from '../advice';
import { use } from '../offers';

/** When a feat can be played and what it does, given its id. */
export type Play = (id: string) => Offering<Hero>;

export const featOf =
  (discipline: Discipline) =>
  (name: string, copies: number, text: string, play: Play, more: Partial<FeatCard> = {}): FeatCard => {
    const id = more.id ?? idOf(name);
    return { id, name, origin: 'printed', discipline, copies, text, play: play(id), ...more };
  };

export function offerOf(game: Dungeon, me: Hero, id: string, advised: boolean, run: () => Flow): Offer {
  return use(game, me, id, { silent: true, advised, run });
}

/** Some feats roll a power die, and fail on a surge. */
export function* succeeds(game: Dungeon, me: Hero, id: string): Flow<boolean> {
  const name = cardName(game.content, id);
  const works = (yield* rollPowerDie(game, name, me)) !== 'surge';
  if (!works) game.note(`${name} fails.`);
  return works;
}

export const asTurnStarts =
  (advised: Advice<Hero>, effect: (game: Dungeon, me: Hero, turn: Turn) => void): Play =>
  (id) => ({
    may: {
      turn: (game, { turn }, me) =>
        turn.stage === 'prepare'
          ? offerOf(game, me, id, advised(game, me), () => {
              effect(game, me, turn);
              return NOTHING;
            })
          : undefined,
    },
  });

/** With no `type`, it serves for any attack. */
export const beforeRolling =
  (type: AttackType | undefined, ranks: Ranks, advised: (scene: Scene, me: Hero, attack: Attack) => boolean): Play =>
  (id) => ({
    may: {
      aiming: (game, { attack }, me) =>
        attack.type === (type ?? attack.type)
          ? offerOf(game, me, id, advised(game, me, attack), () => {
              addRanks(attack.bonus, ranks);
              return NOTHING;
            })
          : undefined,
    },
  });

/** A blow worth a card: 3 wounds, or all that the hero has left. */
export const isHeavy = (scene: Scene, hero: Figure, wounds: number): boolean =>
  wounds >= Math.min(3, woundsLeft(scene, hero));

export const whenTargeted =
  (effect: (game: Dungeon, me: Hero) => Flow): Play =>
  (id) => ({
    may: {
      targeted: (game, { attack, attacker }, me) =>
        game.areEnemies(me, attacker)
          ? offerOf(game, me, id, isHeavy(game, me, woundsExpected(game, me, attacker, attack) + 0.5), () =>
              effect(game, me),
            )
          : undefined,
    },
  });

export const turnsAside =
  (...types: AttackType[]): Play =>
  (id) => ({
    may: {
      beingHit: (game, { attack, wounds }, me) =>
        types.includes(attack.type) && !attack.spared.includes(me.id)
          ? offerOf(game, me, id, isHeavy(game, me, wounds), function* () {
              if (!(yield* succeeds(game, me, id))) return;
              attack.spared.push(me.id);
              game.note(`The attack misses ${game.nameOf(me)}.`);
            })
          : undefined,
    },
  });

export function secondWind(discipline: Discipline): FeatCard {
  const play = asTurnStarts(
    (scene, me) => me.fatigue <= 1 && fatigueSpent(scene, me) >= 2 && isInAFight(scene, me),
    (game, me) => regainFatigue(game, me),
  );
  const id = `second-wind-${discipline}`;
  return featOf(discipline)('Second Wind', 1, 'As your turn starts: regain all fatigue.', play, { id });
}
