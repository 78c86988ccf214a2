import { describe, expect, it } from 'vitest';
import { botAnswer, foe, wild, wizardWith } from '../../testing/casting';
import { spells } from '.';

const E = foe('thug', [17, 10]);
const archer = foe('archer', [22, 10]);
const rival = foe('wizard', [22, 10], { spells: ['elemental-bolt', 'curse'] });
const carrier = { at: [11, 10], laden: true };
const soldier = { A: { is: 'knight', at: [11, 10] }, E };
const wall = { kind: 'wall', box: [12, 4, 0.5, 9], height: 4 };

/** For each spell, a position that calls for it: the figures, and any terrain and treasure. */
const OCCASIONS = {
  crumble: [{ E }, { pieces: [{ kind: 'building', box: [16.4, 8, 4, 4], height: 6 }] }],
  decay: [{ archer }],
  'fast-act': [{ A: carrier, E }],
  'fleet-feet': [{ A: carrier }],
  petrify: [{ E }],
  slow: [{ E }],
  'time-store': [{ E }, { pieces: [wall] }],
  'time-walk': [{ W: { at: [18, 18], laden: true } }],
  'call-storm': [{ archer }],
  'destructive-sphere': [{ E: foe('thug', [13, 10]) }],
  'elemental-ball': [{ E }],
  'elemental-bolt': [{ E }],
  'elemental-hammer': [soldier],
  'elemental-shield': [{ E }],
  'scatter-shot': [{ E }],
  wall: [{ A: carrier, archer }],
  'control-construct': [{ C: foe('large-construct', [17, 10]) }],
  'enchant-armour': [soldier],
  'enchant-weapon': [soldier],
  grenade: [{ E }],
  strength: [soldier],
  telekinesis: [{ E }, { treasures: [[20, 12]] }],
  beauty: [{ archer }],
  glow: [{ E }],
  invisibility: [{ A: carrier, archer }],
  'monstrous-form': [{ E }],
  teleport: [{ W: { at: [18, 18], laden: true } }],
  transpose: [{ A: carrier, B: { at: [11, 2] } }],
  'bone-dart': [{ E }],
  'bones-of-the-earth': [{ E }],
  'control-undead': [{ Z: wild('ghoul', [17, 10]) }],
  'raise-zombie': [{}],
  'reveal-death': [{ E }],
  'spell-eater': [{ E: { ...E, marks: [{ id: 'mind-control', ref: 'red', roll: 12 }] } }],
  'steal-health': [{ E }],
  'strike-dead': [{ E }],
  'draining-word': [{ rival }],
  'explosive-rune': [{ E }],
  'furious-quill': [{ E }],
  'power-word': [{ P: { is: 'apprentice', spells: ['elemental-bolt'] } }],
  push: [{ E }, { treasures: [[15, 10.5]] }],
  awareness: [{}],
  'combat-awareness': [soldier],
  'forget-spell': [{ rival }],
  'mind-control': [{ E }],
  'reveal-invisible': [{ E: { ...E, marks: ['invisibility'] } }],
  'will-power': [{ rival }],
  'wizard-eye': [{ E }, { pieces: [wall, { kind: 'pillar', box: [13, 19, 2, 2], height: 4 }] }],
  'bind-demon': [{ D: wild('imp', [17, 10]) }],
  imp: [{ archer }],
  leap: [{ A: carrier }],
  'plague-of-insects': [{ E }],
  'planar-tear': [{ E }],
  'plane-walk': [{ W: { health: 7 }, E, archer }],
  possess: [soldier],
  'summon-demon': [{}],
  banish: [{ D: wild('imp', [17, 10]) }],
  'blinding-light': [{ E }],
  'circle-of-protection': [{ D: wild('imp', [17, 10]) }],
  dispel: [{ A: { marks: [{ id: 'curse', roll: 12 }] } }],
  heal: [{ W: { health: 8 } }],
  shield: [soldier],
  'control-animal': [{ B: wild('bear', [17, 10]) }],
  curse: [{ E }],
  fog: [{ A: carrier, archer }],
  mud: [{ E: { ...archer, laden: true } }],
  'poison-dart': [{ E }],
};

/** The standard bot's answers in one activation of a wizard who casts one spell on a 6. */
function answers(spell, figures, options) {
  const arrange = (_, battle) => void (battle.figure('W').spells[spell] = 6);
  const play = wizardWith(spell, figures, { ...options, arrange }).activate('W');
  const first = botAnswer(play);
  return first.startsWith('cast') || first === 'end' ? first : `${first} ${botAnswer(play.answer(first))}`;
}

describe('the standard bot', () => {
  const onTheTable = spells.filter(({ category }) => category !== 'out-of-game').map(({ id }) => id);

  it.each(onTheTable)('casts %s when the position calls for it', (spell) => {
    expect(answers(spell, ...OCCASIONS[spell])).toContain(`cast:${spell}`);
  });

  it.each([
    ['grenade', { E, A: { at: [17, 11] }, B: { at: [17, 9] } }],
    ['destructive-sphere', { A: {} }],
    ['call-storm', { A: { is: 'archer' } }],
    ['steal-health', { W: { health: 8 }, A: {} }],
    ['dispel', { A: { marks: [{ id: 'strength', roll: 12 }] } }],
    ['banish', { A: { is: 'imp' } }],
    ['poison-dart', { Z: foe('zombie', [17, 10]) }],
    ['bone-dart', { Z: foe('wraith', [17, 10]) }],
    ['wall', { E }],
    ['teleport', {}],
  ])('does not cast %s where it would do no good', (spell, figures) => {
    expect(answers(spell, figures)).not.toContain('cast');
  });
});
