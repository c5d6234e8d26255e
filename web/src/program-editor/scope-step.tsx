import { useLingui } from '@lingui/react/macro';
import { targetListOf, targetTypes } from '@parley/schema';
import { MultiSelect } from '@parley/ui-kit';
import { TargetsField } from '../assets/form/targets-field';
import { Field } from '../forms/field';
import { optionsOf } from '../forms/options-of';
import { fieldNames } from '../programs/field-names';
import { targetTypeNames } from '../programs/program-names';
import { AttachmentsField } from './attachments-field';
import { assetTypeOf, type Editing } from './editing';
import { ProseField } from './prose-field';

export function ScopeStep(editing: Editing) {
  const { t } = useLingui();
  const { form, program } = editing;
  const list = targetListOf(assetTypeOf(program));

  return (
    <>
      <Field form={form} name="targets" messages={{ REQUIRED: t`Give at least one target.` }}>
        {(field) => (
          <TargetsField
            {...field}
            list={list}
            label={t(fieldNames.targets)}
            description={t`A wildcard covers subdomains but not the domain itself, and a path covers what is below it.`}
          />
        )}
      </Field>
      <Field form={form} name="outOfScopeTargets">
        {(field) => (
          <TargetsField
            {...field}
            list={list}
            label={t`Out-of-scope targets (optional)`}
            description={t`An exclusion wins over any target.`}
          />
        )}
      </Field>
      <Field form={form} name="targetTypes">
        {(field) => (
          <MultiSelect
            {...field}
            label={t`Kinds of target (optional)`}
            options={optionsOf(targetTypes, targetTypeNames)}
          />
        )}
      </Field>
      <ProseField
        form={form}
        name="outOfScopeDescription"
        description={t`What may not be done, even to a target.`}
      />
      <ProseField
        form={form}
        name="vulnerabilities"
        description={t`Which ones you want to hear of, and which you do not.`}
      />
      <ProseField
        form={form}
        name="technicalInformation"
        description={t`How the targets are built and reached. It is shown with the targets.`}
      />
      <AttachmentsField {...editing} />
    </>
  );
}
