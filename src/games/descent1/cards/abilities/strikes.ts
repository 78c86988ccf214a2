import { spacesIn } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import { UNREACHABLE } from '../../../../grid/grid';
import type { Flow } from '../../../../kernel/flow';
import { maxBy } from '../../../../kernel/lists';
import type { AbilityCard } from '../../model/cards';
import type { Blow } from '../../model/hooks';
import type { Ability, Effect } from '../../model/keywords';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { groundUnder, standingRoom } from '../../rules/footing';
import { afflict } from '../../rules/holdings';
import { enter } from '../../rules/movement';
import { regainFatigue } from '../../rules/paying';
import { aurasAround } from '../../rules/routes';
import { feelsTerrain } from '../../rules/stats';
import { openWindow } from '../../rules/windows';
import { direct, heal, wound } from '../../rules/wounds';
import { ability } from './ability';

const KNOCKBACK = 3;

const inflicts = (id: Ability & Effect, name: string): AbilityCard =>
  ability(id, name, `If the attack deals any damage before armor, the target takes a ${id} token for each rank.`, {
    onAttack: { struck: (game, { victim }, rank) => afflict(game, victim, id, rank) },
  });

const inflictsOnWound = (id: Ability, name: string, effect: Effect): AbilityCard =>
  ability(id, name, `If the attack wounds, the target takes a ${effect} token for each rank.`, {
    onAttack: {
      *struck(game, { victim, wounds }, rank) {
        if (wounds > 0) yield* afflict(game, victim, effect, rank);
      },
    },
  });

function* knockBack(game: Dungeon, { attacker, victim, ranks }: Blow): Flow {
  const start = victim.at;
  const spaces = KNOCKBACK + (ranks.push ?? 0) - (spacesIn(game.sizeOf(victim)) - 1);
  if (start === null || spaces <= 0 || game.isInert(victim)) return;
  const { board } = game;
  const corner = game.cellsOf(victim)[0] ?? start;
  const steps = board.grid.flood([corner], (cell) => !board.terrainAt(cell)?.impassable);
  const poses = board.grid.cells
    .filter((cell) => steps(cell) <= spaces && cell !== corner)
    .map((cell) => start + cell - corner)
    .filter(standingRoom(game, victim, 'forced'));
  const auras = aurasAround(game, victim);
  const hurt = (pose: number): number => {
    const cells = game.cellsOf(victim, pose);
    const ground = groundUnder(board, cells);
    return (
      (ground && feelsTerrain(game, victim, ground) && ground.hazard && ground.hazard >= 1 ? ground.hazard : 0) +
      (auras.get(pose) ?? 0)
    );
  };
  const away = (cell: Cell): number =>
    Math.min(UNREACHABLE, ...game.cellsOf(attacker).map((own) => board.grid.distancesFrom(own)(cell)));
  // A hero with more to swing wants the target to stay; a monster throws heroes as far as it can.
  const best = maxBy(poses, (pose) => hurt(pose) * 100 + away(pose + corner - start));
  const worthIt = best !== undefined && (hurt(best) > 0 || attacker.kind !== 'hero');
  const choices = [
    { key: 'stay', label: 'No knockback', action: { type: 'pass' } as const, pose: start },
    ...poses.map((pose) => ({
      key: `cell:${pose}`,
      label: 'Knock back to here',
      action: { type: 'cell', cell: pose + corner - start } as const,
      advised: worthIt && pose === best,
      pose,
    })),
  ];
  const asking = { topic: 'pick-space', prompt: `Where is ${game.nameOf(victim)} knocked?` };
  const { pose } = yield* choose(game, attacker, asking, choices);
  if (pose === start) return;
  game.used(attacker, 'knockback', `knocks ${game.nameOf(victim)} back`);
  yield* enter(game, victim, pose, 'forced');
}

/** Abilities that act once an attack has hit. */
export const strikes: readonly AbilityCard[] = [
  inflicts('bleed', 'Bleed'),
  inflicts('burn', 'Burn'),
  inflicts('daze', 'Daze'),
  inflicts('frost', 'Frost'),
  inflicts('stun', 'Stun'),
  inflicts('web', 'Web'),
  inflictsOnWound('dazeOnWound', 'Daze on a wound', 'daze'),
  inflictsOnWound('stunOnWound', 'Stun on a wound', 'stun'),
  ability('poison', 'Poison', 'The target takes a poison token for each wound that it loses to the attack.', {
    onAttack: { struck: (game, { victim, wounds }) => afflict(game, victim, 'poison', wounds) },
  }),
  ability(
    'knockback',
    'Knockback',
    'If the attack deals any damage before armor, the attacker may move the target up to 3 spaces, past anything but walls and closed doors. A large target moves 1 less for each space of its base beyond the first.',
    { onAttack: { struck: knockBack } },
  ),
  ability(
    'leech',
    'Leech',
    'For each wound that it deals, it heals 1, and the target loses 1 fatigue or, with none left, takes another wound.',
    {
      hooks: {
        onAny: {
          *struck(game, { figure, blow }, holder) {
            if (blow.attacker !== holder || blow.wounds === 0) return;
            heal(game, holder, blow.wounds);
            if (blow.attack.killed.includes(figure.id)) return;
            const drained = figure.kind === 'hero' ? Math.min(figure.fatigue, blow.wounds) : 0;
            if (figure.kind === 'hero') figure.fatigue -= drained;
            game.used(holder, 'leech', `leeches ${drained} fatigue`);
            yield* wound(game, figure, blow.wounds - drained, direct('leech', 'Leech', holder));
          },
        },
      },
    },
  ),
  ability('drainThreat', 'Drain threat', 'If the attack hits, the dark loses 1 threat a rank.', {
    ranked: true,
    onAttack: { hit: (game, figure, amount) => openWindow(game, 'threatDrained', { figure, amount }) },
  }),
  ability('refresh', 'Regain fatigue', 'If the attack hits, the attacker regains 1 fatigue a rank.', {
    ranked: true,
    onAttack: {
      *hit(game, attacker, rank) {
        if (attacker.kind === 'hero') regainFatigue(game, attacker, rank);
      },
    },
  }),
];
