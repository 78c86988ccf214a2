import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Harm, WindowTable } from '../model/hooks';
import type { Figure, Hero, Monster } from '../model/state';
import type { Dungeon } from './dungeon';
import { gainCoins, halfInCoins, setTokens } from './holdings';
import { place } from './movement';
import { changeConquest } from './outcome';
import { regainFatigue } from './paying';
import { endTurn } from './phases';
import { conquestValue, woundsLeft } from './stats';
import { openWindow } from './windows';

const MASTER_BOUNTY = 50;

/** Wounds that ignore armor. `cause` is the id of what deals them. */
export function direct(cause: string, name: string, by?: Figure): Harm {
  return { cause, name, by, direct: true };
}

function announceWounds(game: Dungeon, { figure, amount, harm }: WindowTable['wounding']): void {
  const text = `${game.nameOf(figure)} takes ${plural(amount, 'wound')}${harm.cause === 'attack' ? '' : ` from ${harm.name}`}.`;
  game.emit({ type: 'wounded', figure: figure.id, amount, by: harm.by?.id, cause: harm.name, text });
}

/** Deals wounds that armor is done with. Returns those actually lost, and whether they killed for good. */
export function* wound(
  game: Dungeon,
  figure: Figure,
  amount: number,
  harm: Harm,
): Flow<{ lost: number; killed: boolean }> {
  const facts = { figure, amount, harm };
  if (amount <= 0 || figure.kind === 'familiar' || !game.figures.includes(figure)) return { lost: 0, killed: false };
  yield* openWindow(game, 'wounding', facts);
  if (facts.amount <= 0) return { lost: 0, killed: false };

  const lost = Math.min(facts.amount, woundsLeft(game, figure));
  figure.wounds += facts.amount;
  if (figure.kind === 'monster' && figure.tag && harm.by?.kind === 'hero') figure.hurtBy = harm.by.id;
  if (!game.quiet) announceWounds(game, facts);
  yield* openWindow(game, 'wounded', { figure, amount: lost, harm });

  while (woundsLeft(game, figure) <= 0) {
    const before = figure.wounds;
    yield* openWindow(game, 'dying', { figure, harm });
    if (figure.wounds < before) continue;
    yield* kill(game, figure, harm);
    return { lost, killed: true };
  }
  return { lost, killed: false };
}

/** Healing clears poison first. */
export function heal(game: Dungeon, figure: Figure, amount: number): void {
  const poison = figure.tokens.poison ?? 0;
  setTokens(game, figure, 'poison', Math.max(0, poison - amount));
  const healed = Math.min(figure.wounds, Math.max(0, amount - poison));
  if (healed === 0) return;
  figure.wounds -= healed;
  const text = `${game.nameOf(figure)} heals ${plural(healed, 'wound')}.`;
  game.emit({ type: 'healed', figure: figure.id, amount: healed, text });
}

/** Kills outright: nothing that waits for `dying` has its chance. */
export function* kill(game: Dungeon, figure: Hero | Monster, harm: Harm): Flow {
  if (!game.figures.includes(figure)) return;
  const cells = game.cellsOf(figure);
  const facts = { figure, harm, removed: true };
  harm.attack?.killed.push(figure.id);
  endTurn(game.state, figure);
  if (figure.kind === 'monster' && harm.attack && harm.by?.kind === 'hero' && !harm.by.charmed && !figure.owner) {
    const bounty = figure.master && !figure.name ? MASTER_BOUNTY : 0;
    gainCoins(game, harm.by, game.modify('bounty', bounty, { figure: harm.by, victim: figure }));
  }
  yield* openWindow(game, 'killed', facts);
  if (facts.removed) {
    const text = `${game.nameOf(figure)} is ${game.isInert(figure) ? 'destroyed' : 'killed'}.`;
    game.emit({ type: 'killed', figure: figure.id, by: harm.by?.id, cause: harm.name, text });
    if (figure.kind === 'hero') sendToTown(game, figure);
    else removeMonster(game, figure);
  }
  yield* openWindow(game, 'fallen', { figure, harm, cells });
}

export function removeMonster(game: Dungeon, monster: Monster): void {
  monster.at = null;
  removeOne(game.state.monsters, monster);
  game.reindex();
}

function sendToTown(game: Dungeon, hero: Hero): void {
  changeConquest(game, -conquestValue(game, hero), `for ${game.nameOf(hero)}'s death`);
  gainCoins(game, hero, -game.modify('coinsLostOnDeath', halfInCoins(hero.coins), { figure: hero }));
  place(game, hero, null, 'appear');
  // What lasts until the overlord's turn lies on the dungeon, not on the hero, so a death does not end it.
  const boons = hero.boons.filter(({ until }) => until === 'dark-turn');
  Object.assign(hero, { wounds: 0, tokens: {}, boons, order: null, potion: null, swallowedBy: null });
  hero.charmed = undefined;
  game.reindex(hero);
  regainFatigue(game, hero);
}
