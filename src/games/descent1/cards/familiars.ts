import type { Flow } from '../../../kernel/flow';
import { maxBy } from '../../../kernel/lists';
import type { FamiliarCard } from '../model/cards';
import type { Offer } from '../model/hooks';
import { type Figure, type Hero, NATURAL, type Turn } from '../model/state';
import { chooseCell } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { standingRoom } from '../rules/footing';
import { glyphsOf } from '../rules/markers';
import { enter, nearestRoom, place } from '../rules/movement';
import type { Scene } from '../rules/scene';
import { canSee } from '../rules/sight';
import { bestTrait } from '../rules/worth';
import { heal } from '../rules/wounds';
import { foesWithin, isInDanger } from './advice';
import { use } from './offers';
import { porter } from './porters';

const familiar = (id: string, name: string, speed: number, rest: Partial<FamiliarCard>): FamiliarCard => ({
  id,
  name,
  origin: 'printed',
  speed,
  ...rest,
});

const ownerOf = (scene: Scene, figure: Figure): Figure | undefined =>
  figure.kind === 'hero' ? undefined : scene.figure(figure.owner);

/** The Soul starts in its owner's space, where it may not stay. */
function* stepAside(game: Dungeon, soul: Figure): Flow {
  if (soul.at !== null && game.figureAt(soul.at))
    place(game, soul, nearestRoom(game, soul, soul.at) ?? soul.at, 'appear');
}

function soulOffers(game: Dungeon, owner: Hero, turn: Turn, soul: Figure): Offer[] {
  const [here, there] = [owner.at, soul.at];
  if (here === null || there === null) return [];
  const beside = game.board.grid.neighbours(here).filter(standingRoom(game, soul));
  const wantsOut = bestTrait(game, owner) !== 'melee' || isInDanger(game, owner);
  const isSafer = !game.board.terrainAt(there) && foesWithin(game, soul, 1).length < foesWithin(game, owner, 1).length;
  const swap = use(game, owner, 'shadow-soul', {
    variant: 'swap',
    label: 'swap places',
    once: true,
    reason: game.figureAt(there) || !game.board.isOpen(there) ? 'There is no room where the Soul is.' : undefined,
    advised: wantsOut && isSafer,
    *run() {
      place(game, soul, here, 'appear');
      turn.trail.push(there);
      yield* enter(game, owner, there, 'forced');
    },
  });
  const call = use(game, owner, 'shadow-soul', {
    variant: 'call',
    label: 'call it beside you',
    once: true,
    reason: beside.length === 0 ? 'No space beside you is empty.' : undefined,
    advised: !game.within(owner, soul, 10),
    *run() {
      place(game, soul, yield* chooseCell(game, owner, { prompt: 'Where does the Soul appear?' }, beside), 'appear');
    },
  });
  return [swap, call];
}

const isHarried = (scene: Scene, skye: Figure, figure: Figure): boolean =>
  scene.areEnemies(skye, figure) && scene.within(skye, figure, 1);

export const familiars: readonly FamiliarCard[] = [
  familiar('boggs', 'Boggs', 4, {
    text: 'An overlord spawns no monster in his sight.',
    hooks: { modify: { watchful: () => 1 } },
  }),
  familiar('bottle-imp', 'Bottle Imp', 4, { gives: { aura: 1 }, harries: true }),
  familiar('furr', 'Furr', 4, {
    text: 'Once a turn, while his owner sees him from 5 spaces or less, he makes a melee attack with one white die that ignores armor.',
    hooks: {
      modify: {
        weapons: () => ({ [NATURAL]: { type: 'melee', dice: ['white'], gives: { direct: 1 } } }),
        forbidden(reason, { deed, figure }, scene) {
          if (deed !== 'attack') return reason;
          const owner = ownerOf(scene, figure);
          const isLed = owner && scene.within(owner, figure, 5) && canSee(scene, owner, figure);
          return isLed ? reason : 'His owner must see him, from 5 spaces or less.';
        },
      },
    },
  }),
  porter('Mata', 'Kata'),
  porter('Kata', 'Mata'),
  familiar('shadow-soul', 'Shadow Soul', 5, {
    gives: { fly: 1 },
    solid: true,
    text: 'It and other figures never stop in the same space. Before declaring an action, its owner may swap places with it or call it to an empty space beside them.',
    hooks: {
      on: { turnEnd: (game, { figure }) => stepAside(game, figure) },
      onAny: {
        *waking(game, { figure }, soul) {
          if (figure.kind === 'hero') yield* stepAside(game, soul);
        },
      },
      mayAny: {
        turn: (game, { figure, turn }, soul) =>
          turn.stage === 'prepare' && figure.kind === 'hero' && ownerOf(game, soul) === figure
            ? soulOffers(game, figure, turn, soul)
            : undefined,
      },
    },
  }),
  familiar('sharr', 'Sharr', 5, {
    gives: { fly: 1 },
    text: 'A friend in the space where she ends her turn heals 2 wounds, and a lit dark glyph there becomes a plain one.',
    goal(scene, me) {
      const hurt = scene.state.heroes.filter((hero) => hero.wounds > 0 && hero.at !== null);
      const dark = glyphsOf(scene).find((glyph) => glyph.dark && scene.reaches(me, glyph.cell, 5));
      return dark?.cell ?? maxBy(hurt, (hero) => hero.wounds + (scene.within(me, hero, 5) ? 100 : 0))?.at ?? undefined;
    },
    hooks: {
      on: {
        *turnEnd(game, { figure }) {
          const friend = figure.at === null ? undefined : game.figureAt(figure.at);
          if (friend && game.withHeroes(friend)) heal(game, friend, 2);
          const glyph = glyphsOf(game).find(({ cell, dark }) => dark && cell === figure.at);
          if (!glyph) return;
          glyph.dark = undefined;
          game.used(figure, 'sharr', 'cleanses the dark glyph');
        },
      },
    },
  }),
  familiar('skye', 'Skye', 5, {
    gives: { fly: 1 },
    harries: true,
    text: 'Enemies in or beside its space have 1 less armor, and cannot aim or dodge.',
    hooks: {
      modifyAny: {
        armor: (armor, { figure }, scene, me) => (isHarried(scene, me, figure) ? armor - 1 : armor),
        forbidden: (reason, { figure, deed }, scene, me) =>
          (deed === 'aim' || deed === 'dodge') && isHarried(scene, me, figure) ? 'Harried by Skye.' : reason,
      },
    },
  }),
];
