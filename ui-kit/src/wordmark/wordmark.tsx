import { styled } from 'styled-components';

/** The product's name beside its mark: a speech bubble drawn as a P. */
export function Wordmark() {
  return (
    <Root translate="no">
      <svg viewBox="0 0 32 32" width="24" height="24" aria-hidden>
        <rect width="32" height="32" rx="8" fill="var(--color-accent)" />
        <path d="M9 14a7.5 7.5 0 1 1 7.5 7.5H14L9 26z" fill="var(--color-on-accent)" />
        <circle cx="16.5" cy="14" r="2.75" fill="var(--color-accent)" />
      </svg>
      Parley
    </Root>
  );
}

const Root = styled.span`
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  color: var(--color-text);
  font-size: var(--text-lg);
  font-weight: var(--weight-strong);
  letter-spacing: -0.02em;
`;
