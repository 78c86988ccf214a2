import { type Flow, NOTHING } from '../../../kernel/flow';
import { unique } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Law } from '../model/cards';
import type { Offer, WindowTable } from '../model/hooks';
import { addRanks, sumOfRanks } from '../model/keywords';
import type { Hero } from '../model/state';
import { the } from '../text/names';
import { choose } from './choose';
import { mostPowerDice } from './dice';
import type { Dungeon } from './dungeon';
import { afflict } from './holdings';
import { consume, readyCopies } from './inventory';
import { meetMarkers } from './markers';
import { place } from './movement';
import { loseIfSpent } from './outcome';
import { spendFatigue } from './paying';
import { forbidden, spareFatigue } from './stats';
import { breakOff, isAtTask } from './tasks';
import { attackRanks, powerDiceFor } from './weapons';
import { openWindow } from './windows';

function shieldOffers(game: Dungeon, hero: Hero, facts: WindowTable['wounding']): Offer[] {
  if (forbidden(game, hero, 'equip')) return [];
  return unique(hero.equipped).flatMap((id): Offer[] => {
    const card = game.item(id);
    const { shield, name } = card;
    if (!shield || facts.amount <= 0 || readyCopies(hero, id) <= 0 || (facts.harm.direct && !shield.evenDirect))
      return [];
    const cancelled = Math.min(facts.amount, shield.cancels + game.rank(hero, 'shielding'));
    const run: Offer['run'] = () => {
      hero.exhausted.push(id);
      facts.amount -= cancelled;
      game.used(hero, id, `blocks ${plural(cancelled, 'wound')} with ${the(card)}`);
      return openWindow(game, 'shielded', { figure: hero, item: id });
    };
    const label = `${name}: cancel ${plural(cancelled, 'wound')}`;
    return [
      {
        key: `shield:${id}`,
        label,
        action: { type: 'use', card: id },
        seat: hero.id,
        habit: 'shield',
        advised: true,
        repeatable: true,
        run,
      },
    ];
  });
}

function fatigueDieOffer(game: Dungeon, { figure, attack }: WindowTable['aiming']): Offer | undefined {
  if (figure.kind !== 'hero' || attack.bonus.powerless || spareFatigue(game, figure) === 0) return undefined;
  const ranks = attackRanks(game, figure, attack);
  const count = Math.min(
    mostPowerDice(ranks) - powerDiceFor(game, figure, attack, ranks).length,
    game.rank(figure, 'fatigueDice'),
  );
  if (count <= 0) return undefined;
  return {
    key: 'add-die',
    label: `Add ${plural(count, 'power die', 'power dice')} now, for 1 fatigue`,
    action: { type: 'add-die' },
    habit: 'fatigue',
    // Only a die that can be re-rolled is better bought before the roll than after.
    advised: (ranks.aimed ?? 0) > 0 && figure.fatigue > 3,
    repeatable: true,
    run() {
      spendFatigue(game, figure, 1);
      addRanks(attack.bonus, { powerDice: count });
      game.note(`${game.nameOf(figure)} spends 1 fatigue before the roll.`);
      return NOTHING;
    },
  };
}

function* keepOrDiscardCursed(game: Dungeon, hero: Hero): Flow {
  for (const id of hero.equipped.filter((item) => game.item(item).traits?.includes('cursed'))) {
    const { name } = game.item(id);
    const { key } = yield* choose(
      game,
      hero,
      { topic: 'cursed', prompt: `Does ${game.nameOf(hero)} take up the cursed ${name} again?` },
      [
        { key: 'keep', label: 'Keep it, and take a curse token', action: { type: 'equip', item: id } },
        { key: 'discard', label: 'Discard it', action: { type: 'drop', item: id } },
      ],
    );
    yield* key === 'keep' ? afflict(game, hero, 'curse') : consume(game, hero, id);
  }
}

function arrive(game: Dungeon, figure: Hero): Flow {
  // Familiars gained in town come along as their owner arrives.
  for (const familiar of game.state.familiars)
    if (familiar.owner === figure.id && familiar.at === null) place(game, familiar, figure.at, 'appear');
  breakOff(game, figure, (task) => !isAtTask(game, figure, task));
  return game.state.markers.some(({ cell }) => cell === figure.at) ? meetMarkers(game, figure) : NOTHING;
}

/** The rules that hold in every mode, and that belong to no card. */
export const coreLaw: Law = {
  id: 'core',
  name: 'The rules of the dungeon',
  origin: 'printed',
  hooks: {
    modify: {
      attack(ranks, { figure, plan }, { board }) {
        const height = (cell: number): number => (board.terrainAt(cell)?.elevated ? 1 : 0);
        const edge = figure.at === null ? 0 : height(plan.from) - height(plan.cell);
        return edge === 0 || plan.area ? ranks : sumOfRanks(ranks, { range: edge, damage: edge });
      },
    },
    on: {
      entered: (game, { figure }) => (figure.kind === 'hero' ? arrive(game, figure) : NOTHING),
      turnEnd(game, { figure, turn }) {
        if (figure.kind === 'hero')
          breakOff(game, figure, (task) => figure.at === null || !turn.notes.includes(`worked:${task.id}`));
        return NOTHING;
      },
      regeared: (game, { figure, item }) =>
        item?.traits?.includes('cursed') ? afflict(game, figure, 'curse') : NOTHING,
      *fallen(game, { figure }) {
        if (figure.kind !== 'hero') return;
        breakOff(game, figure, () => true);
        for (const id of figure.equipped.filter((item) => game.item(item).threat)) yield* consume(game, figure, id);
        loseIfSpent(game);
        if (!game.state.outcome) yield* keepOrDiscardCursed(game, figure);
      },
    },
    may: {
      wounding: (game, facts) => (facts.figure.kind === 'hero' ? shieldOffers(game, facts.figure, facts) : undefined),
      aiming: fatigueDieOffer,
    },
  },
};
