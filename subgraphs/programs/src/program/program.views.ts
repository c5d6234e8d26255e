import { publish } from '@parley/kit';
import { programFacts, programVersionFacts } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
import { isCurrentVersion } from '../version/load-version';
import { versions } from '../version/version.table';
import { programs } from './program.table';

export const programViews = [
  publish(programFacts, (query) => {
    const { id, organizationId, assetId, name, type, state, currency } = programs;
    return query
      .select({ id, organizationId, assetId, name, type, state, currency, versionId: versions.id })
      .from(programs)
      .innerJoin(versions, isCurrentVersion);
  }),

  publish(programVersionFacts, (query) => {
    const { id, number, changelog, allowsCollaboration, hasHallOfFame } = versions;
    const { lowReward, mediumReward, highReward, criticalReward } = versions;
    return query
      .select({
        id,
        number,
        changelog,
        lowReward,
        mediumReward,
        highReward,
        criticalReward,
        allowsCollaboration,
        hasHallOfFame,
      })
      .from(versions)
      .where(eq(versions.state, 'PUBLISHED'));
  }),
];
