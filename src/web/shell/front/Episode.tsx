import type { ReactElement } from 'react';
import { capitalised } from '../../../kernel/words';
import type { ScenarioListing } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { useGameLoader } from '../game-module';
import { linkTo } from '../route';
import { Emblem, Facts } from './Billed';
import { useStart } from './use-start';
import { gameFor, useWishes } from './wishes';

interface EpisodeProps {
  scenario: ScenarioListing;
  /** Its sides differ, so the click picks one. */
  eitherSide: boolean;
  /** A series of one already has its title above it. */
  titled: boolean;
}

export function Episode({ scenario, eitherSide, titled }: EpisodeProps): ReactElement {
  const [start, starting] = useStart();
  const load = useGameLoader(scenario.game);
  const wishes = useWishes();
  const { company, players } = wishes;
  const { id, title, blurb, billing, sides } = scenario;
  const game = gameFor(scenario, wishes);
  const isSolo = billing?.players === 1;
  const startAs = (side: string): void =>
    start(load().then(({ seating }) => ({ ...game, holders: seating(scenario, side) })));

  const sideButton = (side: string, index: number): ReactElement => (
    <Button
      key={side}
      tone={index === 0 ? 'primary' : 'plain'}
      aria-label={`Play the ${side}`}
      tip={`Start now as the ${side}, against a bot.`}
      onClick={() => startAs(side)}
    >
      {capitalised(side)}
    </Button>
  );
  const againstBots = eitherSide ? (
    sides.map(sideButton)
  ) : (
    <Button tone="primary" tip="Start now, with bots for any rivals." onClick={() => startAs(sides[0] ?? '')}>
      Play
    </Button>
  );
  // With every seat needed, nobody is left for a bot to play.
  const canTeamUp = eitherSide && players < (billing?.players ?? 0);
  const aroundOneScreen = (
    <>
      {canTeamUp && sides.slice(0, 1).map(sideButton)}
      <Button
        tone={canTeamUp ? 'plain' : 'primary'}
        tip="Start now, with people in every seat, taking turns at this screen."
        onClick={() => start(game)}
      >
        {eitherSide ? 'Both sides' : 'Play'}
      </Button>
    </>
  );
  return (
    <li className="panel episode" aria-label={title} aria-busy={starting}>
      <Emblem billing={billing} />
      <div>
        {titled && <h3>{title}</h3>}
        <p>{blurb}</p>
        <Facts billing={billing} />
      </div>
      <div className="row">
        {company === 'together' ? aroundOneScreen : company !== 'online' && againstBots}
        {company === 'online' && (
          <Button tone="primary" onClick={() => start({ ...game, gather: true })}>
            With friends
          </Button>
        )}
        {!company && !isSolo && (
          <Button tone="quiet" size="small" onClick={() => start({ ...game, gather: true })}>
            With friends
          </Button>
        )}
        <a className="button quiet small" href={linkTo({ page: 'setup', scenario: id })}>
          Set up…
        </a>
      </div>
    </li>
  );
}
