import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Icon } from '../icon/icon';
import { Inline, Stack } from '../layout/layout';
import { Link } from '../link/link';
import { Heading } from '../text/text';

export interface PageProps {
  /** Also names the browser's tab. */
  title: string;
  /** The pages above this one, outermost first. */
  breadcrumbs?: { label: string; href: string }[];
  /** A sentence, or a line of badges and facts, under the title. */
  summary?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, breadcrumbs, summary, action, children }: PageProps) {
  const { t } = useLingui();
  return (
    <Stack gap={6}>
      <title>{`${title} · Parley`}</title>
      <Stack gap={2}>
        {breadcrumbs && (
          <Trail aria-label={t`Breadcrumbs`}>
            {breadcrumbs.map(({ label, href }) => (
              <Fragment key={href}>
                <Link variant="quiet" href={href}>
                  {label}
                </Link>
                <Icon name="chevronRight" size={12} />
              </Fragment>
            ))}
          </Trail>
        )}
        <Inline justify="between" gap={4}>
          <Stack gap={2}>
            <Heading level={1}>{title}</Heading>
            {summary && <Summary>{summary}</Summary>}
          </Stack>
          {action}
        </Inline>
      </Stack>
      {children}
    </Stack>
  );
}

const Summary = styled.div`
  color: var(--color-text-muted);
`;

const Trail = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1);
  color: var(--color-text-muted);
  font-size: var(--text-sm);
`;
