import type { Route } from '../../../../grid/search';
import { maxBy } from '../../../../kernel/lists';
import type { Action, Choice, DungeonDecision } from '../../model/actions';
import type { Order } from '../../model/keywords';
import type { Turn } from '../../model/state';
import { standingRoom } from '../../rules/footing';
import { glyphLandings } from '../../rules/markers';
import { costOf } from '../../rules/paying';
import { turnOf } from '../../rules/phases';
import { Scene } from '../../rules/scene';
import { forbidden, isInTown, spareFatigue } from '../../rules/stats';
import { the } from '../../text/names';
import { needsPotion, nextSacrifice, worthOfTown } from '../kit';
import { Outlook } from '../outlook';
import type { Heading } from './agenda';
import { firstKeyOf } from './course';
import { heroHint } from './hero-hints';
import { HeroJudge } from './hero-judge';
import { type Course, type Means, standing, TurnSearch } from './search';
import { Shots } from './shots';
import type { Thinking, Thought } from './thinking';
import type { HeroWeights } from './weights';

/** Where a mode wants a hero to go. With no heading, the standard bot plays the turn. */
export type Compass = (outlook: Outlook) => Heading | undefined;

/** The search makes these choices. Gear, potions, cards and trade are left to the standard bot. */
const SEARCHED: readonly Action['type'][] = [
  'declare',
  'move',
  'door',
  'chest',
  'to-town',
  'from-town',
  'order',
  'end',
];
const MOST_FOLLOW_UPS = 4;

const isSearched = ({ action }: Choice): boolean =>
  SEARCHED.includes(action.type) || (action.type === 'attack' && !action.card);

function meansOf(scene: Scene, seat: string, { movement, attacks, orders }: Turn): Means {
  const hero = scene.hero(seat);
  if (forbidden(scene, hero, 'move')) return { movement: 0, fatigue: 0, attacks, orders };
  return { movement, fatigue: spareFatigue(scene, hero), attacks, orders };
}

/**
 * What a declaration gives, with whatever the hero's cards add to it, as an imagined game shows.
 * Nobody moves or attacks in that game, so it opens nothing that is hidden.
 */
function meansAfter({ content, decision: { seat }, lookahead, imagined }: Thinking, key: string): Means | undefined {
  const engine = imagined();
  if (!engine) return undefined;
  engine.answer(seat, key);
  let answers = 0;
  lookahead.play(engine, (asked) => {
    const next = asked as DungeonDecision;
    if (next.kind !== 'one' || answers++ === MOST_FOLLOW_UPS) return undefined;
    if (next.seat !== seat) return next.options.find(({ action }) => action.type === 'pass')?.key;
    const bonus = next.options.find(({ advised, action }) => advised && action.type === 'use');
    return bonus?.action.type === 'use' && bonus.action.cell === undefined && !bonus.action.figure
      ? bonus.key
      : undefined;
  });
  const scene = new Scene(content, engine.state);
  const turn = turnOf(engine.state, scene.hero(seat));
  return turn && meansOf(scene, seat, turn);
}

function landingsFor({ scene, hero }: Outlook): Route[][] {
  const { cells, centres } = glyphLandings(scene);
  const free = cells.filter(standingRoom(scene, hero));
  const cost = costOf(scene, hero, 'glyph');
  return [...new Set(centres.values())].map((glyph) =>
    free
      .filter((cell) => centres.get(cell) === glyph)
      .map((pose) => ({ pose, cost, risk: scene.board.terrainAt(pose)?.hazard ?? 0, before: undefined })),
  );
}

/** Each way to go on with the turn: a declaration, less the movement for shopping and drinking, or what is left of the one made. */
function openingsOf(thinking: Thinking, outlook: Outlook): { declaration?: Choice; means: Means }[] {
  const { scene, hero, turn } = outlook;
  if (turn.stage === 'act') return [{ means: meansOf(scene, hero.id, turn) }];
  const shops = isInTown(hero) && !scene.state.tally && worthOfTown(scene, hero) >= 2;
  const chores = (shops ? costOf(scene, hero, 'shop') : 0) + (needsPotion(outlook) ? costOf(scene, hero, 'drink') : 0);
  return outlook.optionsOf('declare').flatMap((declaration) => {
    const means = meansAfter(thinking, declaration.key);
    if (means) means.movement -= chores;
    return means ? { declaration, means } : [];
  });
}

export interface HeroPlan extends Course {
  declaration?: Choice | undefined;
  order?: Order | undefined;
}

function planFor(
  thinking: Thinking,
  outlook: Outlook,
  compass: Compass,
  weights: HeroWeights,
): { plan: HeroPlan; judge: HeroJudge; heading: Heading } | undefined {
  const { scene, hero, turn } = outlook;
  const landings = isInTown(hero) ? landingsFor(outlook).filter((group) => group.length > 0) : [];
  const starts = hero.at === null ? landings.map((group) => group[0]?.pose ?? 0) : [hero.at];
  const heading = starts.length > 0 && standing(hero, starts.at(-1) ?? null, () => compass(outlook));
  const openings = heading ? openingsOf(thinking, outlook) : [];
  if (!heading || openings.length === 0) return undefined;
  const steps = Math.max(...openings.map(({ means }) => means.movement + means.fatigue));
  const judge = new HeroJudge(outlook, heading, weights, { starts, steps });
  const attacks = outlook.optionsOf('attack').flatMap(({ action }) => (action.card ? [] : action.plan));
  const shots = new Shots(scene, hero, turn.stage === 'act' ? attacks : undefined);
  const search = new TurnSearch(scene, hero, shots, judge, thinking.lookahead, landings);
  const plans = openings.flatMap(({ declaration, means }): HeroPlan[] => {
    const isThirsty = means.movement + means.fatigue < 0;
    const course = search.best(isThirsty ? { ...means, movement: -means.fatigue } : means);
    return course ? [{ ...course, declaration, worth: course.worth - (isThirsty ? weights.thirst : 0) }] : [];
  });
  const plan = maxBy(plans, ({ worth }) => worth);
  if (!plan) return undefined;
  const { line, last } = plan;
  if (last && line.left.orders > 0) plan.order = judge.orderAt(line, last.pose, line.left.movement - last.cost)?.order;
  return { plan, judge, heading };
}

/** Picks up the quest's item that the hero stands on, after dropping whatever is in the way of that. */
function lift(outlook: Outlook, { aim }: Heading): Thought | undefined {
  if (aim?.to !== 'lift' || aim.cell !== outlook.hero.at || outlook.turn.stage !== 'act') return undefined;
  const answer = outlook.offered(`take:${aim.item}`) ?? nextSacrifice(outlook);
  const text = outlook.decision.options.find(({ key }) => key === answer)?.label ?? '';
  const reason = `The party needs ${the(outlook.scene.item(aim.item))}.`;
  return answer ? { answer, hint: () => ({ steps: [{ text }], reason }) } : undefined;
}

/** The best plan for the rest of a hero's turn, unless the standard bot's answer is to stand. */
export function thinkForHero(thinking: Thinking, compass: Compass, weights: HeroWeights): Thought | undefined {
  const outlook = new Outlook(thinking.content, thinking.view, thinking.decision);
  const { hero } = outlook;
  const usual = thinking.decision.options.find(({ key }) => key === thinking.standard());
  const staysInTown = isInTown(hero) && usual?.action.type !== 'declare' && usual?.action.type !== 'from-town';
  if (!usual || !isSearched(usual) || hero.swallowedBy || staysInTown) return undefined;
  const found = planFor(thinking, outlook, compass, weights);
  if (!found) return undefined;
  const { plan, judge, heading } = found;
  const lifting = plan.line.legs.length === 0 && lift(outlook, heading);
  if (lifting) return lifting;
  const key = plan.declaration?.key ?? firstKeyOf(plan, hero) ?? (plan.order ? `order:${plan.order}` : 'end');
  // A named monster's secret ability may bar what the view allows.
  return outlook.offered(key) ? { answer: key, hint: () => heroHint(outlook, plan, judge) } : undefined;
}
