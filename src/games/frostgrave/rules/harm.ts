import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { INCH, inches } from '../geometry/point';
import type { Harm } from '../model/hooks';
import type { Departed, Figure } from '../model/state';
import type { Battle } from './battle';
import { healthLost } from './stats';

const SAFE_FALL = 3 * INCH;

/** Leaves a figure's treasure where it stands, or below it if it is on a wall. */
export function dropTreasure(battle: Battle, figure: Figure): undefined {
  const treasure = battle.treasureOf(figure);
  if (!treasure) return;
  treasure.carrier = null;
  treasure.at = battle.board.spotAt(figure.at);
  battle.emit({ type: 'treasure', figure: figure.id, deed: 'dropped' }, `${figure.name} drops the treasure.`);
}

const PARTINGS: Readonly<Record<Departed['fate'], string>> = {
  fell: 'is out of the game',
  left: 'leaves the table',
  vanished: 'vanishes',
  deserted: 'deserts, and will not be back',
};

/** Takes a figure off the table. */
export function* depart(battle: Battle, figure: Figure, fate: Departed['fate'], cause?: Harm): Flow {
  if (!removeOne(battle.figures, figure)) return;
  const by = cause?.by?.side === figure.side ? undefined : cause?.by;
  const { id, at, band } = figure;
  battle.emit(
    fate === 'fell'
      ? { type: 'fell', figure: id, at, band, by: cause?.by?.id, cause: cause?.cause }
      : { type: 'left', figure: id },
    `${figure.name} ${PARTINGS[fate]}.`,
  );
  delete figure.activation;
  by?.kills.push(figure.role);
  yield* battle.open('departed', figure, { fate, by, harm: cause });
  dropTreasure(battle, figure);
  // No roster waits for a creature of the wild.
  if (figure.band !== null)
    battle.field.gone.push({ ...figure, fate, ...(cause?.survival && { survival: cause.survival }) });
}

/** Takes Health from a figure, and returns how much after its cards have had their say. Armour is no help here. */
export function* harm(battle: Battle, figure: Figure, cause: Harm): Flow<number> {
  if (!battle.isHere(figure) || cause.amount <= 0) return 0;
  // Health that is spent is not damage, so nothing can soak it up.
  if (cause.cause !== 'empowering') {
    if (battle.is(figure, 'invulnerable')) return 0;
    yield* battle.open('harming', figure, { harm: cause });
  }
  const { amount } = cause;
  if (amount <= 0) return 0;
  figure.health = Math.max(0, figure.health - amount);
  const text = `${figure.name} ${cause.cause === 'empowering' ? 'spends' : 'loses'} ${amount} Health.`;
  battle.emit(
    { type: 'harmed', figure: figure.id, amount, by: cause.by?.id, cause: cause.cause },
    cause.attack ? undefined : text,
  );
  if (figure.health > 0) yield* battle.open('harmed', figure, { harm: cause });
  if (figure.health <= 0) yield* depart(battle, figure, 'fell', cause);
  return amount;
}

/** Gives back lost Health, and returns how much. */
export function heal(battle: Battle, figure: Figure, most: number): number {
  const amount = Math.min(most, healthLost(battle, figure));
  figure.health += amount;
  if (amount > 0)
    battle.emit({ type: 'healed', figure: figure.id, amount }, `${figure.name} regains ${amount} Health.`);
  return amount;
}

export function fallDamage(height: number): number {
  return height > SAFE_FALL ? Math.floor((1.5 * height) / INCH) : 0;
}

export function* fall(battle: Battle, figure: Figure, height: number, by?: Figure): Flow {
  const amount = battle.is(figure, 'feather-fall', 'ethereal') ? 0 : fallDamage(height);
  if (amount === 0) return;
  battle.say(`${figure.name} falls ${inches(height)}.`, `1.5 × ${inches(height)}, rounded down = ${amount} damage`);
  yield* harm(battle, figure, { amount, cause: 'fall', by });
}
