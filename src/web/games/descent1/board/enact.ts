import type { DungeonEvent } from '../../../../games/descent1/model/events';
import type { AttackType } from '../../../../games/descent1/model/keywords';
import type { FigureId } from '../../../../games/descent1/model/state';
import { forecast } from '../../../../games/descent1/rules/forecast';
import { cardName } from '../../../../games/descent1/text/names';
import { type Camera, GLIDE_MS } from '../../../board/camera';
import {
  type Box,
  boxAround,
  boxOfBase,
  boxOfCell,
  boxOfCells,
  CELL,
  centreOf,
  distanceBetween,
  grown,
  middleOf,
} from '../../../board/geometry';
import type { Sound } from '../../../sound/voices';
import { emblemOf } from './emblems';
import { boxOfArea, boxOfFigure } from './layout';
import type { Stage } from './stage';

export interface Cue {
  stage: Stage;
  camera: Pick<Camera, 'follow' | 'frame'>;
  /** The rest of the frame. */
  later: readonly DungeonEvent[];
  /** Shows the table as it is after the event. */
  happen: () => void;
  /** A time at normal speed, as it is at the player's. */
  ms: (ms: number) => number;
  wait: (ms: number) => Promise<void>;
  sound: (sound: Sound) => void;
}

type EventOf<Type> = DungeonEvent & { type: Type };

/** At normal speed. A monster that walks four spaces and wounds a hero takes under a second. */
const MS = {
  step: 80,
  roll: 160,
  leap: 260,
  pan: 240,
  strike: 160,
  wound: 70,
  fall: 300,
  arrival: 320,
  door: 260,
  area: 520,
  words: 1200,
};
const COLOURS = {
  wound: '#ff6b57',
  heal: '#8df08a',
  plain: '#e6ddca',
  gold: '#ffd76a',
  glyph: '#6fd6ff',
  dark: '#b06cff',
};
const FLASHES: Record<AttackType, string> = { melee: '#ffffff88', ranged: '#ff7a1e', magic: '#a45cff' };
const BREATHING_ROOM = 1.75 * CELL;

function boxOf({ stage }: Cue, id: FigureId): Box | undefined {
  const { scene } = stage.now();
  return boxOfFigure(scene, scene.figure(id));
}

async function watch(cue: Cue, subject: Box | undefined, context: readonly Box[] = []): Promise<void> {
  if (!subject) return;
  const all = grown(boxAround([subject, ...context]), BREATHING_ROOM);
  if (cue.camera.follow(grown(subject, BREATHING_ROOM), [all], cue.ms(GLIDE_MS))) await cue.wait(MS.pan);
}

function say(cue: Cue, box: Box | undefined, text: string, colour: string, large = false): void {
  if (!box) return;
  const { x, y } = middleOf(box);
  // Words that come together stand above one another.
  const taken = cue.stage.now().flourishes.flatMap(({ kind, at }) => (kind === 'words' && at.x === x ? [at.y] : []));
  let row = y;
  while (taken.includes(row)) row -= 28;
  cue.stage.flourish({ kind: 'words', at: { x, y: row }, text, colour, large }, cue.ms(MS.words));
}

function ring(cue: Cue, box: Box | undefined, colour: string): void {
  if (box) cue.stage.flourish({ kind: 'ring', at: middleOf(box), colour }, cue.ms(560));
}

async function move(cue: Cue, { figure: id, from, to, how }: EventOf<'moved'>): Promise<void> {
  const { scene } = cue.stage.now();
  const figure = scene.figure(id);
  const size = figure ? scene.sizeOf(figure) : '1x1';
  const start = boxOf(cue, id);
  if (from === null || to === null || how === 'appear') {
    await watch(cue, to === null ? start : boxOfBase(size, to));
    cue.stage.set({ strideMs: 0 });
    cue.happen();
    for (const box of [start, boxOf(cue, id)]) ring(cue, box, figure?.kind === 'hero' ? COLOURS.glyph : COLOURS.dark);
    return cue.wait(start || to !== null ? MS.strike : 0);
  }
  // The camera looks down the whole walk at its start, and so moves once.
  const ahead = cue.later.flatMap((event) =>
    event.type === 'moved' && event.figure === id && event.to !== null ? [boxOfBase(size, event.to)] : [],
  );
  await watch(cue, boxOfBase(size, to), ahead);
  const ms = how === 'jump' ? MS.leap : MS.step;
  if (how === 'jump') cue.stage.gesture(id, { kind: 'leap', ms: cue.ms(ms) });
  cue.stage.set({ strideMs: cue.ms(ms) });
  cue.sound('step');
  cue.happen();
  await cue.wait(ms);
}

async function declare(cue: Cue, { figure: id, plan }: EventOf<'attack'>): Promise<void> {
  const { scene } = cue.stage.now();
  const attacker = scene.figure(id);
  const area = attacker && attacker.at !== null ? forecast(scene, attacker, plan).area : [];
  cue.stage.set({ aim: { figure: id, plan, area } });
  await watch(cue, boxOfCell(plan.cell), [boxOfCell(plan.from)]);
}

/** The blow itself, shown once for an attack however many figures it strikes. */
async function strike(cue: Cue): Promise<void> {
  const { stage } = cue;
  const { aim } = stage.now();
  if (!aim) return;
  const { plan, area } = aim;
  const from = centreOf(plan.from);
  const to = middleOf((plan.target === undefined ? undefined : boxOf(cue, plan.target)) ?? boxOfCell(plan.cell));
  const thrust = (plan.type === 'melee' ? 24 : 7) / (distanceBetween(from, to) || 1);
  stage.set({ aim: undefined });
  stage.gesture(aim.figure, {
    kind: 'lunge',
    ms: cue.ms(MS.strike * 1.5),
    toward: { x: (to.x - from.x) * thrust, y: (to.y - from.y) * thrust },
  });
  if (plan.type !== 'melee' && !plan.area)
    stage.flourish({ kind: plan.type === 'magic' ? 'orb' : 'arrow', at: from, to }, cue.ms(MS.strike));
  await cue.wait(MS.strike);
  if (area.length > 1)
    for (const cell of area)
      stage.flourish({ kind: 'flash', at: boxOfCell(cell), colour: FLASHES[plan.type] }, cue.ms(420));
}

async function wound(cue: Cue, event: EventOf<'wounded' | 'healed'>): Promise<void> {
  const box = boxOf(cue, event.figure);
  const hurt = event.type === 'wounded';
  cue.happen();
  if (!box || event.amount === 0) return;
  await watch(cue, box);
  say(cue, box, `${hurt ? '−' : '+'}${event.amount}`, hurt ? COLOURS.wound : COLOURS.heal, true);
  cue.sound(hurt ? 'hit' : 'magic');
  if (hurt) cue.stage.gesture(event.figure, { kind: 'flinch', ms: cue.ms(260) });
  await cue.wait(MS.wound);
}

async function kill(cue: Cue, id: FigureId): Promise<void> {
  ring(cue, boxOf(cue, id), COLOURS.wound);
  cue.sound('death');
  cue.stage.gesture(id, { kind: 'fall', ms: cue.ms(MS.fall) });
  await cue.wait(MS.fall);
  cue.happen();
}

async function spawn(cue: Cue, ids: readonly FigureId[]): Promise<void> {
  cue.happen();
  const boxes = ids.flatMap((id) => boxOf(cue, id) ?? []);
  for (const box of boxes) ring(cue, box, COLOURS.dark);
  await watch(cue, boxes[0], boxes);
  await cue.wait(MS.arrival);
}

async function reveal(cue: Cue, index: number): Promise<void> {
  cue.happen();
  const { scene, mover } = cue.stage.now();
  const area = scene.state.map.areas[index];
  if (!area) return;
  const room = boxOfArea(area);
  const opener = (mover === undefined ? undefined : boxOf(cue, mover)) ?? room;
  cue.camera.frame(grown(boxAround([room, opener]), CELL), cue.ms(MS.area));
  await cue.wait(MS.area);
}

/** Shows one event, and resolves when the next may start. */
export async function enact(event: DungeonEvent, cue: Cue): Promise<void> {
  const { content } = cue.stage.now().scene;
  switch (event.type) {
    case 'turn':
      cue.stage.set({ mover: event.figure });
      return;
    case 'moved':
      return move(cue, event);
    case 'attack':
      return declare(cue, event);
    case 'missed':
      await strike(cue);
      say(cue, boxOfCell(event.cell), 'Miss', COLOURS.plain);
      cue.sound('miss');
      return cue.wait(MS.wound);
    case 'struck': {
      await strike(cue);
      const box = boxOf(cue, event.figure);
      if (event.wounds === 0) cue.sound('miss');
      if (event.wounds === 0) say(cue, box, 'No wounds', COLOURS.plain);
      else if (box) cue.stage.flourish({ kind: 'slash', at: middleOf(box) }, cue.ms(300));
      return;
    }
    case 'wounded':
    case 'healed':
      return wound(cue, event);
    case 'killed':
      return kill(cue, event.figure);
    case 'tokens':
      if (event.change > 0)
        say(
          cue,
          boxOf(cue, event.figure),
          cardName(content, event.effect),
          `hsl(${emblemOf(event.effect).hue} 90% 74%)`,
        );
      cue.happen();
      return;
    case 'spawned':
      return spawn(cue, event.figures);
    case 'dice':
      cue.sound('dice');
      cue.happen();
      return;
    case 'door':
      cue.sound('door');
      cue.happen();
      return cue.wait(MS.door);
    case 'revealed':
      return reveal(cue, event.area);
    case 'rolling':
      if (event.cells.length > 0) await watch(cue, boxOfCells(event.cells));
      cue.stage.set({ strideMs: cue.ms(MS.roll) });
      cue.happen();
      return cue.wait(MS.roll);
    case 'glyph':
      cue.sound('magic');
      cue.happen();
      ring(cue, boxOfCell(event.cell), COLOURS.glyph);
      return;
    case 'gained':
      if (event.card ?? (event.coins ?? 0) > 0) cue.sound('treasure');
      if (event.coins)
        say(
          cue,
          boxOf(cue, event.figure),
          `${event.coins > 0 ? '+' : '−'}${Math.abs(event.coins)} coins`,
          COLOURS.gold,
        );
      cue.happen();
      return;
    case 'used':
      say(cue, boxOf(cue, event.figure), cardName(content, event.card), COLOURS.gold);
      return;
    default:
      cue.happen();
  }
}
