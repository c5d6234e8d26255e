import { useId, type ReactNode } from 'react';
import { Inline, Stack } from '../layout/layout';
import { Heading } from '../text/text';

export interface SectionProps {
  title: ReactNode;
  /** Sits opposite the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** A titled part of a page, without a card's frame. */
export function Section({ title, action, children }: SectionProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId}>
      <Stack gap={3}>
        <Inline justify="between">
          <Heading id={titleId}>{title}</Heading>
          {action}
        </Inline>
        {children}
      </Stack>
    </section>
  );
}
