import type { ReactElement, ReactNode } from 'react';
import { CATEGORY_NAMES } from '../../../../../games/descent1/campaign/overland/purchases';
import { isStanding } from '../../../../../games/descent1/campaign/overland/trails';
import { weeklyConquest } from '../../../../../games/descent1/campaign/overland/week';
import { darkProspects, nextStage, sieges } from '../../../../../games/descent1/campaign/prospects';
import { lieutenantOf, placeOf, realmOf } from '../../../../../games/descent1/campaign/realm';
import { campaignOf, scoreOf, TAMALIR, tallyOf, thresholdOf, xpOf } from '../../../../../games/descent1/campaign/table';
import { CATEGORIES, GRADES, TIERS } from '../../../../../games/descent1/model/keywords';
import { OVERLORD, TREACHERY } from '../../../../../games/descent1/model/overlord';
import { overlordOf } from '../../../../../games/descent1/overlord/table';
import { must } from '../../../../../kernel/lists';
import { capitalised, plural } from '../../../../../kernel/words';
import { Icon } from '../../../../art/Icon';
import { TraitDice } from '../../cards/TraitDice';
import { usePlay } from '../../play/context';
import { DarkCardNames } from '../cards';
import { CATEGORY_ICONS } from '../looks';
import { holderInWords, siegeInWords } from '../words';

function Fact({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Progress(): ReactElement {
  const { scene } = usePlay();
  const campaign = campaignOf(scene.state);
  const { heroes, overlord } = campaign.final ?? scoreOf(scene.state);
  const [next, end] = [nextStage(scene), thresholdOf(campaign, TIERS.length)];
  return (
    <section className="progress">
      <p>
        <b>
          Week {campaign.week}, {capitalised(campaign.level)} level.
        </b>{' '}
        The heroes have {heroes} conquest and the overlord {overlord}.{' '}
        {!next
          ? 'The Final Battle has begun.'
          : next.left > 0
            ? `${next.left} more between them brings ${next.name}.`
            : `Next week brings ${next.name}.`}
      </p>
      <div className="progress-track" aria-hidden>
        <i data-side="heroes" style={{ width: `${(100 * heroes) / end}%` }} />
        <i data-side="overlord" style={{ width: `${(100 * overlord) / end}%` }} />
        <ol>
          {TIERS.map((tier, stage) => (
            <li key={tier}>{`${capitalised(tier)}, to ${thresholdOf(campaign, stage + 1)}`}</li>
          ))}
        </ol>
      </div>
    </section>
  );
}

function Dangers(): ReactElement {
  const { scene } = usePlay();
  const steps = darkProspects(scene).filter(({ does }) => does === 'plot-card');
  const step = steps.find(({ waitsFor }) => !waitsFor) ?? steps[0];
  const [under, xp] = [sieges(scene), xpOf(scene.state, OVERLORD)];
  return (
    <section className="dangers" aria-label="About to fall">
      <h3>About to fall</h3>
      <dl className="facts">
        {under.length === 0 && <Fact name="Sieges">No city is threatened.</Fact>}
        {under.map((siege) => (
          <Fact key={siege.city} name={placeOf(scene, siege.city).name}>
            {siegeInWords(scene, siege)}{' '}
            {siege.city === TAMALIR && <b className="problem">If it falls, the overlord wins.</b>}
          </Fact>
        ))}
        {step && (
          <Fact name="The plot’s next step">
            <DarkCardNames cards={[must(realmOf(scene).plotCards[step.card], step.card)]} />, for {step.xp} XP.{' '}
            {step.waitsFor ?? (step.xp > xp ? `The overlord lacks ${step.xp - xp}.` : 'The overlord can afford it.')}
          </Fact>
        )}
        <Fact name="Time">The overlord gains {weeklyConquest(scene)} conquest each week.</Fact>
      </dl>
    </section>
  );
}

function HeroesSide(): ReactElement {
  const { scene } = usePlay();
  const { party, partyUpgrades, rumor, explored, enslaved } = campaignOf(scene.state);
  const upgrades = partyUpgrades.flatMap((id) => realmOf(scene).partyUpgrades[id] ?? []);
  return (
    <section aria-label="The heroes">
      <h3>The heroes</h3>
      <dl className="facts">
        <Fact name="Party">
          At {placeOf(scene, party).name}, with {tallyOf(scene.state).treasury} coins.{' '}
          {plural(explored.length, 'dungeon')} explored.
        </Fact>
        {scene.state.heroes.map((hero) => (
          <Fact key={hero.id} name={scene.nameOf(hero)}>
            <span className="row">
              <b>{xpOf(scene.state, hero.id)} XP</b>
              <TraitDice scene={scene} hero={hero} />
              {enslaved.includes(hero.id) && <b className="problem">Enslaved</b>}
            </span>
          </Fact>
        ))}
        <Fact name="Upgrades">{upgrades.length > 0 ? <DarkCardNames cards={upgrades} /> : 'None.'}</Fact>
        <Fact name="Rumor">
          {rumor ? `${rumor.name}, at ${placeOf(scene, rumor.at).name}. ${rumor.reward}` : 'None.'}
        </Fact>
      </dl>
    </section>
  );
}

function OverlordSide(): ReactElement {
  const { scene } = usePlay();
  const realm = realmOf(scene);
  const { avatar, plot, grades, upgrades, lieutenants, graveyard, items, cities } = campaignOf(scene.state);
  const { treachery } = overlordOf(scene.state);
  const [sheet, held] = [realm.avatars[avatar ?? ''], upgrades.flatMap((id) => realm.upgrades[id] ?? [])];
  const sentences = (parts: readonly string[]): string => parts.map((part) => `${part}.`).join(' ') || 'None.';
  return (
    <section aria-label="The overlord">
      <h3>The overlord</h3>
      <dl className="facts">
        <Fact name="Avatar">
          {sheet ? <DarkCardNames cards={[sheet]} /> : 'Not yet chosen'}, with <b>{xpOf(scene.state, OVERLORD)} XP</b>.
        </Fact>
        <Fact name="Plot">
          {realm.plots[plot ?? '']?.name ?? 'Not yet chosen'}:{' '}
          <DarkCardNames cards={upgrades.flatMap((id) => realm.plotCards[id] ?? [])} />
        </Fact>
        <Fact name="Monsters">
          <span className="chips">
            {CATEGORIES.map((category) => (
              <span key={category} className="chip" data-grade={GRADES[grades[category]]}>
                <Icon name={CATEGORY_ICONS[category]} />
                {`${capitalised(GRADES[grades[category]] ?? '')} ${CATEGORY_NAMES[category]}`}
              </span>
            ))}
          </span>
        </Fact>
        <Fact name="Treachery">{TREACHERY.map((colour) => `${treachery[colour]} ${colour}`).join(', ')}.</Fact>
        <Fact name="Upgrades">{held.length > 0 ? <DarkCardNames cards={held} /> : 'None.'}</Fact>
        <Fact name="Lieutenants">
          {sentences([
            ...Object.entries(lieutenants).map(
              ([id, at]) => `${lieutenantOf(scene, id).name} is at ${placeOf(scene, at).name}`,
            ),
            ...graveyard.map((id) => `${lieutenantOf(scene, id).name} is dead`),
          ])}
        </Fact>
        <Fact name="Razed">
          {sentences(
            Object.keys(cities)
              .filter((id) => !isStanding(scene, id))
              .map((id) => placeOf(scene, id).name),
          )}
        </Fact>
        <Fact name="Quest items">
          {sentences(
            Object.entries(items).map(
              ([id, holder]) => `The ${realm.questItems[id]?.name ?? id} is ${holderInWords(scene, holder)}`,
            ),
          )}
        </Fact>
      </dl>
    </section>
  );
}

export function Standing(): ReactElement {
  return (
    <div className="standing">
      <Progress />
      <Dangers />
      <HeroesSide />
      <OverlordSide />
    </div>
  );
}
