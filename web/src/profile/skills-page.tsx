import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { languagesRules, profileLimits, skillsRules, type RatedSkill } from '@parley/schema';
import { MultiSelect, Stack } from '@parley/ui-kit';
import { useWatch, type Control } from 'react-hook-form';
import * as z from 'zod/mini';
import { Field } from '../forms/field';
import { useVocabulary } from '../researchers/use-vocabulary';
import { OwnProfilePage } from './own-profile-page';
import { SectionForm } from '../forms/section-form';
import { SkillsField } from './skills-field';
import { SkillsSaveDocument } from './skills-page.gen';

const rules = z.safeExtend(skillsRules, languagesRules.shape);
type Values = z.infer<typeof rules>;

const withoutTypename = ({ name, level }: RatedSkill) => ({ name, level });

export function SkillsPage() {
  const { t } = useLingui();
  const [save] = useMutation(SkillsSaveDocument);
  const title = t`Skills and languages`;

  return (
    <OwnProfilePage title={title} summary={t`Organizations search the directory by these.`}>
      {(profile) => (
        <SectionForm
          label={title}
          rules={rules}
          saved={{
            coreSkills: profile.coreSkills.map(withoutTypename),
            otherSkills: profile.otherSkills.map(withoutTypename),
            languages: profile.languages,
          }}
          onSave={({ languages, ...input }) => save({ variables: { input, languages } })}
        >
          {(form) => <Fields form={form} />}
        </SectionForm>
      )}
    </OwnProfilePage>
  );
}

function Fields({ form }: { form: { control: Control<Values, unknown, Values> } }) {
  const { t } = useLingui();
  const { languages } = useVocabulary();
  const [core, others] = useWatch({ control: form.control, name: ['coreSkills', 'otherSkills'] });
  const { coreSkills: maxSkills, languages: maxLanguages } = profileLimits;

  return (
    <Stack gap={8}>
      <Field form={form} name="coreSkills">
        {(field) => (
          <SkillsField
            {...field}
            label={t`Core skills`}
            description={t`From 1 to ${maxSkills}: what you are best at.`}
            taken={others}
          />
        )}
      </Field>
      <Field form={form} name="otherSkills">
        {(field) => <SkillsField {...field} label={t`Other skills`} taken={core} />}
      </Field>
      <Field form={form} name="languages">
        {(field) => (
          <MultiSelect
            {...field}
            label={t`Spoken languages`}
            description={t`From 1 to ${maxLanguages}.`}
            placeholder={t`Add a language`}
            options={languages.options}
          />
        )}
      </Field>
    </Stack>
  );
}
