import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { IncludedIn } from '../plans/locked-feature';
import { planHas, type Editing } from './editing';
import { ProseField, SwitchedProseField } from './prose-field';

export function RulesStep({ form, program }: Editing) {
  const { t } = useLingui();
  const hasTerms = planHas(program, 'CUSTOM_TERMS');
  const hasPolicy = planHas(program, 'CUSTOM_VDP_POLICY');
  const [hadPolicy] = useState(() => form.getValues('vdpPolicy') !== '');

  return (
    <>
      {program.type === 'VDP' && (
        <ProseField
          form={form}
          name="vdpPolicy"
          isDisabled={!hasPolicy && !hadPolicy}
          description={
            <>
              {t`While it is empty, the standard policy applies: the preview shows it.`}{' '}
              {!hasPolicy && <IncludedIn features={['CUSTOM_VDP_POLICY']} />}
            </>
          }
        />
      )}
      <SwitchedProseField
        form={form}
        name="terms"
        switchLabel={t`Require terms of your own`}
        isLocked={!hasTerms}
        description={
          <>
            {t`Researchers must accept them before they see the scope, and again after any change.`}{' '}
            {!hasTerms && <IncludedIn features={['CUSTOM_TERMS']} />}
          </>
        }
      />
      <ProseField
        form={form}
        name="otherInformation"
        description={t`Anything else that researchers should know.`}
      />
    </>
  );
}
