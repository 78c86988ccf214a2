import './between/between.css';
import { type ReactElement } from 'react';
import { SPENDING } from '../../../../games/frostgrave/campaign/aftermath/spending';
import { dealingsFor } from '../../../../games/frostgrave/campaign/dealings';
import { leagueOf, NEXT_GAME } from '../../../../games/frostgrave/campaign/league';
import type { View } from '../../../../games/frostgrave/model/state';
import { must } from '../../../../kernel/lists';
import { useAwaitedPeople } from '../../../shell/company/use-company';
import { ShelfLinks } from '../../../shell/library/ShelfLinks';
import { linkTo } from '../../../shell/route';
import { useBusy, useSession, useSessionState } from '../../../shell/session/context';
import { UndoButton } from '../../../shell/table/Controls';
import { ReferenceButton } from '../../../shell/table/Menu';
import { Button } from '../../../ui/Button';
import { SCHOOL_ICONS } from '../cards';
import { content } from '../in-use';
import { usePlay } from '../play/context';
import { Badge } from './Badge';
import { type Asked, answer } from './between/asking';
import { Question } from './between/Question';
import { Report } from './between/Report';
import { SpendingButtons } from './between/SpendingButtons';
import { Standings } from './between/Standings';
import { Tidings } from './between/Tidings';
import { aftermathOf, prepareOf } from './moment';
import { Screen } from './Screen';
import type { Desk } from './workshop/desk';
import { Purse } from './workshop/Purse';
import { Workshop } from './workshop/Workshop';

export { isBetweenGames } from './moment';

interface Moment {
  view: View;
  /** The person's, if there is one. */
  decision: Asked | undefined;
  onAnswer: (key: string) => void;
}

function Tools(): ReactElement {
  const { show } = usePlay();
  const awaited = useAwaitedPeople();
  const isAsked = useSessionState(({ settled }) => Boolean(settled?.decisions.length));
  return (
    <>
      <Button icon="hamburger-menu" onClick={() => show({ type: 'menu' })}>
        Menu
      </Button>
      <a className="button quiet" href={linkTo({ page: 'front' })} title="The game is saved.">
        ‹ Leave
      </a>
      <UndoButton />
      <ReferenceButton />
      <span className="spacer" />
      {!isAsked && awaited && <p className="faint">{awaited}</p>}
    </>
  );
}

function BandHeader({ view, seat, line }: { view: View; seat: string; line: string | undefined }): ReactElement {
  const band = must(view.bands[seat], 'a warband');
  return (
    <>
      <Badge icon={SCHOOL_ICONS[band.school]} hue={band.school} size={44} />
      <div className="camp-title">
        <h1>{band.name}</h1>
        <p className="faint">{line}</p>
      </div>
      <Purse band={band} />
    </>
  );
}

function Before({ view, decision, onAnswer, seat }: Moment & { seat: string }): ReactElement {
  return (
    <Screen
      label="Before the game"
      topic={decision?.topic}
      header={<BandHeader view={view} seat={seat} line="Before the game" />}
      footer={<Tools />}
    >
      <div className="band-page band-sections">
        <Tidings tidings={prepareOf(view)?.tidings ?? []} />
        {decision && <Question decision={decision} onAnswer={onAnswer} />}
      </div>
    </Screen>
  );
}

function After({ view, decision, onAnswer, seat }: Moment & { seat: string }): ReactElement {
  const busy = useBusy();
  const { accounts = {}, left } = aftermathOf(view) ?? {};
  const band = must(view.bands[seat], 'a warband');
  const reportOf = (of: string): ReactElement | undefined =>
    accounts[of] && <Report seat={of} account={accounts[of]} left={left} />;
  const frame = {
    label: 'After the game',
    topic: decision?.topic,
    busy,
    header: <BandHeader view={view} seat={seat} line={view.results.at(-1)?.text} />,
  };
  if (decision?.topic !== SPENDING)
    return (
      <Screen {...frame} footer={<Tools />}>
        <div className="band-page band-sections">
          {decision && <Question decision={decision} onAnswer={onAnswer} />}
          {reportOf(seat)}
        </div>
      </Screen>
    );
  const desk: Desk = {
    band,
    dealings: dealingsFor(content, band, view.options).filter(({ input }) => input !== 'name'),
    advised: decision.suggested,
    deal: ({ key }) => onAnswer(key),
  };
  const rivals = Object.keys(accounts)
    .filter((other) => other !== seat)
    .map((other) => (
      <section key={other} className="stack">
        <h2>{view.bands[other]?.name}</h2>
        {reportOf(other)}
      </section>
    ));
  const leading = [
    { name: 'Report', content: reportOf(seat) },
    ...(rivals.length > 0 ? [{ name: 'Rivals', content: <div className="band-sections">{rivals}</div> }] : []),
    ...(leagueOf(view) ? [{ name: 'League', content: <Standings view={view} /> }] : []),
  ];
  return (
    <Screen
      {...frame}
      footer={
        <>
          <Tools />
          <SpendingButtons desk={desk} decision={decision} busy={busy} onAnswer={onAnswer} />
        </>
      }
    >
      <Workshop key={seat} desk={desk} leading={leading} />
    </Screen>
  );
}

function LeagueTable({ view, decision, onAnswer }: Moment): ReactElement {
  const outcome = useSessionState(({ settled }) => settled?.outcome);
  const header = (
    <>
      <Badge icon={outcome ? 'trophy-cup' : 'podium-winner'} hue="league" size={44} />
      <div className="camp-title">
        <h1>{outcome ? 'The league is over' : 'The league'}</h1>
        <p className="faint">{outcome?.text ?? view.results.at(-1)?.text}</p>
      </div>
    </>
  );
  const footer = (
    <>
      <Tools />
      {outcome && <ShelfLinks game="frostgrave" />}
      {decision?.topic === NEXT_GAME && (
        <>
          <span>{decision.prompt}</span>
          <Button tone="primary" data-suggested onClick={() => onAnswer(decision.suggested)}>
            Next game
          </Button>
        </>
      )}
    </>
  );
  return (
    <Screen label="The league" topic={decision?.topic} header={header} footer={footer}>
      <div className="band-page">
        <Standings view={view} />
      </div>
    </Screen>
  );
}

/** A whole screen, which reads the session itself. Mount it while `isBetweenGames(view, decisions)`. */
export function Between(): ReactElement {
  const session = useSession();
  const view = useSessionState((state) => must(state.view, 'a view') as View);
  const { decisions, seats, outcome } = useSessionState(({ settled }) => must(settled, 'an update'));
  const isSending = useSessionState(({ sending }) => sending > 0);
  const [decision] = decisions as Asked[];
  const onAnswer = (key: string): void => {
    if (decision && !isSending) void answer(session, decision, key);
  };
  const moment = { view, decision, onAnswer };
  const preparing = prepareOf(view);
  if (preparing && !outcome) return <Before {...moment} seat={preparing.seat} />;
  if (outcome || !aftermathOf(view)) return <LeagueTable {...moment} />;
  const playing = seats.filter(({ id }) => view.field.order.includes(id));
  const own = playing.find(({ holder }) => holder === 'person') ?? playing[0];
  return <After {...moment} seat={decision?.seat ?? must(own, 'a seat').id} />;
}
