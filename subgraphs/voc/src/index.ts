import type { Subgraph } from '@parley/kit';
import { refreshReportFigures } from './figures/refresh-report-figures';
import { OverviewResolver } from './overview/overview.resolver';
import { Organization } from './overview/overview.type';

export const voc: Subgraph = {
  name: 'voc',
  resolvers: [OverviewResolver],
  entities: [Organization],
  consumers: [refreshReportFigures],
};
