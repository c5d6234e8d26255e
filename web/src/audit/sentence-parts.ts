import type { ReactNode } from 'react';

type Part =
  | 'actor'
  | 'user'
  | 'invitee'
  | 'asset'
  | 'group'
  | 'program'
  | 'report'
  | 'plan'
  | 'domain'
  | 'service'
  | 'workspace';

export interface Parts extends Record<Part | 'role' | 'previousRole' | 'amount', ReactNode> {
  /** Whether `user` is the actor. */
  isOnActor: boolean;
  /** False where `actor` only stands for Parley. */
  hasActor: boolean;
  count: number;
}

export type Sentence = (parts: Parts) => ReactNode;
