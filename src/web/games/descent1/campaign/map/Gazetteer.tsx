import type { ReactElement } from 'react';
import { lieutenantText } from '../../../../../games/descent1/campaign/describe';
import { fortifiersOf } from '../../../../../games/descent1/campaign/fights/delve';
import { itemsWith } from '../../../../../games/descent1/campaign/overland/quest-items';
import {
  DANGERS,
  encounterChance,
  isStanding,
  trailDice,
} from '../../../../../games/descent1/campaign/overland/trails';
import { siegeAt } from '../../../../../games/descent1/campaign/prospects';
import {
  avatarOf,
  lieutenantOf,
  type Place,
  placeOf,
  realmOf,
  swayIn,
  type Trail,
} from '../../../../../games/descent1/campaign/realm';
import { campaignOf } from '../../../../../games/descent1/campaign/table';
import { isInGame } from '../../../../../games/descent1/rules/in-game';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { cardName } from '../../../../../games/descent1/text/names';
import { must } from '../../../../../kernel/lists';
import { capitalised, listed, percent, plural } from '../../../../../kernel/words';
import { VillainStats } from '../cards';
import { realmContent } from '../in-use';
import { PLACE_KINDS } from '../looks';
import { siegeInWords } from '../words';

const TRAIL_NAMES = { road: 'Road', river: 'River trail', secret: 'Secret trail' } as const;
const TRAIL_NEEDS = {
  road: '',
  river: 'The party needs the Magic Boat.',
  secret: 'The party needs Kerak’s Map.',
} as const;

export function Ratings({ scene, city }: { scene: Scene; city: string }): ReactElement {
  return (
    <dl className="ratings">
      {(['defense', 'alchemist', 'market', 'temple'] as const).map((rating) => (
        <div key={rating}>
          <dt>{capitalised(rating)}</dt>
          <dd>{swayIn(scene, rating, city) || '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

function CityNotes({ scene, id }: { scene: Scene; id: string }): ReactElement {
  const { cities, plotCards } = realmOf(scene);
  const { razed, temple = '' } = must(campaignOf(scene.state).cities[id], `the city ${id}`);
  if (razed)
    return (
      <p className="problem">
        Razed: its buildings are gone, and it gives the overlord conquest each week.
        {plotCards[temple] && ` The ${plotCards[temple].name} stands on its ruins.`}
      </p>
    );
  const siege = siegeAt(scene, id);
  return (
    <>
      <Ratings scene={scene} city={id} />
      <p>{cities[id]?.text}</p>
      {siege.tokens + siege.besiegers.length > 0 && <p className="problem">{siegeInWords(scene, siege)}</p>}
      <p>
        <b>Trains</b> {listed([...(cities[id]?.traits ?? [])])}.
      </p>
    </>
  );
}

function DungeonNotes({ scene, place: { id, opensAt } }: { scene: Scene; place: Place }): ReactElement {
  const { visited, explored, rumor } = campaignOf(scene.state);
  if (explored.includes(id)) return <p>Explored. It cannot be entered again.</p>;
  const fortifiers = fortifiersOf(scene, id).map((who) => lieutenantOf(scene, who).name);
  return (
    <>
      <p>{visited.includes(id) ? 'Visited, and not yet explored.' : 'The party gains 1 conquest for reaching it.'}</p>
      {opensAt && (
        <p>Four levels. It opens at the {capitalised(opensAt)} level, to a party that is behind in conquest.</p>
      )}
      {rumor?.at === id && (
        <p>
          <b>Rumor: {rumor.name}.</b> {rumor.reward}
        </p>
      )}
      {fortifiers.length > 0 && <p className="problem">{listed(fortifiers)} would fortify it.</p>}
    </>
  );
}

function ItemNotes({ scene, holder }: { scene: Scene; holder: string }): ReactElement | null {
  const names = itemsWith(scene, holder).map((id) => realmOf(scene).questItems[id]?.name ?? id);
  if (names.length === 0) return null;
  return (
    <p>
      <b>{isStanding(scene, holder) ? 'In the vault' : 'Quest item'}:</b> {listed(names)}.
    </p>
  );
}

export function PlaceNotes({ scene, id }: { scene: Scene; id: string }): ReactElement {
  const place = placeOf(scene, id);
  const { kind, name } = place;
  const skills = (place.skills ?? []).filter((skill) => isInGame(scene, skill));
  return (
    <>
      <h3>
        {name} <small>{PLACE_KINDS[kind]}</small>
      </h3>
      {kind === 'city' && <CityNotes scene={scene} id={id} />}
      {(kind === 'dungeon' || kind === 'legendary') && <DungeonNotes scene={scene} place={place} />}
      {kind === 'master' && <p>Trains every trait, and gives more wounds or fatigue once at each campaign level.</p>}
      {kind === 'keep' && <p>{avatarOf(scene).name} waits here for the Final Battle. Lieutenants set out from it.</p>}
      {skills.length > 0 && !campaignOf(scene.state).cities[id]?.razed && (
        <p>
          <b>Teaches</b> {listed(skills.map((skill) => cardName(scene.content, skill)))}.
        </p>
      )}
      <ItemNotes scene={scene} holder={id} />
    </>
  );
}

export function TrailNotes({ scene, trail }: { scene: Scene; trail: Trail }): ReactElement {
  const { kind, shield, ends } = trail;
  return (
    <>
      <h3>
        {TRAIL_NAMES[kind]} <small>{shield} shield</small>
      </h3>
      <p>
        Between {listed(ends.map((id) => placeOf(scene, id).name))}. {TRAIL_NEEDS[kind]}
      </p>
      <p>
        <b>{percent(encounterChance(scene, trail))}</b> chance of an encounter: any {DANGERS[shield].face} on{' '}
        {plural(trailDice(scene, trail), 'power die', 'power dice')}.
      </p>
    </>
  );
}

export function PawnNotes({ scene, who }: { scene: Scene; who: string }): ReactElement {
  const lieutenant = realmOf(scene).lieutenants[who];
  return (
    <>
      <h3>{lieutenant?.name ?? 'The party'}</h3>
      {lieutenant && <VillainStats id={who} />}
      <p>
        {lieutenant
          ? lieutenantText(realmContent, lieutenant)
          : `${listed(scene.state.heroes.map((hero) => scene.nameOf(hero))) || 'Nobody yet'}.`}
      </p>
      <ItemNotes scene={scene} holder={who} />
    </>
  );
}
