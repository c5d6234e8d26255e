import { Header, MenuItem } from 'react-aria-components';
import { styled } from 'styled-components';
import { option } from '../popover/floating';

export const Item = styled(MenuItem)`
  ${option}
  color: inherit;
  text-decoration: none;
`;

export const Title = styled(Header)`
  padding: var(--space-1) var(--space-2);
  color: var(--color-text-muted);
  font-size: var(--text-xs);
  font-weight: var(--weight-medium);
`;
