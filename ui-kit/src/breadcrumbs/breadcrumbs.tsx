import { useLingui } from '@lingui/react/macro';
import { styled } from 'styled-components';
import { Icon } from '../icon/icon';
import { Link } from '../link/link';

export interface BreadcrumbsProps {
  /** The pages above this one, outermost first. */
  pages: { label: string; href: string }[];
}

export function Breadcrumbs({ pages }: BreadcrumbsProps) {
  const { t } = useLingui();
  return (
    <nav aria-label={t`Breadcrumbs`}>
      <Trail>
        {pages.map(({ label, href }) => (
          <li key={href}>
            <Link variant="quiet" href={href}>
              {label}
            </Link>
            <Icon name="chevronRight" size={12} />
          </li>
        ))}
      </Trail>
    </nav>
  );
}

const Trail = styled.ol`
  flex-wrap: wrap;
  color: var(--color-text-muted);
  font-size: var(--text-sm);

  &,
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
`;
