import firstDescent from './first-descent.yaml?raw';

export const files: Readonly<Record<string, string>> = { 'first-descent': firstDescent };
