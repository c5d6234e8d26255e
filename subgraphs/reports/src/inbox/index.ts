import type { Feature } from '@parley/kit';
import { BulkResolver } from './bulk/bulk.resolver';
import { LabelResolver, ReportLabelsResolver } from './label/label.resolver';
import { PlaceholderValuesResolver, SavedReplyResolver } from './reply/saved-reply.resolver';
import { OrganizationViewsResolver, ReportViewResolver } from './view/report-view.resolver';
import { forgetViews } from './view/write-report-view';

export const inboxFeature: Feature = {
  resolvers: [
    LabelResolver,
    ReportLabelsResolver,
    SavedReplyResolver,
    PlaceholderValuesResolver,
    OrganizationViewsResolver,
    ReportViewResolver,
    BulkResolver,
  ],
  consumers: [forgetViews],
};
