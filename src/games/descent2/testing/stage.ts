import { extentOf, UPRIGHT } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import { boxAround, spotsOf } from '../../../grid/notation';
import { deckOf } from '../../../kernel/deck';
import { must, unique } from '../../../kernel/lists';
import { cardsWhere } from '../campaign/aftermath';
import { contentFor } from '../content';
import { cellOfSpot, layoutOf } from '../map/layout';
import type { QuestCard } from '../model/book';
import type { Content, Scene } from '../model/powers';
import { type Act, type Figure, OFF_MAP, type State } from '../model/state';
import { lawIdOf, lawOf } from '../quest/laws';
import { layOut } from '../quest/muster';
import { questSchema } from '../quest/schema';
import { equip } from '../rules/equipment';
import { newFigure } from '../rules/figures';
import { Position } from '../rules/scene';
import { groupIdOf, recruit } from '../rules/summoning';
import { setUp } from '../setup';

/** Across and down, from the top left character of the drawing. */
export type Spot = readonly [number, number];
export const cellOf = ([x, y]: Spot): Cell => cellOfSpot({ x, y, letter: '' });

/** `is`, with what differs from a fresh figure. Its `cards` are added, and items among them are equipped. */
export type Cast = string | ({ is: string; at?: Spot } & Partial<Figure>);

export interface Stage {
  /** A figure stands where its id is drawn. Rows may be parted by `/`. */
  map: string;
  /** By id. `grisban/berserker` has his ability, feat and starting cards; `grisban` alone has only his numbers. */
  heroes: Readonly<Record<string, Cast>>;
  /** By id: `zombie`, `master zombie` or a lieutenant. */
  monsters?: Readonly<Record<string, Cast>>;
  /** Made up with heroes who stay off the map. It is at least 3 unless given, so that nobody has a free attack. */
  party?: number;
  act?: Act;
  hand?: readonly string[];
  /** Empty unless given. */
  deck?: readonly string[];
  /** Fields of a quest file's encounter, and of the quest. */
  encounter?: Readonly<Record<string, unknown>>;
  quest?: Readonly<Record<string, unknown>>;
  arrange?(state: State): void;
}

export const QUEST = 'trial';
const base = contentFor({});

function drawn(map: string): string {
  const rows = map.split(/[\n/]/).map((row) => row.trim());
  return rows.filter(Boolean).join('\n');
}

/** An encounter that nobody wins for 30 rounds, unless its fields say otherwise. */
export function encounterWith(map: string, more: Stage['encounter'] = {}): Record<string, unknown> {
  return {
    name: 'A trial',
    setting: 'city',
    story: 'It begins.',
    goal: { heroes: 'Win.', overlord: 'Win.' },
    endings: { heroes: 'The heroes win.', overlord: 'The overlord wins.' },
    rounds: 30,
    timeUp: 'overlord',
    needs: {},
    map: drawn(map),
    groups: [],
    objectives: [{ type: 'slay', side: 'heroes', who: 'nobody' }],
    ...more,
  };
}

/** The cards, with quests given as the fields of their files. They need no entrance and may be cut in two. */
export function contentWith(...files: readonly Readonly<Record<string, unknown>>[]): Content {
  const quests: Record<string, QuestCard> = {};
  const powers = { ...base.powers };
  for (const file of files) {
    const header = { format: 1, game: 'descent2', kind: 'quest', id: QUEST, title: 'Trial', act: 1 };
    const quest = questSchema.parse({ ...header, ...file });
    quests[quest.id] = { ...quest, layouts: quest.encounters.map(({ map, legend }) => layoutOf(map, legend)) };
    quest.encounters.forEach((encounter, index) => {
      const id = lawIdOf(quest.id, index);
      powers[id] = lawOf(id, encounter, quest.origin);
    });
  }
  return { ...base, quests, powers };
}

const spelled = (cast: Cast): Exclude<Cast, string> => (typeof cast === 'string' ? { is: cast } : cast);
const typeOf = (cast: Cast): string => spelled(cast).is.replace('master ', '');

function heroOf(content: Content, id: string, cast: Cast): Figure {
  const [type = '', calling] = spelled(cast).is.split('/');
  const hero = newFigure(content, id, 'hero', 'heroes', type);
  if (calling === undefined) return { ...hero, cards: [] };
  const cards = cardsWhere(content, (power) => power.calling === calling && !power.xp);
  return { ...hero, calling, cards: [...hero.cards, ...cards] };
}

/** A large figure is drawn in its top left space, or in all of them. */
function poseOf(map: string, { id, size }: Figure, at: Spot | undefined): number {
  if (at) return cellOf(at);
  const spots = spotsOf(drawn(map)).filter(({ letter }) => letter === id);
  if (spots.length === 0) return OFF_MAP;
  const { left, top, bottom } = boxAround(spots);
  return cellOf([left, top]) + (bottom - top >= extentOf(size, 0).height ? UPRIGHT : 0);
}

function dress(game: Scene, map: string, figure: Figure, cast: Cast): void {
  const { at, cards = [], ...rest }: { is?: string; at?: Spot } & Partial<Figure> = spelled(cast);
  delete rest.is;
  figure.pose = poseOf(map, figure, at);
  for (const card of cards) {
    const isItem = game.power(card).slot !== undefined && figure.kind === 'hero';
    (isItem ? figure.pack : figure.cards).push(card);
    if (isItem) equip(game, figure, card);
  }
  Object.assign(figure, structuredClone(rest));
  game.changed();
  if (figure.down) Object.assign(figure, { damage: game.stats(figure).health, fatigue: game.stats(figure).stamina });
}

/** The first round of a small quest, with everyone in place. */
export function staged(stage: Stage): { content: Content; state: State } {
  const { map, heroes, monsters = {}, hand = [], deck = [], encounter = {} } = stage;
  const listed = (encounter.groups ?? []) as Parameters<typeof groupIdOf>[0][];
  const more = unique(Object.values(monsters).map(typeOf))
    .filter((type) => !listed.some((plan) => groupIdOf(plan) === type))
    .map((type) => (type in base.lieutenants ? { lieutenant: type } : { monster: type }));
  const encounters = [encounterWith(map, { ...encounter, groups: [...listed, ...more] })];
  const later = (stage.quest?.encounters ?? []) as unknown[];
  const content = contentWith({ ...stage.quest, encounters: [...encounters, ...later] });
  const state = setUp(content, QUEST, { heroes: 2, hero1: 'orkell/skirmisher', hero2: 'rendiel/bard' });
  state.act = stage.act ?? 1;
  state.figures = Object.entries(heroes).map(([id, cast]) => heroOf(content, id, cast));
  while (state.figures.length < (stage.party ?? 3))
    state.figures.push(heroOf(content, `absent${state.figures.length}`, 'syndrael'));
  state.phases = [
    { kind: 'quest', quest: QUEST, encounter: 1 },
    { kind: 'round', done: [] },
  ];
  Object.assign(state.overlord, { owned: [...hand, ...deck], hand: [...hand], deck: deckOf(deck) });

  const game = new Position(content, state);
  layOut(game, QUEST, 0);
  game.field.round = state.rounds = 1;
  game.field.groups = must(content.quests[QUEST]?.encounters[0], 'the encounter').groups.map((plan) => ({
    id: groupIdOf(plan),
    type: plan.monster ?? plan.lieutenant ?? '',
  }));
  for (const [id, cast] of Object.entries(monsters)) {
    const isChief = spelled(cast).is.startsWith('master ') || typeOf(cast) in base.lieutenants;
    state.figures.push({ ...recruit(game, typeOf(cast), isChief ? 'master' : 'minion'), id });
  }
  for (const [id, cast] of Object.entries({ ...heroes, ...monsters })) dress(game, map, game.figure(id), cast);
  const held = game.heroes.flatMap(({ cards, pack }) => [...cards, ...pack]);
  state.shopDeck = state.shopDeck.filter((card) => !held.includes(card));
  state.searchDeck = state.searchDeck.filter((card) => !held.includes(card));
  stage.arrange?.(state);
  return { content, state };
}
