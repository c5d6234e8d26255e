import { styled } from 'styled-components';

export const Prose = styled.div`
  min-width: 0;
  line-height: 1.6;

  > * + *,
  blockquote > * + *,
  li > * + p,
  li > * + div {
    margin-top: var(--space-3);
  }
  p,
  ul,
  ol,
  blockquote {
    max-width: var(--prose-width);
  }
  p {
    white-space: pre-line;
  }
  h3,
  h4,
  h5,
  h6 {
    margin-bottom: 0;
    font-size: var(--text-md);
  }
  h3,
  h4,
  h5,
  h6,
  strong,
  th {
    font-weight: var(--weight-strong);
  }
  ul,
  ol {
    padding-left: var(--space-6);
  }
  li + li {
    margin-top: var(--space-1);
  }
  a {
    color: var(--color-accent);
    text-underline-offset: 0.2em;
  }
  hr {
    border: 0;
    border-top: var(--hairline);
  }

  blockquote {
    padding-left: var(--space-3);
    border-left: 2px solid var(--color-border-button);
    color: var(--color-text-muted);
  }

  code,
  samp {
    font-family: var(--font-mono);
    font-size: var(--text-sm);
    font-variant-ligatures: none;
  }
  samp {
    white-space: pre-wrap;
  }
  > samp {
    display: block;
  }

  :not(pre) > code {
    padding: 1px var(--space-1);
    border-radius: var(--radius-control);
    background: var(--color-surface-active);
  }

  img {
    max-width: 100%;
    border: var(--hairline);
    border-radius: var(--radius-control);
    vertical-align: top;
  }
  .task-list-item {
    list-style: none;

    svg[role='img'] {
      margin-left: calc(-1 * var(--space-4) - var(--space-1));
      vertical-align: text-bottom;
    }
  }

  table {
    display: block;
    overflow-x: auto;
    border-collapse: collapse;
  }
  th,
  td {
    padding: var(--space-1) var(--space-3);
    border: var(--hairline);
    text-align: start;
  }
`;
