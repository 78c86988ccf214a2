import type { ReactElement } from 'react';
import { nextStage } from '../../../../games/descent1/campaign/prospects';
import { avatarOf, plotOfCampaign } from '../../../../games/descent1/campaign/realm';
import { campaignOf, scoreOf, tallyOf, xpOf } from '../../../../games/descent1/campaign/table';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import { overlordOf } from '../../../../games/descent1/overlord/table';
import { capitalised } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Gauge } from '../../../shell/table/Gauge';
import { HudControls } from '../../../shell/table/HudControls';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Portrait } from '../cards/Portrait';
import { usePlay } from '../play/context';
import { Goal, OverlordGauges, WEIGHTY } from '../play/Hud';

function Heading(): ReactElement {
  const { scene } = usePlay();
  const { week, level, final } = campaignOf(scene.state);
  const next = nextStage(scene);
  return (
    <h1>
      <Icon name="treasure-map" size={24} />
      <span>
        <b>{week === 0 ? 'Before the first week' : `Week ${week}`}</b> ·{' '}
        {final ? 'The Final Battle' : capitalised(level)}
        {next && (
          <small className="faint">
            {next.left > 0 ? `${next.left} conquest to ${next.name}` : `${next.name} next week`}
          </small>
        )}
      </span>
    </h1>
  );
}

function AvatarGauge(): ReactElement | null {
  const { scene } = usePlay();
  if (!campaignOf(scene.state).plot) return null;
  const [avatar, plot] = [avatarOf(scene), plotOfCampaign(scene)];
  return (
    <Gauge
      name="Dark XP"
      tip={`What the overlord has to spend, on one upgrade a week. ${avatar.name} plots ${plot.name}. ${plot.text ?? ''}`}
      picture={<Portrait card={avatar.id} size={32} rank="master" />}
    >
      {xpOf(scene.state, OVERLORD)}
    </Gauge>
  );
}

/** The strip along the top of every screen of a campaign. */
export function CampaignHud(): ReactElement {
  const { scene, show } = usePlay();
  const { state } = scene;
  const { fight, final } = campaignOf(state);
  const { heroes, overlord } = scoreOf(state);
  const meaning = final ? 'since the Final Battle began' : 'so far. Each point also gives XP';
  return (
    <header className={classes('hud', fight !== null && 'crowded')}>
      <Button icon="hamburger-menu" aria-label="Menu" tip="Menu" onClick={() => show({ type: 'menu' })} />
      {fight ? <Goal /> : <Heading />}
      <Gauge name="Heroes" tip={`The party’s conquest ${meaning}.`} picture={<Icon name="crown" size={24} />}>
        {heroes}
      </Gauge>
      <Gauge
        name="Overlord"
        tip={`The overlord’s conquest ${meaning}.`}
        picture={<Icon name="crowned-skull" size={24} className="perilous" />}
      >
        {overlord}
      </Gauge>
      <Gauge name="Treasury" tip="The coins that the whole party shares." picture={<Icon name="two-coins" size={24} />}>
        {tallyOf(state).treasury}
      </Gauge>
      {fight ? <OverlordGauges overlord={overlordOf(state)} /> : <AvatarGauge />}
      <Button
        className="gauge-button"
        icon="scroll-quill"
        aria-label="Campaign sheet"
        tip="Where things stand, what comes next, and the chronicle."
        onClick={() => show({ type: 'campaign' })}
      >
        {!fight && 'Campaign'}
      </Button>
      <HudControls weighty={WEIGHTY} />
    </header>
  );
}
