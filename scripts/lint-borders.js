const styling = {
  regex: '^(react-aria|react-stately|@react-aria/|@nivo/|styled-components|lucide-react)',
  message: 'Only ui-kit imports this. Add what you need to ui-kit.',
};

const intoAnotherPackage = {
  regex: '^(\\.\\./)+((subgraphs|gateway|schema|ui-kit|web|tests)/|[^/.]+/src/)',
  message: 'Import another package by its name, not by its path.',
};

const serverOnly = {
  regex: '^(node:|drizzle-orm|type-graphql|@parley/schema/views)',
  message: 'The browser imports nothing from the server.',
};

const graphqlAndRoutes = {
  regex: '^(@apollo/|graphql|@tanstack/)',
  message: 'ui-kit knows nothing of GraphQL or routes.',
};

function onlyPackages(...names) {
  const list = names.join(', ') || 'none';
  return {
    regex: `^@parley/(?!(${names.join('|')})(/|$))`,
    message: `This crosses a border. Parley packages that may be imported here: ${list}.`,
  };
}

function border(folder, ...patterns) {
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [intoAnotherPackage, ...patterns] }] },
  };
}

const subgraphs = ['accounts', 'organizations', 'programs', 'reports', 'payments', 'voc'];

/** Which package may import what. `docs/architecture.md` gives the reasons. */
export const borders = [
  border('schema', styling, onlyPackages()),
  border('subgraphs/*', styling, onlyPackages('schema', 'kit')),
  border('gateway', styling, onlyPackages('schema', 'kit', ...subgraphs)),
  border('ui-kit/src', serverOnly, graphqlAndRoutes, onlyPackages('schema/markdown')),
  border('web/src', styling, serverOnly, onlyPackages('schema', 'ui-kit')),
];
