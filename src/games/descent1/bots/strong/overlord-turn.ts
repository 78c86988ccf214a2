// The overlord's own choices: which spawn card, where its monsters go, and which monster acts next.
import { leastOver } from '../../../../grid/grid';
import { maxBy, minBy, sumBy } from '../../../../kernel/lists';
import type { Choice } from '../../model/actions';
import { OVERLORD } from '../../model/overlord';
import type { Monster } from '../../model/state';
import { heroesInDungeon, stepsToParty } from '../../overlord/advice';
import { cardOf } from '../../overlord/table';
import { Scene } from '../../rules/scene';
import { bred, hostiles, newMonster } from '../../rules/spawn';
import { armorOf, speedOf, woundsLeft } from '../../rules/stats';
import { Activation } from './activation';
import { called, centreOf } from './course';
import { sharedStake } from './overlord-judge';
import { Roadblock } from './roadblock';
import { meanOf, type Stake, stakeIn } from './stakes';
import type { Thinking, Thought } from './thinking';
import { Blows, rangeOf, threatsNear } from './threats';
import type { OverlordWeights } from './weights';

const CONQUEST_A_WOUND = 0.25;
/** What a hero's attack deals before armor, and what it is worth to draw one. */
const HERO_BLOW = 7;
const DRAWN_ATTACK = 0.25;
/** A shooter does little from further off. */
const GOOD_RANGE = 3;
const FAR_BEHIND = 6;

/** What each hero's wounds are worth, with all the monsters that could join in. */
function stakesOn(scene: Scene, blows: Blows, weights: OverlordWeights): Stake[] {
  const heroes = heroesInDungeon(scene);
  const posts = heroes.map(({ at }) => at ?? 0);
  const threats = threatsNear(scene, hostiles(scene), posts);
  return heroes.map((hero) => {
    const helpers = threats.flatMap((threat) => {
      const range = threat.rangeTo(hero.at ?? 0);
      return range > 0 ? [blows.of(threat.monster, hero, range)] : [];
    });
    return sharedStake(stakeIn(scene, hero, weights), helpers, weights.support);
  });
}

/** What some new monsters are worth: their attacks this turn, those to come, and the attacks that it takes to kill them. */
function worthOfNewcomers(scene: Scene, newcomers: readonly Monster[], weights: OverlordWeights): number {
  const blows = new Blows(scene);
  const heroes = heroesInDungeon(scene);
  const stakes = stakesOn(scene, blows, weights);
  const posts = heroes.map(({ at }) => at ?? 0);
  const now = sumBy(threatsNear(scene, newcomers, posts), (threat) =>
    Math.max(
      ...heroes.map((hero, place) => {
        const range = threat.rangeTo(hero.at ?? 0);
        return range > 0 ? (stakes[place]?.of(blows.of(threat.monster, hero, range)) ?? 0) : 0;
      }),
    ),
  );
  const later = sumBy(newcomers, (monster) => {
    const harm = Math.max(...heroes.map((hero) => meanOf(blows.of(monster, hero, 2)))) * CONQUEST_A_WOUND;
    const toughness = Math.max(1, woundsLeft(scene, monster) / Math.max(1, HERO_BLOW - armorOf(scene, monster)));
    const lag = Math.max(0, stepsToParty(scene, monster) - speedOf(scene, monster) - GOOD_RANGE);
    return (Math.sqrt(toughness) * (harm / 2 + DRAWN_ATTACK) * FAR_BEHIND) / (FAR_BEHIND + lag);
  });
  return now + weights.lasting * later;
}

/** Plays a spawn card in an imagined game, where no hero cancels it, and weighs what it brings against its price. */
function gainFromSpawn(thinking: Thinking, { key, action }: Choice, weights: OverlordWeights): number {
  const { content, view, lookahead } = thinking;
  const engine = thinking.imagined();
  if (!engine || action.type !== 'play') return 0;
  engine.answer(OVERLORD, key);
  lookahead.play(engine, (asked) => {
    if (asked.topic === 'overlord') return undefined;
    const passes = asked.seat !== OVERLORD && asked.kind === 'one' && asked.options.some((each) => each.key === 'pass');
    return passes ? 'pass' : asked.suggested;
  });
  const scene = new Scene(content, engine.state);
  const newcomers = hostiles(scene).filter(({ id }) => !view.monsters.some((old) => old.id === id));
  if (heroesInDungeon(scene).length === 0) return 0;
  return (
    worthOfNewcomers(scene, newcomers, weights) - weights.threat * (action.cost + cardOf(scene, action.card).value)
  );
}

function chooseSpawn(thinking: Thinking, spawns: readonly Choice[], weights: OverlordWeights): Thought | undefined {
  const gains = spawns.map((spawn) => ({ spawn, gain: gainFromSpawn(thinking, spawn, weights) }));
  const best = maxBy(gains, ({ gain }) => gain);
  if (!best || best.gain <= 0) return undefined;
  const reason =
    spawns.length > 1
      ? 'Of your spawn cards, its monsters do the most harm for their price from where they can be placed.'
      : 'Its monsters will do more harm than the threat could buy otherwise.';
  return { answer: best.spawn.key, hint: () => ({ steps: [{ text: `Play ${best.spawn.label}` }], reason }) };
}

/** Commanders go first, then those that will have the most movement left to make room with, and last those out of range. */
function chooseMonster(thinking: Thinking, scene: Scene, weights: OverlordWeights): Thought | undefined {
  const waiting = thinking.decision.options.flatMap(({ key, action }) => {
    const monster = action.type === 'activate' ? scene.figure(action.figure) : undefined;
    return monster?.kind === 'monster' ? { key, monster } : [];
  });
  const next = maxBy(waiting, ({ monster }) => {
    const range = Math.min(GOOD_RANGE, rangeOf(scene, monster));
    const spare = speedOf(scene, monster) + range - stepsToParty(scene, monster);
    return spare >= 0 && scene.has(monster, 'command') ? 100 + spare : spare;
  });
  if (!next) return undefined;
  const { key, monster } = next;
  const hint: Thought['hint'] = () => {
    const { content, view, lookahead } = thinking;
    const activation = new Activation({ content, view }, monster.id, weights, lookahead);
    const { steps, reason } = activation.hint(activation.best(monster.tokens.stun ? 0 : speedOf(scene, monster), 1));
    const first = { text: `Activate ${called(scene, monster)}`, target: centreOf(scene, monster) };
    return { steps: [first, ...steps], reason };
  };
  return { answer: key, hint };
}

export function thinkForOverlord(thinking: Thinking, weights: OverlordWeights): Thought | undefined {
  const { content, view, decision } = thinking;
  const scene = new Scene(content, view);
  if (heroesInDungeon(scene).length === 0) return undefined;
  const isSpawn = ({ action }: Choice): boolean =>
    action.type === 'play' && cardOf(scene, action.card).kind === 'spawn';
  const advised = decision.options.find((option) => option.advised && option.action.type !== 'activate');
  if (advised && !isSpawn(advised)) return undefined;
  return (
    chooseSpawn(thinking, decision.options.filter(isSpawn), weights) ??
    chooseMonster(thinking, scene, weights) ??
    (advised && {
      answer: 'end',
      hint: () => ({ steps: [{ text: 'End the turn' }], reason: 'No card is worth its price now.' }),
    })
  );
}

/** Within reach of the hero whose wounds are worth most, and ahead of the party if that costs nothing. */
export function placeMonster({ content, view, decision }: Thinking, weights: OverlordWeights): Thought | undefined {
  const places = decision.options.flatMap(({ key, action }) => (action.type === 'spawn' ? { key, ...action } : []));
  const [first] = places;
  const before = new Scene(content, view);
  if (!first || heroesInDungeon(before).length === 0) return undefined;
  const monster = bred(before, { ...newMonster({ card: first.card, master: first.master }), id: 'new', at: first.to });
  const scene = new Scene(content, { ...view, monsters: [...view.monsters, monster] });
  const blows = new Blows(scene);
  const stakes = stakesOn(before, new Blows(before), weights);
  const road = new Roadblock(scene, monster);
  const [speed, range] = [speedOf(scene, monster), Math.min(GOOD_RANGE + 2, rangeOf(scene, monster))];
  const worthAt = (pose: number): number => {
    const cells = scene.cellsOf(monster, pose);
    const worths = heroesInDungeon(scene).map((hero, place) => {
      const steps = leastOver(cells, scene.board.wayTo(hero.at ?? 0, scene.has(monster, 'fly')));
      const gap = Math.max(1, steps - speed);
      // With no step to spare, any figure in the way spoils the attack.
      const sure = gap > range ? 0 : steps < speed + range ? 1 : 0.75;
      const blow = sure > 0 ? sure * (stakes[place]?.of(blows.of(monster, hero, gap)) ?? 0) : 0;
      return blow - weights.approach * (steps / 2 - (road.isAhead(cells, hero.at ?? 0) ? GOOD_RANGE : 0));
    });
    return Math.max(...worths);
  };
  const best = minBy(places, ({ to }) => -worthAt(to)) ?? first;
  const step = { text: `Place ${called(scene, monster)} here`, target: centreOf(scene, monster, best.to) };
  return {
    answer: best.key,
    hint: () => ({ steps: [step], reason: 'From there it best threatens the hero whose wounds are worth most.' }),
  };
}
