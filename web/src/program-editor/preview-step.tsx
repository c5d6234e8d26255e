import { useLingui } from '@lingui/react/macro';
import { Text } from '@parley/ui-kit';
import { ProgramBrief } from '../programs/program-brief';
import { contentOf } from './content-values';
import type { Editing } from './editing';

export function PreviewStep({ program, form, files }: Editing) {
  const { t } = useLingui();
  return (
    <>
      <Text as="p" tone="neutral">{t`This is what a researcher sees once admitted.`}</Text>
      <ProgramBrief type={program.type} content={contentOf(form.getValues(), files)} />
    </>
  );
}
