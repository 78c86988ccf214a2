import { deciding, type Flow, NOTHING, type Reply } from '../../../kernel/flow';
import { joined, minBy, must, removeOne, sumBy, unique } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';

import type { Offer } from '../model/hooks';
import { OVERLORD, type OverlordCard } from '../model/overlord';
import type { Hero, Monster, Phase, Turn } from '../model/state';
import type { Mode } from '../party/rule-set';
import { menuOf, offerFor, pickOne } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { litGlyphs } from '../rules/footing';
import { expireBoons } from '../rules/holdings';
import { enter, nearestRoom } from '../rules/movement';
import { moveMovers } from '../rules/movers';
import { playOwnTurn } from '../rules/own-turn';
import { newTurn } from '../rules/phases';
import { beginRound, moveBystanders, nextHero } from '../rules/round';
import type { Scene } from '../rules/scene';
import { hostiles } from '../rules/spawn';
import { forbidden, speedOf } from '../rules/stats';
import { gainThreat } from '../rules/threat';
import { clearNotes, startTurn } from '../rules/turns';
import { offersIn, openWindow } from '../rules/windows';
import { fireTriggers } from '../script/triggers';
import { batter } from '../script/wind';
import { stepsToParty } from './advice';
import { discardOffers, drawCards, keepHandLimit, takeTopCard } from './hand';
import { playOffers } from './playing';
import { cardOf, overlordOf, plotOf, swayOf } from './table';
import { stepTreachery } from './treachery';

const CARDS_A_TURN = 2;
const PLAYED_AN_EVENT = 'event';

export interface Round extends Phase {
  type: 'round';
  /** `hero-due`: the overlord may yet slip in before the next hero. */
  stage: 'start' | 'hero-due' | 'heroes';
}

export interface OverlordTurn extends Phase {
  type: 'monsters';
  /** `cards`: no monster has been activated yet. */
  stage: 'start' | 'cards' | 'activate';
  /** The kinds of card played this turn. */
  played: OverlordCard['kind'][];
}

const firstHero = ({ state }: Scene): Hero => must(state.heroes[0], 'a hero');

export function incomeOf(scene: Scene): number {
  return sumBy(scene.state.heroes, (figure) => scene.modify('threat', 1, { figure }));
}

function* stepRound(game: Dungeon, round: Round): Flow {
  const waiting = game.state.heroes.filter((hero) => !hero.acted);
  const [figure] = waiting;
  if (round.stage === 'start') {
    round.stage = 'hero-due';
    beginRound(game);
    yield* batter(game);
    yield* fireTriggers(game, { when: 'round-start' });
  } else if (figure && round.stage === 'hero-due') {
    round.stage = 'heroes';
    yield* openWindow(game, 'heroDue', { figure });
  } else if (figure) {
    yield* nextHero(game, waiting);
    round.stage = 'hero-due';
  } else if (!moveBystanders(game)) {
    round.stage = 'start';
    const turn: OverlordTurn = { type: 'monsters', stage: 'start', played: [] };
    game.state.phases.push(turn);
  }
}

function* beginTurn(game: Dungeon, phase: OverlordTurn): Flow {
  const { state } = game;
  state.story.darkTurns++;
  for (const monster of hostiles(game)) monster.acted = false;
  clearNotes(game);
  for (const hero of state.heroes) expireBoons(game, hero, 'dark-turn');
  game.emit({ type: 'monsters-turn', text: "The overlord's turn." });
  yield* moveMovers(game);
  yield* fireTriggers(game, { when: 'overlord-turn-start' });
  if (state.outcome) return;
  gainThreat(game, incomeOf(game), 'for the turn');
  yield* drawCards(game, CARDS_A_TURN + swayOf(game, 'draws'));
  for (let id, left = swayOf(game, 'wasted'); left > 0 && (id = yield* takeTopCard(game)); left--) {
    overlordOf(state).discards.push(id);
    game.note(`${cardOf(game, id).name} goes from the deck to the discards.`);
  }
  yield* keepHandLimit(game);
  yield* openWindow(game, 'overlordBegun', { figure: firstHero(game) });
  for (const figure of state.heroes) yield* openWindow(game, 'monstersTurn', { figure });
  phase.stage = 'cards';
}

function armingOffers(game: Dungeon): Offer[] {
  const plot = plotOf(game.state);
  const traps = unique(plot.hand).filter((id) => cardOf(game, id).kind === 'trap' && !cardOf(game, id).plays?.ownTurn);
  return traps.map((card) => {
    const armed = !plot.armed.includes(card);
    return {
      key: `${armed ? 'arm' : 'disarm'}:${card}`,
      label: `${armed ? 'Arm' : 'Disarm'} ${cardOf(game, card).name}`,
      action: { type: 'arm', card, armed },
      run() {
        if (armed) plot.armed.push(card);
        else removeOne(plot.armed, card);
        return NOTHING;
      },
    };
  });
}

function activationOffers(game: Dungeon, phase: OverlordTurn): Offer[] {
  const waiting = hostiles(game).filter(({ acted }) => !acted);
  const first = waiting.length > 1 ? minBy(waiting, (monster) => stepsToParty(game, monster)) : waiting[0];
  return waiting.map((monster) => ({
    key: `activate:${monster.id}`,
    label: game.quiet ? '' : `Activate ${game.nameOf(monster)}`,
    action: { type: 'activate', figure: monster.id },
    advised: monster === first,
    run() {
      const turn = newTurn(monster);
      phase.stage = 'activate';
      monster.acted = true;
      game.state.phases.push(turn);
      return startTurn(game, monster, turn);
    },
  }));
}

/** A monster that was forced onto a lit glyph has to leave it in the overlord's turn, if it can move. */
function* clearGlyphs(game: Dungeon): Flow {
  const glyphs = litGlyphs(game);
  for (const monster of hostiles(game)) {
    const glyph = game.cellsOf(monster).find((cell) => glyphs.includes(cell));
    if (glyph === undefined || speedOf(game, monster) <= 0 || monster.tokens.stun || forbidden(game, monster, 'move'))
      continue;
    const room = nearestRoom(game, monster, glyph);
    if (room === undefined) continue;
    game.note(`${game.nameOf(monster)} has to leave the glyph.`);
    yield* enter(game, monster, room, 'forced');
  }
}

function* endTurn(game: Dungeon, phase: OverlordTurn): Flow {
  removeOne<Phase>(game.state.phases, phase);
  yield* clearGlyphs(game);
  yield* fireTriggers(game, { when: 'overlord-turn-end' });
}

function promptFor({ stage }: OverlordTurn, waiting: number): string {
  const monsters = waiting > 0 ? `${plural(waiting, 'monster')} can still act.` : 'No monster is left to act.';
  return stage === 'cards' ? `Play cards before any monster acts. ${monsters}` : monsters;
}

function* stepOverlord(game: Dungeon, phase: OverlordTurn): Flow {
  const figure = firstHero(game);
  const barred = (kind: OverlordCard['kind']): string | undefined =>
    (kind === 'spawn' || kind === 'power') && phase.played.includes(kind)
      ? `Only one ${kind} card a turn.`
      : game.modify('cardBarred', undefined, { figure, kind });
  const plays = phase.stage === 'cards' ? playOffers(game, 'ownTurn', undefined, barred) : [];
  const activations = activationOffers(game, phase);
  const end: Offer = {
    key: 'end',
    label: 'End the turn',
    action: { type: 'end' },
    run: () => endTurn(game, phase),
  };
  const offers = joined([
    offersIn(game, 'overlordTurn', { figure }),
    plays,
    activations,
    discardOffers(game),
    armingOffers(game),
    [end],
  ]);
  const { options, barred: dimmed } = menuOf(game, offers);
  const prompt = game.quiet ? '' : promptFor(phase, activations.length);
  const suggested = (options.find(({ advised }) => advised) ?? end).key;
  const decision = pickOne(OVERLORD, { topic: 'overlord', prompt }, options, suggested, dimmed);
  const { answer } = (yield deciding([decision])) as Reply;
  const play = plays.find(({ key }) => key === answer);
  if (play) phase.played.push(play.card.kind);
  yield* (offerFor(offers, answer) ?? end).run();
}

const stepDarkTurn = (game: Dungeon, phase: OverlordTurn): Flow =>
  phase.stage === 'start' ? beginTurn(game, phase) : stepOverlord(game, phase);

/** The cards for a monster's activation are offered with its first moves, one at most. */
function playMonster(game: Dungeon, monster: Monster, turn: Turn): Flow {
  const isFresh = turn.spent.movement + turn.spent.attacks === 0 && !turn.notes.includes(PLAYED_AN_EVENT);
  const extra = (isFresh ? playOffers(game, 'turn', { figure: monster, turn }, () => undefined) : []).map(
    (offer): Offer => ({
      ...offer,
      run() {
        turn.notes.push(PLAYED_AN_EVENT);
        return offer.run();
      },
    }),
  );
  return playOwnTurn(game, monster, turn, { seat: OVERLORD, extra: joined([extra, discardOffers(game)]) });
}

export const overlordMode: Mode = {
  playMonster,
  phases: { round: stepRound, monsters: stepDarkTurn, treachery: stepTreachery },
};
