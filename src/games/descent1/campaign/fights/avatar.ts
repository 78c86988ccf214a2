import { type Flow, NOTHING } from '../../../../kernel/flow';
import { release } from '../../cards/abilities/swallow';
import type { WindowTable } from '../../model/hooks';
import type { Monster } from '../../model/state';
import { landOn } from '../../quest/arrivals';
import type { Dungeon } from '../../rules/dungeon';
import { litGlyphs } from '../../rules/footing';
import { nearestRoom } from '../../rules/movement';
import { newMonster } from '../../rules/spawn';
import { conquestValue, isInTown } from '../../rules/stats';
import { heal, removeMonster } from '../../rules/wounds';
import { chronicle, conclude } from '../news';
import { avatarOf } from '../realm';
import { makePermanent } from '../rewards';
import { campaignOf, scoreOf } from '../table';
import { marked, putCardsAway, sendAway, standAt } from './field';

/** The Avatar's tag, and the mark where it stands. */
export const AVATAR = 'avatar';

const CONQUEST_FOR_A_WOUND = 2;
const WOUNDS_FOR_A_CONQUEST = 2;

export function* avatarAppears(game: Dungeon, newcomers: Monster[]): Flow {
  const { state } = game;
  const { id: card, name } = avatarOf(game);
  const { heroes, overlord } = scoreOf(state);
  Object.assign(campaignOf(state).delve ?? {}, { avatarHasCome: true });
  for (const monster of state.monsters.filter((each) => !each.owner && !newcomers.includes(each))) {
    const cells = game.cellsOf(monster);
    game.emit({ type: 'moved', figure: monster.id, from: monster.at, to: null, how: 'appear' });
    removeMonster(game, monster);
    yield* release(game, monster, cells);
  }
  putCardsAway(game);
  chronicle(game, `${name} comes to meet the heroes.`);
  const maxWounds = Math.floor(heroes / CONQUEST_FOR_A_WOUND);
  if (maxWounds > 0) for (const hero of state.heroes) makePermanent(game, hero, { maxWounds });
  const extra = { gives: { maxWounds: overlord * WOUNDS_FOR_A_CONQUEST } };
  state.story.arrived.push(AVATAR);
  state.story.goal = `Kill ${name}. A hero who dies now is gone for good.`;
  yield* landOn(game, newMonster({ card, master: true, name, tag: AVATAR, leader: true, extra }), marked(game, AVATAR));
}

/** What the Avatar's presence adds to a level's reactions. */
export const avatarHooks = {
  /** It is before the death wipes the hero's curses. */
  killed(game: Dungeon, { figure, harm: { by } }: WindowTable['killed']): Flow {
    if (figure.kind === 'hero' && by?.kind === 'monster' && by.tag === AVATAR)
      heal(game, by, WOUNDS_FOR_A_CONQUEST * conquestValue(game, figure));
    return NOTHING;
  },
  fallen(game: Dungeon, { figure }: WindowTable['fallen']): void {
    const { name } = avatarOf(game);
    if (figure.kind === 'monster' && figure.tag === AVATAR) conclude(game, 'heroes', `${name} is dead.`);
    if (figure.kind !== 'hero' || !campaignOf(game.state).delve?.avatarHasCome) return;
    sendAway(game, figure, 'dead');
    chronicle(game, `${game.nameOf(figure)} is gone for good.`);
    if (game.state.heroes.every(({ away }) => away === 'dead'))
      conclude(game, 'overlord', `The last hero has fallen before ${name}.`);
  },
  /** Nobody can sit the last fight out in Tamalir. */
  turnEnd(game: Dungeon, { figure }: WindowTable['turnEnd']): Flow {
    if (figure.kind !== 'hero' || !isInTown(figure) || !campaignOf(game.state).delve?.avatarHasCome) return NOTHING;
    game.note(`${game.nameOf(figure)} is dragged back to the Keep.`);
    standAt(game, figure, nearestRoom(game, figure, litGlyphs(game).at(-1) ?? 0) ?? null);
    return NOTHING;
  },
};
