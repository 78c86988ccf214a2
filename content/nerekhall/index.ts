import aDemonstration from './a-demonstration.yaml?raw';

export const files: Readonly<Record<string, string>> = {
  'a-demonstration': aDemonstration,
};
