import type { MoneyValue } from '@parley/ui-kit';
import type { ContentFragment } from './content.gen';

export interface Attachment {
  id: string;
  name: string;
  size: number;
  url: string;
}

export type Rewards = Record<'low' | 'medium' | 'high' | 'critical', MoneyValue | null>;

/** What a version says, whether it comes from the server or from the editor. */
export interface Content extends Omit<
  ContentFragment,
  '__typename' | 'termsDigest' | 'rewards' | 'attachments'
> {
  rewards: Rewards | null;
  attachments: Attachment[] | null;
}
