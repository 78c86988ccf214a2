import { cellsUnder } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import { type Flow } from '../../../../kernel/flow';
import { flatMap } from '../../../../kernel/lists';
import type { Aim, Power, Quest, Scene } from '../../model/powers';
import { type Figure } from '../../model/state';
import { attackAims } from '../../rules/aiming';
import { chooseFigure, choosePose } from '../../rules/asking';
import { grantAttack } from '../../rules/attack';
import { aimAt, turnFor } from '../../rules/basic-deeds';
import { areAdjacent, beside, cellsOf, distance, isMonster, spacesApart, within } from '../../rules/figures';
import { afflict, remove, suffer, tire } from '../../rules/harm';
import { hasUsed, noteUse } from '../../rules/marks';
import { awayFromFoes, gapToFoes, intoTrouble, moveUpTo, place, towardFoes } from '../../rules/moving';
import { cellsBeside, cellsWithin, isEmpty, peril } from '../../rules/spaces';
import { arrive, create } from '../../rules/summoning';
import { holds, inflicting, on, plus, power, skillsOf, strike, targetOf, weapon, withTrait } from '../words';

const skill = skillsOf('conjurer');

const IMAGES = 4;
const isMagic = withTrait('magic');

const imagesOf = (game: Scene, me: Figure): Figure[] =>
  game.state.figures.filter(({ kind, owner }) => kind === 'image' && owner === me.id);
const hasSpare = (game: Scene, me: Figure): boolean => imagesOf(game, me).length < IMAGES;
const imageAims = (me: Figure, game: Scene): Aim[] => imagesOf(game, me).map(aimAt);
const aimsFrom = (game: Scene, me: Figure, images: readonly Figure[]): Aim[] =>
  flatMap(images, (via) => {
    const aims = attackAims(game, me, isMagic, { via });
    for (const aim of aims) aim.label = `${targetOf(aim).name}, from ${via.name}`;
    return aims;
  });
/** Whether there is an empty space within 2. */
const hasRoom = (game: Scene, me: Figure): boolean =>
  game.board
    .neighbours(me.pose)
    .some((cell) => isEmpty(game, cell) || game.board.neighbours(cell).some((next) => isEmpty(game, next)));
const emptyAmong = (game: Scene, cells: readonly Cell[]): Cell[] => cells.filter((cell) => isEmpty(game, cell));

/** Two spaces from a monster, an image is a good place to shoot from, and in its way. */
function* conjure(game: Quest, me: Figure, cells: readonly Cell[]): Flow<Figure | undefined> {
  if (!hasSpare(game, me)) return undefined;
  const image = Object.assign(create(game, 'image', 'heroes', 'image'), { owner: me.id });
  const gap = gapToFoes(game, me);
  const pose = yield* choosePose(
    { seat: me.id, prompt: 'Where does the image appear?' },
    image,
    emptyAmong(game, cells),
    (each) => -Math.abs(gap(each) - 2) - peril(game, image, each),
  );
  if (pose === undefined) return undefined;
  image.name = `Image ${[1, 2, 3, 4].find((number) => !imagesOf(game, me).some(({ name }) => name === `Image ${number}`))}`;
  yield* arrive(game, image, pose);
  return image;
}

function* nudge(game: Quest, image: Figure, spaces: number): Flow {
  yield* moveUpTo(game, image, spaces, { likes: towardFoes(game, image) });
}

export const conjurer: readonly Power[] = [
  weapon('Prismatic Staff', 'ranged 2 magic staff', 'BG', [plus(1), plus(1), inflicting('stunned')], '', {
    calling: 'conjurer',
  }),
  power('ability', 'Illusion', 'Any damage or fatigue dispels it, and costs its Conjurer 1 damage and 1 fatigue.', {
    reactions: [
      on('falling', {
        forced: true,
        *run(_, image, game) {
          const hero = game.figure(image.owner ?? '');
          yield* suffer(game, hero, 1, { cause: 'a broken image' });
          yield* tire(game, hero, 1, 'a broken image');
        },
      }),
    ],
  }),
  skill(
    'Mirror Image',
    0,
    'In your turn: place an image in an empty space within 2, for as much fatigue as there are images on the map. You have four.',
    {
      deeds: [
        {
          toll: (me, game) => imagesOf(game, me).length,
          when: (me, game) => hasSpare(game, me) && hasRoom(game, me),
          worth: (_, me, game) =>
            turnFor(game, me).actions > 0 &&
            imagesOf(game, me).length === 0 &&
            !hasUsed(me, 'conjured') &&
            within(game, me, 6, isMonster).length > 0 &&
            beside(game, me, isMonster).length === 0
              ? 1
              : 0,
          *run(_, me, game) {
            if (!hasUsed(me, 'conjured')) noteUse(me, 'conjured', 'turn');
            yield* conjure(game, me, cellsWithin(game, cellsOf(me), 2));
          },
        },
      ],
    },
  ),
  skill(
    'Channeling',
    0,
    'Action: a Magic attack with range and sight from an image. In your turn you may take images back, or spend a movement point to move one 1 space.',
    {
      deeds: [
        strike({ aims: (me, game) => aimsFrom(game, me, imagesOf(game, me)) }),
        {
          label: 'take back',
          aims: imageAims,
          worth: (aim, me, game) =>
            turnFor(game, me).actions === 0 && (!holds(me, 'many-friends') || distance(game, me, targetOf(aim)) > 1)
              ? 0.5
              : 0,
          run: (aim, _, game) => remove(game, targetOf(aim)),
        },
        {
          label: 'move',
          aims: imageAims,
          when: (me, game) => turnFor(game, me).mp > 0,
          *run(aim, me, game) {
            turnFor(game, me).mp--;
            yield* nudge(game, targetOf(aim), 1);
          },
        },
      ],
    },
  ),
  skill(
    'Illusory Path',
    1,
    'Spaces next to an image cost monsters 1 more movement point. Each fatigue that you spend on movement also moves an image 1 space.',
    {
      always: true,
      any: {
        drag: ({ figure, cells }, me, game) => {
          if (isMonster(figure)) cells.push(...imagesOf(game, me).flatMap((image) => cellsBeside(game, image)));
        },
      },
      reactions: [
        on('strained', {
          forced: true,
          *run({ value }, me, game) {
            for (let left = value; left > 0; left--) {
              const image = yield* chooseFigure(me.id, 'Which image moves?', imagesOf(game, me), () => 0, 'None');
              if (image) yield* nudge(game, image, 1);
            }
          },
        }),
      ],
    },
  ),
  skill(
    'Many Friends',
    1,
    'Next to an image you add a brown defense die. With three or more on the map your attacks add a green die.',
    {
      own: {
        defense: ({ victim }, me, game) => {
          if (imagesOf(game, me).some((image) => areAdjacent(game, me, image))) victim.pool.push('brown');
        },
        attack: ({ attack }, me, game) => {
          if (imagesOf(game, me).length >= 3) attack.pool.push('green');
        },
      },
    },
  ),
  skill(
    'Refraction',
    1,
    'Action, exhaust, 2 fatigue: place an image within 3 spaces of another. You may then make a Magic attack from either.',
    {
      deeds: [
        {
          action: true,
          exhaust: true,
          fatigue: 2,
          when: (me, game) => hasSpare(game, me),
          aims: imageAims,
          worth: (aim, _, game) => (within(game, targetOf(aim), 6, isMonster).length > 0 ? 2.5 : 0),
          *run(aim, me, game) {
            const second = yield* conjure(game, me, cellsWithin(game, cellsOf(targetOf(aim)), 3));
            yield* grantAttack(game, me, {
              aims: aimsFrom(game, me, second ? [targetOf(aim), second] : [targetOf(aim)]),
            });
          },
        },
      ],
    },
  ),
  skill(
    'Blinding Light',
    2,
    'Exhaust, 2 fatigue, before the roll when you are attacked: +2 shields. Afterwards place an image next to you and, if you are unhurt by it, move up to 2 spaces.',
    {
      favoured: true,
      reactions: [
        on('guarding', {
          exhaust: true,
          fatigue: 2,
          run({ victim }, me) {
            victim.shields += 2;
            noteUse(me, 'blinding', 'turn');
          },
        }),
        on('attacked', {
          any: true,
          forced: true,
          when: (_, me) => hasUsed(me, 'blinding'),
          *run({ attack }, me, game) {
            me.used = me.used.filter(({ id }) => id !== 'blinding');
            yield* conjure(game, me, cellsBeside(game, me));
            if (!attack.victims.some(({ figure, dealt }) => figure === me && dealt > 0))
              yield* moveUpTo(game, me, 2, { likes: awayFromFoes(game, me) });
          },
        }),
      ],
    },
  ),
  skill(
    'Focus Fire',
    2,
    'Action, 1 fatigue: a Magic attack with +1 damage for each image within 3 spaces of the target.',
    {
      favoured: true,
      deeds: [
        strike({
          fatigue: 1,
          allows: isMagic,
          shaping: (me, game, aim) => ({
            hearts: imagesOf(game, me).filter((image) => distance(game, image, targetOf(aim)) <= 3).length,
          }),
        }),
      ],
    },
  ),
  skill(
    'Sleight of Mind',
    2,
    'Action, 2 fatigue: take the place of an image within 5 spaces, discarding it. Every monster now next to you is Stunned.',
    {
      deeds: [
        {
          action: true,
          fatigue: 2,
          aims: (me, game) => imageAims(me, game).filter((aim) => distance(game, me, targetOf(aim)) <= 5),
          worth: (aim, _, game) => 1.4 * beside(game, targetOf(aim), isMonster).length,
          *run(aim, me, game) {
            const { pose } = targetOf(aim);
            remove(game, targetOf(aim));
            yield* place(game, me, pose);
            for (const monster of beside(game, me, isMonster)) afflict(game, monster, 'stunned');
          },
        },
      ],
    },
  ),
  skill(
    'Prismatic Assault',
    3,
    'Action, exhaust, 3 fatigue: each image moves up to your Speed, or has a Magic attack made from it.',
    {
      deeds: [
        {
          action: true,
          exhaust: true,
          fatigue: 3,
          when: (me, game) => imagesOf(game, me).length > 0,
          worth: (_, me, game) =>
            2.5 * imagesOf(game, me).filter((image) => aimsFrom(game, me, [image]).length > 0).length,
          *run(_, me, game) {
            for (const image of imagesOf(game, me))
              if (!(yield* grantAttack(game, me, { aims: aimsFrom(game, me, [image]) })))
                yield* nudge(game, image, game.stats(me).speed);
          },
        },
      ],
    },
  ),
  skill(
    'Vortex',
    3,
    'Action, exhaust, 2 fatigue: pick an image. Move each monster within 3 spaces of it up to 2, keeping it within 3. Each then suffers 2 damage.',
    {
      favoured: true,
      deeds: [
        {
          action: true,
          exhaust: true,
          fatigue: 2,
          aims: imageAims,
          worth: (aim, _, game) => 2.2 * within(game, targetOf(aim), 3, isMonster).length,
          *run(aim, me, game) {
            const eye = cellsOf(targetOf(aim));
            for (const monster of within(game, targetOf(aim), 3, isMonster)) {
              const allows = (pose: number): boolean => spacesApart(game, eye, cellsUnder(monster.size, pose)) <= 3;
              yield* moveUpTo(game, monster, 2, { seat: me.id, likes: intoTrouble(game, monster, me), allows });
              yield* suffer(game, monster, 2, { cause: 'the Vortex', by: me });
            }
          },
        },
      ],
    },
  ),
];
