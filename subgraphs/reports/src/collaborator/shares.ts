import { listLoader } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { collaborators, type CollaboratorRow } from './collaborator.table';

export const collaboratorsOf = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(collaborators)
      .where(inArray(collaborators.reportId, ids))
      .orderBy(collaborators.id),
  (collaborator) => collaborator.reportId,
);

/** An invitation holds its share until it is answered. */
export const holdsShare = ({ status }: CollaboratorRow) => status !== 'DECLINED';

/** The percentage that these collaborators leave to the author. */
export const shareLeftBy = (others: CollaboratorRow[]) =>
  others.filter(holdsShare).reduce((left, { share }) => left - share, 100);
