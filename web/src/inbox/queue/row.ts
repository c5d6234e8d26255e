import type { InboxQueueQuery } from '../inbox-page.gen';

export type Row = NonNullable<InboxQueueQuery['reports']>['nodes'][number];
