import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Avatar } from '../avatar/avatar';
import { restricted, surface } from '../card/surface';
import { Icon, type IconName } from '../icon/icon';
import { Text } from '../text/text';
import type { Tone } from '../theme/tokens';
import { RelativeTime } from '../time/time';

export interface TimelineProps {
  label: string;
  /** `TimelineEvent`s and `TimelineComment`s, oldest first. */
  children: ReactNode;
}

export function Timeline({ label, children }: TimelineProps) {
  return <List aria-label={label}>{children}</List>;
}

export interface TimelineEventProps {
  icon: IconName;
  tone?: Tone;
  at: string;
  /** What the person wrote to explain it. */
  note?: ReactNode;
  children: ReactNode;
}

export function TimelineEvent({ icon, tone = 'neutral', at, note, children }: TimelineEventProps) {
  return (
    <Entry>
      <Marker data-tone={tone}>
        <Icon name={icon} size={12} />
      </Marker>
      <Sentence>
        {children} <When at={at} />
        {note && <Note>{note}</Note>}
      </Sentence>
    </Entry>
  );
}

export interface TimelineCommentProps {
  author: string;
  /** Says which side the author is on. */
  badge?: ReactNode;
  avatarUrl?: string | null;
  at: string;
  /** Tints a comment that not everyone can read. The badge must say so too. */
  isRestricted?: boolean;
  /** Sits opposite the author. */
  action?: ReactNode;
  children: ReactNode;
}

export function TimelineComment(props: TimelineCommentProps) {
  const { author, avatarUrl, badge, at, isRestricted, action, children } = props;
  return (
    <Entry>
      <Avatar name={author} src={avatarUrl} />
      <Bubble data-restricted={isRestricted}>
        <Byline>
          <Text weight="strong">{author}</Text>
          {badge}
          <When at={at} />
          {action && <Action>{action}</Action>}
        </Byline>
        {children}
      </Bubble>
    </Entry>
  );
}

function When({ at }: { at: string }) {
  return (
    <Text size="sm" tone="neutral">
      <RelativeTime value={at} />
    </Text>
  );
}

const List = styled.ol`
  list-style: none;
`;

const Entry = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: var(--space-6) minmax(0, 1fr);
  gap: var(--space-3);

  &:not(:last-child) {
    padding-bottom: var(--space-4);

    &::before {
      content: '';
      position: absolute;
      inset: var(--space-6) auto 0 var(--space-3);
      border-left: var(--hairline);
    }
  }
`;

const Marker = styled.span`
  display: grid;
  place-items: center;
  height: var(--space-6);
  border-radius: 50%;
  background: var(--tone-soft);
  color: var(--tone);
`;

const Sentence = styled.div`
  padding-top: 1px;

  time {
    margin-left: var(--space-1);
  }
`;

const Bubble = styled.div`
  ${surface}
  padding: var(--space-3) var(--space-4);
  ${restricted}
`;

const Action = styled.div`
  display: flex;
  margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) calc(-1 * var(--space-1)) auto;
`;

const Note = styled(Bubble)`
  margin-top: var(--space-2);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

const Byline = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
  margin-bottom: var(--space-1);
`;
