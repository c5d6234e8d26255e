import { Trans, useLingui } from '@lingui/react/macro';
import { Button, type ButtonProps } from '../button/button';
import { InsetButton } from '../field/input-group';
import { Icon } from '../icon/icon';
import { useCopy } from './use-copy';

export interface CopyButtonProps extends Pick<ButtonProps, 'variant' | 'children'> {
  text: string;
}

export function CopyButton({ text, variant, children }: CopyButtonProps) {
  const { isCopied, copy } = useCopy(text);
  return (
    <Button variant={variant} icon={isCopied ? 'check' : 'copy'} onPress={copy}>
      {isCopied ? <Trans>Copied</Trans> : children}
    </Button>
  );
}

/** For the corner of a box that shows the text. */
export function InsetCopyButton({ text, label }: { text: string; label: string }) {
  const { t } = useLingui();
  const { isCopied, copy } = useCopy(text);
  return (
    <InsetButton aria-label={isCopied ? t`Copied` : label} onPress={copy}>
      <Icon name={isCopied ? 'check' : 'copy'} />
    </InsetButton>
  );
}
