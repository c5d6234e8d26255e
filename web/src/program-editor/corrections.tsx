import { useLingui } from '@lingui/react/macro';
import type { ContentField } from '@parley/schema';
import { Banner, Inline, Link, Text } from '@parley/ui-kit';
import { fieldNames } from '../programs/field-names';
import type { Step } from './steps';

interface Props {
  steps: Step[];
  fields: ContentField[];
  hrefOf: (step: Step) => string;
}

/** Leads to the fields to correct, in steps that are not on screen. */
export function Corrections({ steps, fields, hrefOf }: Props) {
  const { t } = useLingui();
  const links = steps.flatMap((step) =>
    step.fields
      .filter((field) => fields.includes(field))
      .map((field) => (
        <Link key={field} href={hrefOf(step)}>
          {t(fieldNames[field])}
        </Link>
      )),
  );
  if (links.length === 0) return null;

  return (
    <Banner tone="danger">
      <Inline gap={3}>
        <Text weight="strong">{t`To correct:`}</Text>
        {links}
      </Inline>
    </Banner>
  );
}
