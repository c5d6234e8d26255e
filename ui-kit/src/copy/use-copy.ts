import { useLingui } from '@lingui/react/macro';
import { useEffect, useState } from 'react';
import { toast } from '../toast/toast';

/** Copies a text, and says so for a moment. A page served over plain HTTP has no clipboard. */
export function useCopy(text: string) {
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
      toast('danger', t`The browser refused to copy. Select the text and copy it yourself.`);
    }
  }

  return { isCopied, copy: () => void copy() };
}
