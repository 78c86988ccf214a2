import type { Flow } from '../../../kernel/flow';
import { must, sumBy } from '../../../kernel/lists';
import type { Content, Power, Quest } from '../model/powers';
import { type Act, type Figure, OVERLORD, type Side } from '../model/state';
import { type Candidate, choose, chooseFigure } from '../rules/asking';
import { belongings, gainFromItem, part } from '../rules/equipment';
import { ACT_CHANGE, CAMPAIGN_LENGTH, nextQuests } from './story';

const listed = new WeakMap<Content, readonly Power[]>();

export function cardsWhere(content: Content, isWanted: (power: Power) => boolean): string[] {
  const powers = listed.get(content) ?? Object.values(content.powers);
  listed.set(content, powers);
  return powers.filter(isWanted).map(({ id }) => id);
}

export const shopDeckFor = (content: Content, act: Act): string[] =>
  cardsWhere(content, (power) => power.kind === 'item' && power.act === act);
export const searchDeckOf = (content: Content): string[] => cardsWhere(content, ({ kind }) => kind === 'search');

function cashSearchCards(game: Quest): void {
  const { state } = game;
  for (const hero of game.heroes) {
    const cards = belongings(game, hero).filter(({ kind }) => kind === 'search');
    const gold = sumBy(cards, (card) => card.gold ?? 0);
    if (gold > 0) game.say(`${hero.name}’s finds are worth ${gold} gold.`);
    state.gold += gold;
    for (const { id } of cards) part(game, hero, id);
  }
  state.searchDeck = searchDeckOf(game.content);
}

function cleanUp(game: Quest): void {
  for (const hero of game.heroes) Object.assign(hero, { damage: 0, fatigue: 0, conditions: [], down: false });
  Object.assign(game.state.overlord, { deck: [], hand: [], discards: [], wielded: {} });
  game.state.notes = [];
}

function* grantRelic(game: Quest, relic: string, side: Side): Flow {
  const { heroes, state } = game;
  const { relics } = state.overlord;
  if (relics.includes(relic) || heroes.some(({ cards, pack }) => [...cards, ...pack].includes(relic))) return;
  if (side === 'overlord') {
    relics.push(relic);
    game.say(`The overlord gains ${game.power(`${relic}/overlord`).name}.`);
    return;
  }
  const card = game.power(relic);
  const suits = (hero: Figure): number => gainFromItem(game, hero, card);
  const seat = must(heroes[0], 'a hero').id;
  const bearer = must(yield* chooseFigure(seat, `Who takes ${card.name}?`, heroes, suits), 'a hero');
  bearer.pack.push(relic);
  game.say(`${bearer.name} gains ${card.name}.`, { card: relic });
}

function* reward(game: Quest, quest: string, winner: Side): Flow {
  const { state, heroes } = game;
  const { gold = 0, xp = 0, relic, citizen } = must(game.content.quests[quest], 'the quest').rewards[winner];
  for (const figure of [...heroes, state.overlord.self]) figure.xp += 1 + (figure.side === winner ? xp : 0);
  const earned = gold * heroes.length + state.earned.gold;
  state.gold += earned;
  game.say(
    `Everyone gains 1 XP${xp > 0 ? `, and the winners ${xp} more` : ''}.${earned > 0 ? ` The heroes earn ${earned} gold.` : ''}`,
  );
  if (relic) yield* grantRelic(game, relic, winner);
  for (const card of new Set([...state.earned.citizens, ...(citizen ? [citizen] : [])])) {
    if (state.overlord.citizens.includes(card)) continue;
    state.overlord.citizens.push(card);
    game.say(`The overlord corrupts ${game.power(card).name}.`, { card });
  }
  state.earned = { gold: 0, citizens: [] };
}

/** Gold, cleanup and rewards. Shopping and XP follow, and then the choice of quest. */
export function* endQuest(game: Quest, quest: string, winner: Side): Flow {
  const { state, heroes } = game;
  if (!state.campaign) return;
  const isFinale = state.log.length === CAMPAIGN_LENGTH - 1;
  if (!isFinale) {
    cashSearchCards(game);
    cleanUp(game);
    yield* reward(game, quest, winner);
  }
  state.log.push({
    quest,
    winner,
    gold: state.gold,
    heroXp: heroes.map(({ xp }) => xp),
    overlordXp: state.overlord.self.xp,
    learnt: [],
  });
  const whole = state.log.length === ACT_CHANGE;
  if (isFinale) state.phases.length = 0;
  else
    state.phases.push({ kind: 'train', done: [] }, ...(whole ? [{ kind: 'new-act' } as const] : []), {
      kind: 'shop',
      stock: null,
      whole,
      done: [],
    });
}

export function beginActTwo(game: Quest): void {
  Object.assign(game.state, { act: 2, shopDeck: shopDeckFor(game.content, 2) });
  game.state.phases.pop();
  game.say('Act II begins. The monsters grow stronger, and so will the wares.', { type: 'round' });
}

export function* chooseQuest(game: Quest): Flow {
  const { state, content } = game;
  const seat = state.log.at(-1)?.winner === 'overlord' ? OVERLORD : must(game.heroes[0], 'a hero').id;
  const candidates = nextQuests(state.log).map(
    (quest): Candidate<string> => ({
      key: quest,
      label: content.quests[quest]?.title ?? quest,
      value: quest,
      score: 0,
      action: { type: 'pick', quest },
    }),
  );
  const quest = yield* choose({ seat, topic: 'quest', prompt: 'Choose the next quest.' }, candidates);
  state.phases.push({ kind: 'quest', quest, encounter: 0 });
}
