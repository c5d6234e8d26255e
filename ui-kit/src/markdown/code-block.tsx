import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { InsetCopyButton } from '../copy/copy-button';
import { useLazyModule } from '../field/use-lazy-module';

/** Some grammars take time that grows with the square of the length. */
const maxHighlighted = 5_000;
const loadHighlighter = () => import('./highlight');

export function CodeBlock({ code, language }: { code: string; language: string | undefined }) {
  const { t } = useLingui();
  const coloured = useColours(code, code.length <= maxHighlighted ? language : undefined);
  return (
    <Root translate="no">
      {/* It scrolls sideways, which a keyboard can only do once it has the focus. */}
      <pre tabIndex={0}>
        <code>{coloured ?? code}</code>
      </pre>
      <InsetCopyButton text={code} label={t`Copy code`} />
    </Root>
  );
}

function useColours(code: string, language: string | undefined) {
  const highlight = useLazyModule(loadHighlighter, language !== undefined)?.highlight;
  const [done, setDone] = useState<{ code: string; language: string; coloured: ReactNode }>();

  useEffect(() => {
    if (!highlight || !language) return;
    // One task for each block, so that the page keeps answering however many there are.
    const task = setTimeout(() => setDone({ code, language, coloured: highlight(code, language) }));
    return () => clearTimeout(task);
  }, [highlight, code, language]);

  return done?.code === code && done.language === language ? done.coloured : undefined;
}

const Root = styled.div`
  display: flex;
  border: var(--hairline);
  border-radius: var(--radius-control);
  background: var(--color-surface-muted);
  color: var(--color-text);

  pre {
    flex: 1;
    min-width: 0;
    padding: var(--space-3);
    overflow-x: auto;
    border-radius: var(--radius-control);
  }
  button {
    margin: var(--space-2);
  }

  .hljs-comment,
  .hljs-meta {
    color: var(--color-text-muted);
  }
  .hljs-keyword,
  .hljs-name,
  .hljs-selector-tag,
  .hljs-deletion {
    color: var(--color-danger);
  }
  .hljs-string,
  .hljs-regexp,
  .hljs-addition {
    color: var(--color-success);
  }
  .hljs-attr,
  .hljs-attribute,
  .hljs-title,
  .hljs-selector-class,
  .hljs-symbol {
    color: var(--color-info);
  }
  .hljs-number,
  .hljs-literal,
  .hljs-built_in,
  .hljs-type,
  .hljs-variable {
    color: var(--color-warning);
  }
`;
