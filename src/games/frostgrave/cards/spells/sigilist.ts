import { countOf, unique } from '../../../../kernel/lists';
import { slide } from '../../geometry/placing';
import { bearing, INCH } from '../../geometry/point';
import type { Intent, SpellCard } from '../../model/cards';
import type { Attack } from '../../model/hooks';
import { meanOf } from '../../rules/chances';
import { fallDamage } from '../../rules/harm';
import { driveAway } from '../../rules/moving';
import { importanceOf, shotOdds } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { strike } from '../../rules/shots';
import { errandOf } from './errands';
import { castBy, markTable, shakeOff } from './marks';
import { hostility, potency, repertoire, strikesFromAfar } from './reckoning';
import { EXPLOSIVE_RUNE } from './rune';
import { costing, hex } from './shapes';
import { spellsOf, type Workings } from './spell';

const spell = spellsOf('sigilist');

/** A word that changes everyone's rolls for one of the spells that are known on the table. */
function word(id: string, amount: number): Workings {
  return {
    casting: {
      picks: 'nothing',
      barred: (scene, caster) =>
        castBy(scene, caster, id).length > 0 ? `${caster.name} has already spoken this word.` : undefined,
      choices: (scene) =>
        unique(scene.figures.flatMap(({ spells = {} }) => Object.keys(spells)))
          .filter(
            (named) =>
              scene.spell(named).casting && !scene.field.marks.some((mark) => mark.id === id && mark.ref === named),
          )
          .map((choice) => ({ choice, label: scene.spell(choice).name })),
      effect(battle, cast) {
        markTable(battle, cast, { ref: cast.choice });
        battle.say(
          `Everyone now casts ${battle.spell(cast.choice).name} at ${amount > 0 ? '+' : '−'}${Math.abs(amount)}.`,
        );
      },
      worth(scene, { caster, choice }) {
        const lead =
          countOf(repertoire(scene, caster, 'friends'), choice) - countOf(repertoire(scene, caster, 'enemies'), choice);
        return choice === id || scene.field.turn > 4 ? 0 : 0.5 * amount * lead * potency(scene, choice);
      },
    },
    lasting: { watch: { add: { castingRoll: ({ source, spell: cast }) => (cast === source.ref ? amount : 0) } } },
  };
}

const FURIOUS_QUILL = hex(
  'furious-quill',
  { worth: (scene, target, intent) => costing(strikesFromAfar(scene, target) ? 0.8 : 0.6)(scene, target, intent) },
  {
    gives: { move: -1, fight: -2, shoot: -4 },
    add: { castingRoll: () => -2 },
    on: { activating: shakeOff },
  },
);

const shoveOf = ({ caster, target }: Intent): Attack => ({
  kind: 'blast',
  by: caster,
  target,
  spell: 'push',
  bonus: 10,
  harmless: true,
});

function pushWorth(scene: Scene, intent: Intent): number {
  const { caster, target } = intent;
  const odds = shotOdds(scene, shoveOf(intent));
  if (odds.hit === 0) return 0;
  const length = Math.round((meanOf(odds) / odds.hit) * INCH);
  const to = slide(scene.board, target, bearing(caster.at, target.at), length, [], { throughFigures: true });
  const setback =
    fallDamage(target.at.z - to.z) * importanceOf(scene, target) -
    (target.side === null ? 0 : errandOf(scene, target, caster.side).gain(to));
  return 0.8 * odds.hit * hostility(caster, target) * setback;
}

const PUSH: Workings = {
  casting: {
    picks: 'figure',
    hostile: true,
    *effect(battle, cast) {
      const { caster, target } = cast;
      const { damage } = yield* strike(battle, shoveOf(cast));
      if (damage === 0) return;
      battle.say(`${target.name} is thrown back, as far as ${damage}″.`);
      yield* driveAway(battle, target, caster, damage * INCH, { by: caster, throughFigures: true });
    },
    worth: pushWorth,
  },
};

export const sigilist: readonly SpellCard[] = [
  spell(
    'Absorb Knowledge',
    8,
    'out-of-game',
    'After a game that the wizard came through standing: 50 experience. Only the wizard can cast it.',
  ),
  spell(
    'Create Grimoire',
    12,
    'out-of-game',
    'After a game, cast this and then another known spell. If both work, gain a grimoire of that spell.',
  ),
  spell(
    'Draining Word',
    14,
    'area',
    'Everyone casts one named spell at -3 for the rest of the game. One for each caster.',
    word('draining-word', -3),
  ),
  spell(
    'Explosive Rune',
    10,
    'touch',
    'Leaves a rune within the caster’s touch. When a stranger to his warband comes within 1", it makes a +5 shot at everyone within 2". He can keep three, and withdraw any as a turn ends. They go when he does.',
    EXPLOSIVE_RUNE,
  ),
  spell(
    'Furious Quill',
    10,
    'sight',
    'The target has -1 Move, -2 Fight, -4 Shoot and -2 to cast, until it makes a Will roll on activating.',
    FURIOUS_QUILL,
  ),
  spell(
    'Power Word',
    14,
    'area',
    'Everyone casts one named spell at +3 for the rest of the game. One for each caster.',
    word('power-word', 3),
  ),
  spell(
    'Push',
    8,
    'sight',
    'A +10 attack that deals no damage, but throws the target back an inch for each point that it would have dealt.',
    PUSH,
  ),
  spell('Write Scroll', 12, 'out-of-game', 'After a game, gain a scroll of a known spell.'),
];
