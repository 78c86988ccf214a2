import { deckOf } from '../../../kernel/deck';
import { ask, type Flow } from '../../../kernel/flow';
import { countOf, lowest, minBy, must, sumBy } from '../../../kernel/lists';
import { ENTRANCE } from '../map/layout';
import type { Choice } from '../model/action';
import type { Breed } from '../model/book';
import type { Quest, Scene } from '../model/powers';
import { type Field, OVERLORD, type Phase, type Token } from '../model/state';
import { type Candidate, choose, chooseCard, choosePose } from '../rules/asking';
import { cellsOf, spacesApart } from '../rules/figures';
import { drawCards } from '../rules/overlord-deck';
import { beginRound } from '../rules/round';
import { SEARCH } from '../rules/searching';
import { nearestPoses, peril } from '../rules/spaces';
import { arrive, bringIn, create, groupIdOf } from '../rules/summoning';
import { openWindow } from '../rules/windows';
import { lawIdOf } from './laws';
import type { GroupPlan } from './schema';
import { cellsAt, encounterOf, questOf, scaled } from './script';

type Muster = Extract<Phase, { kind: 'muster' }>;

export function newToken(field: Field, tag: string, name: string, cell: number): Token {
  return { id: `t${++field.serial}`, tag, name, cell, carrier: null, progress: { heroes: 0, overlord: 0 } };
}

/** Builds the map, with its doors and tokens. */
export function layOut(game: Scene, quest: string, encounter: number): void {
  const { state, content } = game;
  const layout = must(content.quests[quest]?.layouts[encounter], 'the map');
  const field: Field = (state.field = {
    quest,
    encounter,
    round: 0,
    doors: layout.doors.map(({ open, locked }) => ({ open, locked, gone: false })),
    burning: [],
    tokens: [],
    uniqueHidden: false,
    groups: [],
    score: { heroes: 0, overlord: 0 },
    influence: { chosen: null, revealed: false },
    attack: null,
    winner: null,
    serial: 0,
  });
  state.overlord.self.cards = [lawIdOf(quest, encounter), 'corruption'];
  game.changed();
  for (const { cell, heroes } of layout.searches)
    if (heroes <= game.heroes.length) field.tokens.push(newToken(field, SEARCH, 'Search token', cell));
  field.uniqueHidden = field.tokens.length > 0 && encounterOf(game).unique !== undefined;
  for (const { tag, name, at } of encounterOf(game).tokens)
    for (const cell of cellsAt(game, at)) field.tokens.push(newToken(field, tag, name, cell));
}

/** A rule of thumb: the Health and dice that a whole group brings. */
function mightOf(game: Scene, { id, limits }: Breed): number {
  return sumBy(['minion', 'master'].entries(), ([index, rank]) => {
    const sheet = `${id}/${game.state.act}/${rank}`;
    const { health, speed, defense } = must(game.content.sheets[sheet], 'a sheet');
    return (
      (limits[game.heroes.length - 2]?.[index] ?? 0) *
      (health + speed + 2 * defense.length + 2 * (game.content.arms[sheet]?.dice.length ?? 0))
    );
  });
}

function chooseOpenGroup(game: Quest, traits: NonNullable<GroupPlan['open']>): Flow<string> {
  const taken = [
    ...encounterOf(game).groups.map(({ monster }) => monster),
    ...game.field.groups.map(({ type }) => type),
  ];
  const candidates = Object.values(game.content.breeds)
    .filter((breed) => !taken.includes(breed.id) && traits.some((trait) => breed.traits.includes(trait)))
    .map(
      (breed): Candidate<string> => ({
        key: breed.id,
        label: breed.name,
        value: breed.id,
        score: mightOf(game, breed),
        action: { type: 'pick', card: breed.id },
      }),
    );
  return choose(
    {
      seat: OVERLORD,
      topic: 'open-group',
      prompt: `Pick a monster group to join this quest. It allows these traits: ${traits.join(', ')}.`,
    },
    candidates,
  );
}

/** Relics are given out for the whole quest, so the lieutenants of its later encounter get theirs now. */
function* armLieutenants(game: Quest): Flow {
  const { relics, wielded } = game.state.overlord;
  for (const lieutenant of new Set(
    questOf(game).encounters.flatMap(({ groups }) => groups.flatMap((plan) => plan.lieutenant ?? [])),
  )) {
    const free = relics.filter((relic) => !Object.values(wielded).includes(relic)).map((relic) => `${relic}/overlord`);
    const card = yield* chooseCard(
      game,
      OVERLORD,
      `Give ${game.content.lieutenants[lieutenant]} a relic?`,
      free,
      () => 1,
      'No relic',
    );
    if (card !== undefined) wielded[lieutenant] = card.slice(0, card.indexOf('/'));
  }
}

function* chooseInfluence(game: Quest): Flow {
  const { influence } = encounterOf(game);
  if (influence?.pick !== 'chosen') return;
  const candidates = influence.effects.map(({ id, name, text }) => ({
    key: id,
    label: `${name}: ${text}`,
    value: id,
    score: 0,
  }));
  game.field.influence.chosen = yield* choose(
    { seat: OVERLORD, topic: 'influence', prompt: 'Choose your influence, in secret.' },
    candidates,
  );
}

function* chooseGroups(game: Quest): Flow {
  for (const plan of encounterOf(game).groups) {
    const type = plan.open ? yield* chooseOpenGroup(game, plan.open) : (plan.monster ?? plan.lieutenant ?? '');
    game.field.groups.push({ id: groupIdOf(plan), type });
  }
  if (game.field.encounter === 0) yield* armLieutenants(game);
  yield* chooseInfluence(game);
}

export const LEAST_DECK = 15;

function* buildDeck(game: Quest): Flow {
  const { overlord } = game.state;
  const options = overlord.owned.map(
    (card, index): Choice => ({
      key: `${card}#${countOf(overlord.owned.slice(0, index), card)}`,
      label: game.power(card).name,
      action: { type: 'pick', card },
    }),
  );
  const weakness = ({ action }: Choice): number => {
    const { xp = 0, plot } = game.power(action.card ?? '');
    return xp > 0 ? 0 : plot === 'trap' ? 2 : 1;
  };
  const min = Math.min(LEAST_DECK, options.length);
  const suggested = lowest(options, min, weakness).map(({ key }) => key);
  const keys = yield* ask({
    kind: 'some',
    seat: OVERLORD,
    topic: 'deck',
    prompt: `Build a deck of at least ${min} cards.`,
    options,
    min,
    max: options.length,
    suggested,
  });
  overlord.deck = deckOf(options.filter(({ key }) => keys.includes(key)).map(({ action }) => action.card ?? ''));
  yield* drawCards(game, game.heroes.length);
}

function* placeHeroes(game: Quest): Flow {
  for (const plan of encounterOf(game).figures)
    for (const cell of cellsAt(game, plan.at)) {
      const figure = create(game, plan.kind, plan.side, plan.kind);
      Object.assign(figure, {
        name: plan.name,
        tag: plan.tag,
        group: plan.tag,
        own: { health: scaled(game, plan.health), speed: plan.speed, defense: [...plan.defense] },
      });
      figure.cards.push(...plan.gains);
      yield* arrive(
        game,
        figure,
        minBy(nearestPoses(game, figure, [cell]), (pose) => peril(game, figure, pose)) ?? cell,
      );
    }
  const sights = [...game.field.tokens.map(({ cell }) => cell), ...game.state.figures.flatMap(cellsOf)];
  for (const hero of game.heroes) {
    const poses = nearestPoses(game, hero, cellsAt(game, ENTRANCE));
    const question = { seat: hero.id, prompt: `Where does ${hero.name} start?`, order: 'placing' };
    hero.pose = must(
      yield* choosePose(question, hero, poses, (pose) => -spacesApart(game, sights, [pose]) - peril(game, hero, pose)),
      'room for a hero',
    );
    game.changed();
  }
}

function* placeMonsters(game: Quest): Flow {
  for (const plan of encounterOf(game).groups)
    if (plan.at) yield* bringIn(game, groupIdOf(plan), cellsAt(game, plan.at), undefined, plan.only);
}

/** Travel comes last, so that its events reach the overlord's hand and the heroes' wounds. */
export function* muster(game: Quest, phase: Muster): Flow {
  const { state, field } = game;
  if (phase.stage === 'heroes') {
    game.say(encounterOf(game).story, { type: 'story' });
    yield* placeHeroes(game);
    phase.stage = 'groups';
  } else if (phase.stage === 'groups') {
    yield* chooseGroups(game);
    phase.stage = 'monsters';
  } else if (phase.stage === 'monsters') {
    yield* placeMonsters(game);
    phase.stage = field.encounter === 0 ? 'deck' : 'start';
  } else if (phase.stage === 'deck') {
    yield* buildDeck(game);
    phase.stage = 'start';
    if (state.campaign) state.phases.push({ kind: 'travel', route: [...questOf(game).route], stop: 0, drawn: [] });
  } else {
    yield* openWindow(game, 'encounter-start', { figure: state.overlord.self });
    state.phases.pop();
    beginRound(game);
  }
}
