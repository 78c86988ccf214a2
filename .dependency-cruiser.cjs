/** What each folder of src may import, besides itself. */
const KERNEL_UP = ['kernel', 'grid', 'script', 'games'];
const MAY_IMPORT = {
  kernel: [],
  grid: ['kernel'],
  script: ['kernel', 'grid'],
  games: ['kernel', 'grid', 'script'],
  match: KERNEL_UP,
  store: [...KERNEL_UP, 'match'],
  sim: [...KERNEL_UP, 'match'],
  server: [...KERNEL_UP, 'match', 'store', 'sim'],
  web: [...KERNEL_UP, 'match', 'sim'],
  cli: [...KERNEL_UP, 'match', 'store', 'sim', 'server'],
};

const PORTABLE_SIM = '^src/sim/(balance/|report/|(play|lanes|decision-ids)\\.ts$)';
const PORTABLE = `^src/(kernel|grid|script|games|match)/|${PORTABLE_SIM}`;
const TEST_CODE = '\\.test\\.tsx?$|/testing/';

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports-downwards`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'no-game-imports-another',
      severity: 'error',
      // `packs` is no game. A game that reached another through it would make a cycle with the catalog.
      from: { path: '^src/games/([^/]+)/', pathNot: '^src/games/packs/' },
      to: { path: '^src/games/[^/]+/', pathNot: '^src/games/($1|packs)/' },
    },
    {
      name: 'only-the-portable-simulator-in-the-page',
      severity: 'error',
      from: { path: [PORTABLE_SIM, '^src/web/'], pathNot: TEST_CODE },
      to: { path: '^src/sim/', pathNot: PORTABLE_SIM },
    },
    {
      name: 'no-node-in-portable-code',
      comment: 'Globals of Node and the DOM are kept out by tsconfig.portable.json.',
      severity: 'error',
      from: { path: [PORTABLE, '^src/web/'], pathNot: TEST_CODE },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'only-portable-packages-in-portable-code',
      severity: 'error',
      from: { path: PORTABLE, pathNot: TEST_CODE },
      to: { path: 'node_modules/', pathNot: 'node_modules/(pure-rand|yaml|zod)/' },
    },
    {
      name: 'no-test-code-in-the-product',
      severity: 'error',
      from: { pathNot: TEST_CODE },
      to: { path: TEST_CODE },
    },
    {
      name: 'no-cycles',
      comment: 'A cycle through a type-only import is gone by the time the code runs.',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
