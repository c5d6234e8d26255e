import { checkedImport, csvOfRows } from '../../testkit/imports';
import { assetManagersUp } from './people';

const importing = (args) => ({ scope: 'REPORTS_PROCESS', who: assetManagersUp, args });

/** With a bad row, so that no report comes of it. */
const checked = async ({ owner, program }) => ({
  id: (await checkedImport(owner, program, `${csvOfRows(1)}\n2,,,`)).id,
});

export const importOperations = {
  'POST /files/programs/:programId/imports': {
    who: assetManagersUp,
    args: ({ program }) => ({ programId: program.id, name: 'history.csv' }),
    body: csvOfRows(1),
  },
  'Program.imports': { who: assetManagersUp },
  reportImport: { scope: 'REPORTS_READ', who: assetManagersUp, args: checked },
  reportImportConfigure: importing(checked),
  reportImportStart: { ...importing(checked), answer: 'IMPORT_HAS_PROBLEMS' },
  reportImportCancel: importing(checked),
};
