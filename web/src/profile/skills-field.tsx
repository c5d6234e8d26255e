import { useLingui } from '@lingui/react/macro';
import { skillLevels, type RatedSkill, type SkillName } from '@parley/schema';
import { Grid, MultiSelect, Select, Stack, type FieldProps } from '@parley/ui-kit';
import { levelLabels } from '../researchers/skills';
import { useVocabulary } from '../researchers/use-vocabulary';

interface Props extends FieldProps<RatedSkill[]> {
  /** Skills that another field holds. */
  taken: RatedSkill[];
}

/** A choice of skills, and under it the level of each. */
export function SkillsField({ value: chosen, onChange, taken, ...field }: Props) {
  const { t } = useLingui();
  const { skills } = useVocabulary();
  const levels = skillLevels.map((value) => ({ value, label: t(levelLabels[value]) }));
  const rated = (name: SkillName): RatedSkill =>
    chosen.find((skill) => skill.name === name) ?? { name, level: 'INTERMEDIATE' };

  return (
    <Stack gap={3}>
      <MultiSelect
        {...field}
        placeholder={t`Add a skill`}
        options={skills.options.filter(({ value }) => !taken.some(({ name }) => name === value))}
        value={chosen.map(({ name }) => name)}
        onChange={(names) => onChange(names.map(rated))}
      />
      {chosen.length > 0 && (
        <Grid gap={3}>
          {chosen.map(({ name, level }, index) => {
            const skill = skills.name(name);
            return (
              <Select
                key={name}
                label={t`Level: ${skill}`}
                options={levels}
                value={level}
                onChange={(next) => onChange(chosen.with(index, { name, level: next }))}
              />
            );
          })}
        </Grid>
      )}
    </Stack>
  );
}
