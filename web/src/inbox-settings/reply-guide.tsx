import { useLingui } from '@lingui/react/macro';
import { fillPlaceholders, placeholders, type Placeholder } from '@parley/schema';
import { Card, Code, Description, DescriptionList, Grid, Markdown, Text } from '@parley/ui-kit';
import { useViewer } from '../session/viewer';

/** The placeholders that a reply can hold, beside how it reads once they are filled. */
export function ReplyGuide({ body }: { body: string }) {
  const { t } = useLingui();
  const viewer = useViewer();
  const meanings: Record<Placeholder, string> = {
    researcher: t`The author’s username`,
    title: t`The report’s title`,
    number: t`The report’s number`,
    target: t`The report’s target`,
    program: t`The program’s name`,
    organization: t`The organization’s name`,
    me: t`The sender’s username`,
  };
  const example: Record<Placeholder, string> = {
    researcher: 'ada',
    title: t`Stored XSS in reviews`,
    number: '128',
    target: 'https://shop.example.com',
    program: t`Online shop`,
    organization: viewer.organization?.name ?? '',
    me: viewer.username,
  };

  return (
    <Grid>
      <Card title={t`Placeholders`}>
        <DescriptionList>
          {placeholders.map((name) => (
            <Description key={name} term={<Code>{`{{${name}}}`}</Code>}>
              <Text size="sm">{meanings[name]}</Text>
            </Description>
          ))}
        </DescriptionList>
      </Card>
      <Card title={t`Preview on an example`}>
        {body.trim() ? (
          <Markdown>{fillPlaceholders(body, example, 'markdown')}</Markdown>
        ) : (
          <Text tone="neutral">{t`Not written yet.`}</Text>
        )}
      </Card>
    </Grid>
  );
}
