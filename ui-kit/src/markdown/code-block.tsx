import { useLingui } from '@lingui/react/macro';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { InsetButton } from '../field/input-group';
import { useLazyModule } from '../field/use-lazy-module';
import { toast } from '../toast/toast';

/** Some grammars take time that grows with the square of the length. */
const maxHighlighted = 5_000;
const loadHighlighter = () => import('./highlight');

export function CodeBlock({ code, language }: { code: string; language: string | undefined }) {
  const coloured = useColours(code, code.length <= maxHighlighted ? language : undefined);
  return (
    <Root translate="no">
      {/* It scrolls sideways, which a keyboard can only do once it has the focus. */}
      <pre tabIndex={0}>
        <code>{coloured ?? code}</code>
      </pre>
      <CopyButton text={code} />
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

function CopyButton({ text }: { text: string }) {
  const { t } = useLingui();
  const [isCopied, setCopied] = useState(false);

  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), 2_000);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      toast('danger', t`The browser refused to copy. Select the code and copy it yourself.`);
    }
  }

  const Glyph = isCopied ? Check : Copy;
  return (
    <InsetButton aria-label={isCopied ? t`Copied` : t`Copy code`} onPress={() => void copy()}>
      <Glyph size={16} aria-hidden />
    </InsetButton>
  );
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
