import type { ScenarioInfo } from '../../scenario';

export const roadToLegendInfo: ScenarioInfo = {
  id: 'road-to-legend',
  game: 'descent1',
  title: 'The Road to Legend',
  series: 'The Road to Legend',
  blurb: "The whole campaign: four heroes cross Terrinoth, from the first week in Tamalir to the Avatar's lair.",
  sides: ['heroes', 'overlord'],
  billing: {
    about: 'Descent, first edition: the campaign',
    players: 5,
    time: 'Many evenings',
    lengths: ['campaign'],
    emblem: 'treasure-map',
    hue: 95,
  },
};
