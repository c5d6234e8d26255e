import { admin, analystsUp, assetTeam } from './people';

const readers = ['researcher', ...assetTeam, ...admin];
const filter = ({ program }) => ({ filter: { programId: program.id } });

export const reportListOperations = {
  reportChoices: {
    scope: 'REPORTS_READ',
    who: readers,
    args: filter,
    select: 'authors { id }',
    shows: ({ researcher }) => researcher.id,
  },
  reportCounts: {
    scope: 'REPORTS_READ',
    who: readers,
    args: async (world) => {
      const { number } = await world.owner.run(`{ report(id: "${world.reportId}") { number } }`);
      return { filter: { search: `#${number}` } };
    },
    select: 'all',
    shows: () => '"all":1',
  },
  'GET /files/reports.csv': {
    who: [...analystsUp, ...admin],
    args: ({ program }) => ({ programId: program.id }),
  },
};
