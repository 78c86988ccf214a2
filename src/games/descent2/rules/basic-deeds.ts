import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Aim, Deed, Quest, Scene } from '../model/powers';
import type { Condition, Figure, Turn } from '../model/state';
import { attackAims, planAttack } from './aiming';
import { type Candidate, chooseAmong, choosePose } from './asking';
import { resolveAttack } from './attack';
import { doorAims, workDoor } from './doors';
import { belongings, hand, isTradable, survivesChange } from './equipment';
import { areAdjacent, cellsOf, isStanding, seatOf, turnOf } from './figures';
import { cure, rollToRise } from './harm';
import { place, towardFoes } from './moving';
import { search, searchAims } from './searching';
import { uniformDeed } from './shapes';
import { isWhollyIn, posesOver } from './spaces';
import { openWindow } from './windows';

export const turnFor = (game: Scene, figure: Figure): Turn => must(turnOf(game, figure), 'a turn');
export const aimAt = (figure: Figure): Aim => ({ key: figure.id, figure });

export const ATTACK: Deed = {
  id: 'attack',
  label: 'Attack',
  action: true,
  attacks: true,
  aims: (me, game) => attackAims(game, me),
  plan: (aim, me, game) => planAttack(game, me, aim),
  *run(aim, me, game) {
    yield* resolveAttack(game, planAttack(game, me, aim));
  },
};

const BONUS_ATTACK: Deed = {
  id: 'bonus-attack',
  label: 'Free attack',
  when: (me, game) => turnFor(game, me).bonusAttacks > 0 && (me.kind === 'hero' || !me.conditions.includes('stunned')),
  aims: (me, game) => attackAims(game, me),
  plan: (aim, me, game) => planAttack(game, me, aim),
  *run(aim, me, game) {
    turnFor(game, me).bonusAttacks--;
    yield* resolveAttack(game, planAttack(game, me, aim));
  },
};

const shakeOff = (condition: Condition, label: string): Deed => ({
  id: `end-${condition}`,
  label,
  action: true,
  cures: condition,
  when: (me) => me.conditions.includes(condition),
  run: (_, me, game) => cure(game, me, condition),
});

function waysOut(game: Scene, figure: Figure): number[] {
  const own = cellsOf(figure);
  return posesOver(
    game,
    figure,
    own
      .flatMap((cell) => game.board.walk.neighbours(cell))
      .filter((cell, index, all) => !own.includes(cell) && all.indexOf(cell) === index),
  );
}

const CLIMB: Deed = {
  id: 'climb',
  label: 'Climb out',
  action: true,
  when: (me, game) => isWhollyIn(game, me, 'pit') && waysOut(game, me).length > 0,
  *run(_, me, game) {
    const pose = yield* choosePose(
      { seat: seatOf(game, me), prompt: `Where does ${me.name} climb out?` },
      me,
      waysOut(game, me),
      towardFoes(game, me),
    );
    if (pose !== undefined) yield* place(game, me, pose);
  },
};

const DOOR: Deed = {
  id: 'door',
  label: 'Door',
  action: true,
  aims: (me, game) => doorAims(game, me),
  run: ({ door }, me, game) => workDoor(game, me, door),
};

const STAND_UP: Deed = {
  id: 'stand-up',
  label: 'Stand up',
  action: true,
  whileDown: true,
  *run(_, me, game) {
    if (me.kind === 'hero') turnFor(game, me).stage = 'end';
    yield* rollToRise(game, me, me);
  },
};

export const fallenBeside = (game: Scene, me: Figure): Figure[] =>
  game.heroes.filter((hero) => hero.down && hero.pose !== me.pose && areAdjacent(game, me, hero));

const REVIVE: Deed = {
  id: 'revive',
  label: 'Revive',
  action: true,
  aims: (me, game) => fallenBeside(game, me).map(aimAt),
  run: ({ figure }, me, game) => rollToRise(game, must(figure, 'a hero'), me),
};

const REST: Deed = {
  id: 'rest',
  label: 'Rest',
  action: true,
  when: (me, game) => !turnFor(game, me).rested,
  *run(_, me, game) {
    turnFor(game, me).rested = true;
    game.say(`${me.name} rests.`);
    yield* openWindow(game, 'resting', { figure: me });
  },
};

const SEARCH: Deed = {
  id: 'search',
  label: 'Search',
  action: true,
  aims: (me, game) => searchAims(game, me, 1),
  run: ({ token }, me, game) => search(game, me, token),
};

const tradables = (game: Scene, hero: Figure): string[] =>
  belongings(game, hero)
    .filter((item) => isTradable(item) && (hero.pack.includes(item.id) || survivesChange(game, hero, item)))
    .map(({ id }) => id);

function* trade(game: Quest, me: Figure, other: Figure): Flow {
  const offers = (verb: string, from: Figure, to: Figure): Candidate<() => void>[] =>
    tradables(game, from).map((card) => ({
      key: `${verb.toLowerCase()}:${card}`,
      label: `${verb} ${game.power(card).name}`,
      score: -1,
      action: { type: 'pick', card },
      value: () => {
        hand(game, from, to, card);
        game.say(`${from.name} hands ${game.power(card).name} to ${to.name}.`);
      },
    }));
  const question = { seat: me.id, topic: 'trade', prompt: `Trade with ${other.name}.` };
  (yield* chooseAmong(question, [...offers('Give', me, other), ...offers('Take', other, me)], 'Nothing'))?.();
}

const TRADE: Deed = {
  id: 'trade',
  label: 'Trade with',
  when: (me, game) => turnFor(game, me).moves > 0,
  aims: (me, game) =>
    game.heroes
      .filter(
        (hero) =>
          isStanding(hero) &&
          areAdjacent(game, me, hero) &&
          (tradables(game, me).length > 0 || tradables(game, hero).length > 0),
      )
      .map(aimAt),
  run: ({ figure }, me, game) => trade(game, me, must(figure, 'a hero')),
};

const COMMON = [
  ATTACK,
  BONUS_ATTACK,
  shakeOff('stunned', 'Shake off the stun'),
  shakeOff('bleeding', 'Stop the bleeding'),
  CLIMB,
].map(uniformDeed);
const MONSTERS = [...COMMON, DOOR, STAND_UP].map(uniformDeed);
const HEROES = [...MONSTERS, REVIVE, REST, SEARCH, TRADE].map(uniformDeed);

export function basicDeeds({ kind }: Figure): readonly Deed[] {
  if (kind === 'overlord') return [];
  return kind === 'hero' ? HEROES : kind === 'monster' || kind === 'lieutenant' ? MONSTERS : COMMON;
}
