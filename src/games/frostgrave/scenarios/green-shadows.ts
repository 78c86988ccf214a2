import type { Flow } from '../../../kernel/flow';
import { minBy } from '../../../kernel/lists';
import { effectsOf } from '../cards/effect';
import { gap, INCH, within } from '../geometry/point';
import type { BattleCard, EffectCard } from '../model/cards';
import type { Figure } from '../model/state';
import { pickOne } from '../rules/asking';
import type { Battle } from '../rules/battle';
import { arithmetic, passed, randomDirection, rollOnTable, rowFor, statRoll } from '../rules/dice';
import { dropTreasure } from '../rules/harm';
import { drive, put } from '../rules/moving';
import { importanceOf } from '../rules/odds';
import { Planner } from '../rules/routes';
import { arrivals, treasurePhases } from '../rules/set-up';
import { busy, isReady, missilesOf, outOfShot, shoot } from '../rules/shooting';

const condition = effectsOf('condition');

const isHeld = (battle: Battle, figure: Figure): boolean =>
  battle.inCombat(figure) || battle.bar(figure, 'move') !== undefined;

function* stagger(battle: Battle, figure: Figure, inches: number): Flow {
  if (!isHeld(battle, figure)) yield* drive(battle, figure, yield* randomDirection(), inches * INCH);
}

function* rage(battle: Battle, figure: Figure): Flow {
  const seen = battle
    .enemiesOf(figure)
    .filter((enemy) => !battle.is(enemy, 'aloof'))
    .filter(
      (enemy) => within(figure, enemy, 8) && battle.sees(figure, enemy) && !battle.shield(enemy, figure, 'attack'),
    );
  const enemy = isHeld(battle, figure) ? undefined : minBy(seen, (other) => gap(figure, other));
  const [place] = enemy ? new Planner(battle, figure).placesTouching(enemy) : [];
  if (place) yield* put(battle, figure, battle.board.spotAt(place));
}

function* panic(battle: Battle, figure: Figure): Flow {
  const weapons = missilesOf(battle, figure);
  if (weapons.length === 0) return void figure.marks.push({ id: 'dazed-by-gas' });
  const weapon = weapons.find(isReady);
  if (!weapon || busy(battle, figure, 'shoot')) return;
  const range = battle.gearCard(weapon).missile?.range ?? 0;
  const inShot = battle
    .others(figure)
    .filter((other) => !outOfShot(battle, figure, other, range) && !battle.shield(other, figure, 'attack'));
  const target = minBy(inShot, (other) => gap(figure, other));
  if (target) yield* shoot(battle, figure, weapon, target);
}

const VISIONS: readonly { upTo: number; text: string; run(battle: Battle, figure: Figure): Flow | undefined }[] = [
  { upTo: 4, text: 'chases something that is not there', run: (battle, figure) => stagger(battle, figure, 6) },
  {
    upTo: 8,
    text: 'reels, with empty hands',
    run(battle, figure) {
      dropTreasure(battle, figure);
      return stagger(battle, figure, 3);
    },
  },
  { upTo: 12, text: 'flies into a rage', run: rage },
  { upTo: 16, text: 'sees enemies everywhere', run: panic },
  { upTo: 20, text: 'stares into the mist', run: (_, figure) => void figure.marks.push({ id: 'entranced-by-gas' }) },
];

/** Each player names a rival soldier, and then each rolls for his own that were named. */
function* breathe(battle: Battle): Flow {
  const { order } = battle.field;
  const named: Figure[] = [];
  for (const seat of order) {
    const picks = battle.figures
      .filter(
        (figure) =>
          figure.side !== null && figure.side !== seat && !battle.isCaster(figure) && !battle.is(figure, 'bystander'),
      )
      .sort((a, b) => importanceOf(battle, b) - importanceOf(battle, a) || b.stats.shoot - a.stats.shoot)
      .map((figure) => ({ key: figure.id, label: figure.name, value: figure, about: { target: figure.id } }));
    const figure = yield* pickOne(
      { seat, topic: 'gas', prompt: 'Which rival soldier feels the green gas this turn?' },
      picks,
    );
    if (figure) named.push(figure);
  }
  for (const figure of order.flatMap((seat) => named.filter(({ side }) => side === seat))) {
    if (!battle.isHere(figure)) continue;
    const die = yield* rollOnTable(battle, 'Green gas', { figure });
    const vision = rowFor(VISIONS, die);
    battle.say(`${figure.name} breathes the gas, and ${vision.text}.`, `${die} rolled`);
    yield* vision.run(battle, figure) ?? [];
  }
}

export const gasEffects: readonly EffectCard[] = [
  condition('Dazed by gas', 'Has one action in its next activation.', {
    limit: ({ of }) => (of === 'actions' ? 1 : undefined),
    on: { activated: ({ battle, figure, source }) => battle.unmark(figure, source) },
  }),
  condition('Entranced by gas', 'Has no actions in its next activation, unless it makes a Will roll of 16.', {
    on: {
      *activating({ battle, figure, source, event }) {
        yield* battle.unmark(figure, source);
        const roll = yield* statRoll(battle, figure, 'will', 16);
        battle.say(
          `${figure.name} ${passed(roll) ? 'shakes off the trance' : 'stands entranced'}.`,
          `${arithmetic(roll)}, against 16`,
        );
        if (!passed(roll)) event.activation.actions = 0;
      },
    },
  }),
];

export const greenShadows: BattleCard = {
  id: 'green-shadows',
  name: 'Green Shadows',
  origin: 'printed',
  table: 'catacomb',
  objective: 'Carry off the most treasure, while the gas turns your soldiers’ heads.',
  story: 'The stair ends in a green dusk. Your thief says that the walls are breathing, and nobody laughs.',
  text: 'Each turn, each player names a rival soldier, who rolls for what the gas does to him. Random encounters come on 11 or more.',
  encounterOn: 11,
  law: { at: { turnBegins: ({ battle }) => breathe(battle) } },
  setUp: (scene) => [...treasurePhases(scene, 3, 10), ...arrivals(scene)],
};
