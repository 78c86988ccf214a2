import { expect, it } from 'vitest';
import { Engine } from '../../../kernel/engine';
import { Random } from '../../../kernel/random';
import { catalog } from '../../catalog';
import { content } from '../content';
import { readWarband } from './file';

it('sends a warband home from a resigned campaign with what its finished games brought, and no sooner', async () => {
  const { rules, settings, bots, borrows } = await catalog
    .find(({ info }) => info.id === 'frostgrave/evrenbright')
    .load();
  const config = Object.fromEntries(settings.map((setting) => [setting.key, setting.default]));
  const engine = Engine.start(rules, config, 1, { rollout: true });
  const random = Random.seeded(1);
  const isAfterAGame = () =>
    engine.state.results.length > 0 && !engine.state.phases.some(({ kind }) => kind === 'aftermath');
  while (!isAfterAGame()) {
    expect(borrows.returns(engine.state, true)).toEqual({});
    const [decision] = engine.open;
    engine.answer(decision.seat, bots.standard(rules.view(engine.state, [decision.seat]), decision, random));
  }
  expect([borrows.settings, borrows.returns(engine.state, false)]).toEqual([{ red: 'redBand', blue: 'blueBand' }, {}]);
  expect(readWarband(content, borrows.returns(engine.state, true).redBand)).toEqual(engine.state.bands.red);
});
