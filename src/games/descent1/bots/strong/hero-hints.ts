import type { Order } from '../../model/keywords';
import type { Outlook } from '../outlook';
import { called, chiefTarget, stepsOf, weightiest } from './course';
import type { HeroJudge } from './hero-judge';
import type { HeroPlan } from './hero-turn';
import type { Errand, Line } from './search';
import type { Thought } from './thinking';

type Reason = readonly [worth: number, sentence: string];

const FOR_AN_ORDER: Partial<Record<Order, string>> = {
  guard: 'Monsters can come at you, and a Guard lets you strike first.',
  dodge: 'Monsters can reach you wherever you go, and a Dodge blunts their attacks.',
  rest: 'This is a good moment to get your fatigue back.',
};

function forErrand({ kind, marker }: Errand): string {
  if (kind === 'door') return 'The way on is through this door, and waiting only helps the other side.';
  if (kind === 'town') return 'The town has what you need, and its glyphs bring you back next turn.';
  if (marker?.kind === 'glyph') return 'The glyph gives conquest, and a way to town and back.';
  return marker?.kind === 'chest'
    ? 'The chest is worth more than the steps it takes.'
    : 'It is worth the steps to fetch it.';
}

function forAttacks({ scene, hero }: Outlook, line: Line, judge: HeroJudge, spared: number): Reason[] {
  const aimedAt = line.legs.flatMap(({ shot }) => (shot && chiefTarget(scene, hero, shot)?.figure) ?? []);
  return [...line.hurt]
    .filter(([figure]) => aimedAt.includes(figure))
    .map(([figure, wounds]) => {
      const stake = judge.stakeIn(figure);
      const name = called(scene, figure);
      const sentence =
        figure.kind === 'monster' && figure.leader
          ? `Bringing down ${name} is what the party is here for.`
          : (wounds[stake.left] ?? 0) >= 0.4
            ? `You can probably kill ${name} before it attacks again.`
            : `Wounding ${name} now does the most to blunt the monsters.`;
      return [stake.of(wounds) + spared / line.hurt.size, sentence];
    });
}

/** Each part of a plan is set against doing nothing, and the largest gain is the reason. */
function reasonFor(outlook: Outlook, { line, last, order }: HeroPlan, judge: HeroJudge): string {
  const here = outlook.hero.at;
  const end = last?.pose ?? line.at;
  const idle = { legs: [], hurt: new Map() };
  const safety =
    end === null
      ? 'No monster can reach you in town, and a death here would cost conquest.'
      : judge.reply.at(end).shields
        ? 'Standing there keeps the monsters away from another hero.'
        : 'The monsters can do the party less harm with you there.';
  const ordered = order && last && judge.orderAt(line, last.pose, line.left.movement - last.cost);
  return weightiest(
    [
      ...forAttacks(outlook, line, judge, judge.lossAt(idle, end) - judge.lossAt(line, end)),
      ...line.legs.flatMap(({ errand, route }): Reason[] =>
        errand ? [[errand.worth(line, route.pose), forErrand(errand)]] : [],
      ),
      [judge.lossAt(idle, here) - judge.lossAt(idle, end), safety],
      [
        judge.agenda.progress(idle, end) - judge.agenda.progress(idle, here),
        'Every round lost helps the other side, so press on.',
      ],
      ...(ordered ? [[ordered.worth, FOR_AN_ORDER[ordered.order] ?? ''] as const] : []),
    ],
    'Nothing else that you could do is worth its cost.',
  );
}

export function heroHint(outlook: Outlook, plan: HeroPlan, judge: HeroJudge): ReturnType<Thought['hint']> {
  const { scene, hero } = outlook;
  const { declaration, order } = plan;
  const steps = [
    ...(declaration ? [{ text: declaration.label }] : []),
    ...stepsOf(scene, hero, plan),
    ...(order ? [{ text: `Take the order ${scene.content.orders[order].name}` }] : []),
  ];
  return { steps: steps.length > 0 ? steps : [{ text: 'End the turn' }], reason: reasonFor(outlook, plan, judge) };
}
