import '../../town/town.css';
import { useHasAllies } from '../../../../shell/company/use-company';
import './city.css';
import type { ReactElement } from 'react';
import { placeOf, realmOf } from '../../../../../games/descent1/campaign/realm';
import { campaignOf } from '../../../../../games/descent1/campaign/table';
import {
  BUILDING_NAMES,
  type Building,
  type Stay,
  type Town,
} from '../../../../../games/descent1/campaign/town/town-phase';
import type { Hero } from '../../../../../games/descent1/model/state';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { Icon } from '../../../../art/Icon';
import { useSession } from '../../../../shell/session/context';
import type { Session } from '../../../../shell/session/session';
import { Button } from '../../../../ui/Button';
import { CardChoices } from '../../bar/CardChoices';
import { ChoiceButton } from '../../bar/ChoiceButton';
import { Portrait } from '../../cards/Portrait';
import { usePlay } from '../../play/context';
import { HeroSheet } from '../../sheet/HeroSheet';
import { Wares } from '../../town/Wares';
import { Offer } from '../cards';
import { deedsAmong } from '../deeds';
import { ChoiceButtons, Hall } from '../Hall';
import { BUILDING_ICONS, PLACE_ICONS } from '../looks';
import { priceInWords } from '../words';
import { RumorCard, RumorsAtOdds } from './rumors';
import { Street } from './Street';
import { Training } from './Training';

const NOTES: Readonly<Partial<Record<Town['mode'], string>>> = {
  start: 'Anyone left empty-handed gets the suggested kit.',
  restock: 'One building, and then the turn is over.',
  pedlar: 'Potions, at half the price.',
};

/** Each answer closes every open decision, so the next one is looked up afresh. */
async function answerInTown(session: Session, seat: string, key: string): Promise<void> {
  const decision = session.openDecisions.find((open) => open.seat === seat && open.topic === 'town');
  if (decision?.kind === 'one' && decision.options.some((option) => option.key === key))
    await session.answer(decision, key);
}

async function finishEveryone(session: Session, scene: Scene, town: Town): Promise<void> {
  for (const hero of scene.state.heroes.filter(({ id }) => town.stays[id]?.done === false)) {
    const hasShopped = [...hero.equipped, ...hero.pack].some((id) => scene.item(id).cost);
    if (town.mode === 'start' && !hasShopped) await answerInTown(session, hero.id, 'kit');
    await answerInTown(session, hero.id, 'end');
  }
}

function Guest({ hero, stay }: { hero: Hero; stay: Stay }): ReactElement {
  const { scene, decision, decisions, pickSeat } = usePlay();
  const doing = stay.done ? 'Done' : stay.building ? BUILDING_NAMES[stay.building] : 'In the street';
  return (
    <Button
      className="shopper"
      aria-pressed={hero.id === decision?.seat}
      barred={
        decisions.some(({ seat }) => seat === hero.id)
          ? undefined
          : `${scene.nameOf(hero)} has nothing for you to decide now.`
      }
      onClick={() => pickSeat(hero.id)}
    >
      <Portrait card={hero.card} size={32} />
      <span className="two-lines">
        {scene.nameOf(hero)}
        <small>{doing}</small>
      </span>
    </Button>
  );
}

function Services({ building }: { building: Building }): ReactElement {
  const { scene, options } = usePlay();
  const { rumor } = campaignOf(scene.state);
  return (
    <div className="service">
      <span className="facade" data-building={building}>
        <Icon name={BUILDING_ICONS[building]} />
      </span>
      {deedsAmong(options, 'heal', 'rumor').map((deed) => (
        <Offer key={deed.key} option={deed}>{`${deed.label}, for ${priceInWords(deed.action)}`}</Offer>
      ))}
      {building === 'tavern' && rumor && <RumorCard rumor={rumor} />}
    </div>
  );
}

function Indoors({ hero, building }: { hero: Hero; building: Building }): ReactElement {
  const { options } = usePlay();
  if (building === 'temple' || building === 'tavern') return <Services building={building} />;
  if (building === 'training-ground' || building === 'master') return <Training hero={hero} />;
  const lessons =
    deedsAmong(options, 'skill').length > 0 ? [{ name: 'Training', content: <Training hero={hero} /> }] : [];
  return <Wares hero={hero} more={lessons} />;
}

function titleOf(scene: Scene, { mode, place }: Town): string {
  const { name } = placeOf(scene, place);
  return {
    visit: name,
    train: `A week in ${name}`,
    restock: `Restocking in ${name}`,
    start: 'Outfit the party',
    pedlar: 'A pedlar',
  }[mode];
}

/** A city, a secret master, the first outfitting or a pedlar: a hero's cards on one side, what is on offer on the other. */
export function TownScreen({ town, hero }: { town: Town; hero: Hero }): ReactElement {
  const session = useSession();
  const { scene, decision, options, layout, busy } = usePlay();
  const hasAllies = useHasAllies();
  const building = town.stays[hero.id]?.building;
  const isAsked = decision?.topic !== 'town';
  const guests = scene.state.heroes.flatMap((guest) => {
    const stay = town.stays[guest.id];
    return stay ? <Guest key={guest.id} hero={guest} stay={stay} /> : [];
  });
  const buttons = (
    <>
      <ChoiceButtons options={options.filter(({ key }) => key === 'kit')} />
      {layout.closing.map((option) => (
        <ChoiceButton key={option.key} option={option} tone={guests.length > 1 ? 'plain' : 'primary'}>
          {scene.nameOf(hero)} is done
        </ChoiceButton>
      ))}
      {guests.length > 1 && (
        <Button tone="primary" onClick={() => busy || void finishEveryone(session, scene, town)}>
          {hasAllies ? 'My heroes are done' : 'Everyone is done'}
        </Button>
      )}
    </>
  );
  return (
    <Hall
      className="market city-screen"
      title={titleOf(scene, town)}
      icon={town.mode === 'pedlar' ? 'round-potion' : PLACE_ICONS[placeOf(scene, town.place).kind]}
      header={guests}
      note={NOTES[town.mode] ?? realmOf(scene).cities[town.place]?.text}
      buttons={!isAsked && buttons}
    >
      <section className="panel" aria-label={scene.nameOf(hero)}>
        <h2>{scene.nameOf(hero)}</h2>
        <HeroSheet hero={hero} />
      </section>
      <section className="panel" aria-label={building ? BUILDING_NAMES[building] : 'The street'}>
        <p className="prompt-sentence">{decision?.prompt}</p>
        <CardChoices />
        {isAsked && (
          <div className="row">
            {decision?.topic === 'keep-rumor' && <RumorsAtOdds />}
            <ChoiceButtons options={[...layout.buttons, ...layout.board, ...layout.closing]} />
          </div>
        )}
        <div hidden={isAsked}>{building ? <Indoors hero={hero} building={building} /> : <Street town={town} />}</div>
      </section>
    </Hall>
  );
}
