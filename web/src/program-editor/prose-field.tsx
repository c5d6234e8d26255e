import { useLingui } from '@lingui/react/macro';
import { MarkdownEditor, Stack, Switch } from '@parley/ui-kit';
import { useState, type ReactNode } from 'react';
import { Field } from '../forms/field';
import { fieldNames } from '../programs/field-names';
import type { ContentForm } from './editing';

interface Props {
  form: ContentForm;
  name:
    | 'description'
    | 'mission'
    | 'technicalInformation'
    | 'outOfScopeDescription'
    | 'vulnerabilities'
    | 'otherInformation'
    | 'vdpPolicy';
  description: ReactNode;
  isDisabled?: boolean;
}

export function ProseField({ form, name, ...props }: Props) {
  const { t } = useLingui();
  const isRequired = name === 'description';
  const label = t(fieldNames[name]);
  return (
    <Field form={form} name={name}>
      {(field) => (
        <MarkdownEditor
          {...field}
          {...props}
          label={isRequired ? label : t`${label} (optional)`}
          size={isRequired ? 'large' : 'small'}
        />
      )}
    </Field>
  );
}

interface SwitchedProps {
  form: ContentForm;
  name: 'terms' | 'testAccounts';
  switchLabel: string;
  description: ReactNode;
  /** It can then be turned off, and not on. */
  isLocked?: boolean;
}

/** A text that is null while its switch is off. Turning it on again brings back what was typed. */
export function SwitchedProseField({
  form,
  name,
  switchLabel,
  description,
  isLocked,
}: SwitchedProps) {
  const { t } = useLingui();
  const [setAside, keep] = useState<string | null>(null);
  return (
    <Field form={form} name={name}>
      {({ value, ...field }) => (
        <Stack gap={3}>
          <Switch
            label={switchLabel}
            description={description}
            isDisabled={isLocked && value === null && setAside === null}
            value={value !== null}
            onChange={(isOn) => {
              keep(value);
              field.onChange(isOn ? (setAside ?? '') : null);
            }}
          />
          {value !== null && (
            <MarkdownEditor {...field} value={value} label={t(fieldNames[name])} size="small" />
          )}
        </Stack>
      )}
    </Field>
  );
}
