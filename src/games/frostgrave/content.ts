import { describeFault } from '../../script/fault';
import { BadRequest } from '../scenario';
import { campaignEffects } from './campaign/effects';
import { campaignPhases } from './campaign/phases';
import { byId, cards } from './cards';
import type { BattleCard, Content, EffectCard, SpellCard, TableCard } from './model/cards';
import { runActivation } from './rules/activation';
import { layTable, verdict } from './rules/battle-phase';
import { runCreatures } from './rules/creatures';
import { chooseEdges, deploy, placeTreasure } from './rules/set-up';
import { runGroup, runSquad } from './rules/squads';
import { runTurn, runTurnEnd } from './rules/turn';
import { aloneInTheCrypt, cryptEffects, cryptPhases } from './scenarios/crypt';
import { chamberEffects } from './scenarios/crypt-chambers';
import { gasEffects, greenShadows } from './scenarios/green-shadows';
import { cageEffects, cagePhases, howlingCages } from './scenarios/howling-cages';
import { phantasmicSpheres, sphereEffects, spherePhases } from './scenarios/phantasmic-spheres';
import { skirmish } from './scenarios/skirmish';
import { readTable } from './tables/file';

const battles = [skirmish, aloneInTheCrypt, greenShadows, phantasmicSpheres, howlingCages];

const lawOf = ({ id, name, origin, text, law }: BattleCard): EffectCard => ({
  id,
  name,
  origin,
  text,
  kind: 'law',
  ...law,
});

const lastingOf = ({ id, name, origin, text, lasting }: SpellCard): EffectCard[] =>
  lasting ? [{ id, name, origin, text, kind: 'spell', ...lasting }] : [];

/** Everything but the tables, which a game keeps its own copy of. */
export const content: Content = {
  ...cards,
  effects: {
    ...cards.effects,
    ...byId(Object.values(cards.spells).flatMap(lastingOf), campaignEffects, battles.map(lawOf)),
    ...byId(cryptEffects, chamberEffects, gasEffects, sphereEffects, cageEffects),
  },
  battles: byId(battles),
  tables: {},
  phases: {
    battle: layTable,
    edges: chooseEdges,
    'place-treasure': placeTreasure,
    deploy,
    turn: runTurn,
    squad: runSquad,
    group: runGroup,
    activation: runActivation,
    creatures: runCreatures,
    'turn-end': runTurnEnd,
    verdict,
    ...cryptPhases,
    ...spherePhases,
    ...cagePhases,
    ...campaignPhases,
  },
};

export function contentFor(files: Readonly<Record<string, string>>, base = content): Content {
  const tables = Object.entries(files).map(([name, text]): TableCard => {
    const { table, faults } = readTable(text);
    if (!table) throw new BadRequest(faults.map((fault) => describeFault(name, fault)).join('\n'));
    return table;
  });
  return { ...base, tables: byId(tables) };
}
