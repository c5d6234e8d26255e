import type { Feature } from '@parley/kit';
import { indexUnreadReports } from './index-reports';
import { ReportSimilarResolver, SimilarReportResolver } from './similar.resolver';

export const similarFeature: Feature = {
  resolvers: [ReportSimilarResolver, SimilarReportResolver],
  jobs: [indexUnreadReports],
};
