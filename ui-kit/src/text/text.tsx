import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Tone } from '../theme/tokens';

export interface TextProps {
  as?: 'span' | 'p';
  size?: 'xs' | 'sm' | 'md';
  /** `neutral` is the quiet colour of secondary text. */
  tone?: Tone;
  weight?: 'medium' | 'strong';
  children: ReactNode;
}

export function Text({ as = 'span', size, tone, weight, children }: TextProps) {
  return (
    <Run as={as} data-size={size} data-tone={tone} data-weight={weight}>
      {children}
    </Run>
  );
}

export interface HeadingProps {
  level?: 1 | 2 | 3;
  id?: string;
  children: ReactNode;
}

export function Heading({ level = 2, ...props }: HeadingProps) {
  return <Title as={`h${level}`} data-level={level} {...props} />;
}

/** A target, a vector or other text that is read character by character. It wraps at slashes. */
export function Code({ children }: { children: string }) {
  const segments = children.split(/(?<=[/?&])(?!\/)/);
  return (
    <Mono translate="no">
      {segments.map((segment, index) => (
        <Fragment key={index}>
          {segment}
          <wbr />
        </Fragment>
      ))}
    </Mono>
  );
}

const Run = styled.span`
  &:is(p) {
    max-width: var(--prose-width);
  }
  &[data-tone] {
    color: var(--tone);
  }
  &[data-size='xs'] {
    font-size: var(--text-xs);
  }
  &[data-size='sm'] {
    font-size: var(--text-sm);
  }
  &[data-size='md'] {
    font-size: var(--text-md);
  }
  &[data-weight='medium'] {
    font-weight: var(--weight-medium);
  }
  &[data-weight='strong'] {
    font-weight: var(--weight-strong);
  }
`;

const Title = styled.h2`
  font-size: var(--text-md);
  font-weight: var(--weight-strong);
  overflow-wrap: anywhere;

  &[data-level='1'] {
    font-size: var(--text-xl);
    line-height: 1.3;
    letter-spacing: -0.02em;
  }
  &[data-level='2'] {
    font-size: var(--text-lg);
    letter-spacing: -0.01em;
  }
`;

const Mono = styled.code`
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
`;
