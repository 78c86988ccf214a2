import { sumBy } from '../../../../kernel/lists';
import { within } from '../../geometry/point';
import type { SpellCard } from '../../model/cards';
import type { Figure } from '../../model/state';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { control } from './control';
import { WIZARD_EYE } from './eye';
import { type Borne, everyMark, lapse, markTarget, shakeOff } from './marks';
import { hostility, isEnemy, potency, repertoire } from './reckoning';
import { blessing, fighting } from './shapes';
import { spellsOf, type Workings } from './spell';

const spell = spellsOf('soothsayer');

const AWARENESS: Workings = {
  casting: {
    picks: 'nothing',
    barred: (scene, caster) =>
      scene.figures.some((figure) => figure.side === caster.side && scene.markOn(figure, 'awareness'))
        ? 'The warband already has Awareness.'
        : undefined,
    effect: (_, cast) => markTarget(cast),
    worth: () => 1.2,
  },
  lasting: {
    boon: true,
    at: {
      initiative({ holder, event: { seat, parts } }) {
        if (holder?.side === seat) parts.push({ name: 'Awareness', amount: 1 });
      },
    },
  },
};

const FORGET_SPELL: Workings = {
  casting: {
    picks: 'figure',
    suits: (scene, caster, target) => isEnemy(scene, caster, target) && scene.isCaster(target),
    variants: (scene, _, { spells = {}, marks }) =>
      Object.keys(spells)
        .filter(
          (known) => scene.spell(known).casting && !marks.some(({ id, ref }) => id === 'forget-spell' && ref === known),
        )
        .map((choice) => ({ choice, label: scene.spell(choice).name })),
    will: true,
    effect: (_, cast) => markTarget(cast, { ref: cast.choice }),
    worth: (scene, { target, choice }) => 2 * importanceOf(scene, target) * potency(scene, choice),
  },
  lasting: {
    boon: false,
    bars: ({ figure, source, deed, spell: cast }) =>
      deed === 'cast' && cast !== undefined && cast === source.ref ? `${figure.name} has forgotten it.` : undefined,
  },
};

const MIND_CONTROL = control('mind-control', (scene, target) => !scene.is(target, 'strong-minded'), {
  bars: ({ figure, deed }) => (deed === 'follow' ? `${figure.name} acts in the soldier phase.` : undefined),
  on: { activated: shakeOff },
});

const unseenBy = (scene: Scene, caster: Figure): Borne[] =>
  everyMark(scene).filter(({ holder, mark }) => mark.id === 'invisibility' && holder && within(caster, holder, 24));

const REVEAL_INVISIBLE: Workings = {
  casting: {
    picks: 'nothing',
    barred: (scene, caster) => (unseenBy(scene, caster).length > 0 ? undefined : 'Nobody within 24″ is invisible.'),
    *effect(battle, { caster }) {
      for (const { holder, mark } of unseenBy(battle, caster)) yield* lapse(battle, holder, mark);
    },
    worth: (scene, { caster }) =>
      sumBy(
        unseenBy(scene, caster),
        ({ holder = caster }) => 2 * hostility(caster, holder) * importanceOf(scene, holder),
      ),
  },
};

const WILL_POWER = blessing(
  'will-power',
  {
    worth: (scene, target, { caster }) =>
      repertoire(scene, caster, 'enemies').some((known) => scene.spell(known).casting?.will)
        ? importanceOf(scene, target)
        : 0,
  },
  { gives: { will: 3 } },
);

export const soothsayer: readonly SpellCard[] = [
  spell('Awareness', 8, 'self', '+1 on initiative rolls while the caster is on the table.', AWARENESS),
  spell('Combat Awareness', 12, 'touch', '+2 Fight for the rest of the game.', fighting('combat-awareness')),
  spell(
    'Forget Spell',
    12,
    'sight',
    'Unless it resists, the target cannot cast one named spell in this game.',
    FORGET_SPELL,
  ),
  spell(
    'Mind Control',
    12,
    'sight',
    'Unless it resists, a soldier or creature changes sides, and acts in the soldier phase. It rolls Will again after each activation. One at a time.',
    MIND_CONTROL,
  ),
  spell('Reveal Invisible', 8, 'area', 'Ends every Invisibility within 24".', REVEAL_INVISIBLE),
  spell(
    'Reveal Secret',
    12,
    'out-of-game',
    'Before a game, place one more treasure within 6" of your deployment zone. One for each warband.',
  ),
  spell('Will Power', 10, 'sight', '+3 Will for the rest of the game.', WILL_POWER),
  spell(
    'Wizard Eye',
    8,
    'sight',
    'Sets an eye on the face of a piece within 12". The caster can cast at whatever it sees in the half circle before it. One at a time.',
    WIZARD_EYE,
  ),
];
