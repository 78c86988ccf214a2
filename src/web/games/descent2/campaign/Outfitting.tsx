import type { ReactElement } from 'react';
import { purseOf } from '../../../../games/descent2/campaign/shopping';
import type { Choice } from '../../../../games/descent2/model/action';
import type { Figure } from '../../../../games/descent2/model/state';
import { belongings } from '../../../../games/descent2/rules/equipment';
import { OptionButton } from '../../../shell/table/Answers';
import { Card } from '../cards/Card';
import { holderOf } from '../play/Bar';
import { barredIn, optionsOf } from '../play/choices';
import { usePlay } from '../play/context';

function verbOf({ action: { type, cost } }: Choice): string {
  if (type === 'buy') return `Buy for ${cost} gold`;
  if (type === 'learn') return `Learn for ${cost} XP`;
  return type === 'sell' ? `Sell for ${cost}` : type === 'equip' ? 'Equip' : 'Put away';
}

function Deal({ choice }: { choice: Choice }): ReactElement {
  const { decision, answer } = usePlay();
  return (
    <OptionButton size="small" option={choice} suggested={choice.key === decision?.suggested} onChoose={answer}>
      {verbOf(choice)}
    </OptionButton>
  );
}

function Belongings({ hero }: { hero: Figure }): ReactElement {
  const { game, decision, answer } = usePlay();
  return (
    <div className="d2-cards">
      {belongings(game, hero).map((item) => {
        const choices = optionsOf(decision).filter(({ action }) => action.card === item.id);
        const gifts = choices.filter(({ action }) => action.type === 'give');
        const actions = (
          <>
            {choices.map((choice) => !gifts.includes(choice) && <Deal key={choice.key} choice={choice} />)}
            {gifts.length > 0 && (
              <select aria-label={`Give ${item.name} to`} value="" onChange={({ target }) => answer(target.value)}>
                <option value="">Give to…</option>
                {gifts.map(({ key, action }) => (
                  <option key={key} value={key}>
                    {game.find(action.figure)?.name}
                  </option>
                ))}
              </select>
            )}
          </>
        );
        return (
          <Card
            key={item.id}
            power={item}
            note={hero.cards.includes(item.id) ? 'Equipped' : 'In the pack'}
            actions={actions}
          />
        );
      })}
    </div>
  );
}

/** The market, and the spending of XP. */
export function Outfitting(): ReactElement | null {
  const play = usePlay();
  const { game, decision } = play;
  const figure = holderOf(play, decision?.seat);
  if (!figure || (decision?.topic !== 'shop' && decision?.topic !== 'train')) return null;
  const isShop = decision.topic === 'shop';
  const wares = [...optionsOf(decision), ...barredIn(decision)]
    .filter(({ action }) => action.type === 'buy' || action.type === 'learn')
    .map((choice) => ({ choice, power: game.power(choice.action.card ?? '') }))
    .sort(
      (a, b) =>
        (a.power.calling ?? '').localeCompare(b.power.calling ?? '') ||
        (a.choice.action.cost ?? 0) - (b.choice.action.cost ?? 0),
    );
  const title = isShop ? 'The market' : 'Training';
  return (
    <section className="panel d2-spread" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <b>
          {figure.name} · {isShop ? `${purseOf(game, figure)} gold` : `${figure.xp} XP`}
        </b>
      </header>
      {wares.length === 0 && <p className="faint">Nothing is left to buy.</p>}
      <div className="d2-cards">
        {wares.map(({ choice, power }) => (
          <Card key={power.id} power={power} actions={<Deal choice={choice} />} />
        ))}
      </div>
      {figure.kind === 'hero' && (
        <>
          <h3>What {figure.name} carries</h3>
          <Belongings hero={figure} />
        </>
      )}
    </section>
  );
}
