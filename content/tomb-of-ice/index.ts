import cauldronOfTears from './cauldron-of-tears.yaml?raw';

export const files: Readonly<Record<string, string>> = {
  'cauldron-of-tears': cauldronOfTears,
};
