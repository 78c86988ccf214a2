import { expect, test } from 'vitest';
import { contentFor } from '../../../../games/descent2/content';
import { nerekhallQuestInfos } from '../../../../games/descent2/info';
import { Position } from '../../../../games/descent2/rules/scene';
import { secondEdition } from '../../../../games/descent2/scenario';
import { randomAnswer } from '../../../../kernel/decision';
import { Engine } from '../../../../kernel/engine';
import { unique } from '../../../../kernel/lists';
import { Random } from '../../../../kernel/random';
import { middleOf, overlap } from '../../../board/geometry';
import { aimedIn, isAimed, optionsOf, STRAINING, WALKING } from '../play/choices';
import { baseOf, meaningOf, spotsOf } from './spots';

const PARTIES = [
  ['orkell/skirmisher', 'ravaella/conjurer', 'rendiel/bard', 'tinashi/shadow-walker'],
  ['grisban/berserker', 'leoric/necromancer', 'avric/disciple', 'jain/wildlander'],
  ['syndrael/knight', 'tarha/runemaster', 'ashrian/spiritspeaker', 'tomble/thief'],
];
const DECISIONS = 160;

const modeFor = ({ key, action }) =>
  action.type === 'go' ? (key.startsWith('go:') ? WALKING : STRAINING) : action.deed;

/** The aimed options that no click on the board would take. */
function outOfReach(game, options) {
  return unique(options.map(modeFor)).flatMap((mode) => {
    const spots = spotsOf(game, aimedIn(options, mode));
    const takes = (spot, point, option) => spot && meaningOf(game, undefined, spot, point, false).includes(option);
    return options.filter((option) => {
      if (modeFor(option) !== mode) return false;
      const base = baseOf(option);
      if (!base) return !spots.some((spot) => takes(spot, middleOf(spot.box), option));
      const point = middleOf(base);
      return !takes(
        spots.findLast(({ box }) => overlap(box, { ...point, width: 1, height: 1 })),
        point,
        option,
      );
    });
  });
}

test.each(PARTIES.map((party, seed) => [party, seed]))('every aimed option of %j can be clicked', (party, seed) => {
  const { rules, files } = secondEdition(nerekhallQuestInfos[seed * 6]);
  const heroes = Object.fromEntries(party.map((pair, place) => [`hero${place + 1}`, pair]));
  const engine = Engine.start(rules, { heroes: 4, level: 'expert', ...heroes }, seed);
  const random = Random.seeded(seed);
  let tried = 0;
  for (let count = 0; count < DECISIONS && engine.open[0]; count++) {
    const [decision] = engine.open;
    const options = decision.kind === 'one' ? optionsOf(decision) : [];
    const aimed = options.filter(isAimed);
    if (aimed.length > 0) expect(outOfReach(new Position(contentFor(files), engine.state), aimed)).toEqual([]);
    tried += aimed.length;
    // Moves outnumber all else, so the kind of option is drawn first.
    const kind = options.length > 0 && random.pick(unique(options.map(({ action }) => action.type)));
    const drawn = kind
      ? random.pick(options.filter(({ action }) => action.type === kind)).key
      : randomAnswer(decision, random);
    engine.answer(decision.seat, ['shop', 'train'].includes(decision.topic) ? decision.suggested : drawn);
  }
  expect(tried).toBeGreaterThan(1000);
});
