import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, Inline, Markdown, saveFile, Stack, Text } from '@parley/ui-kit';
import { formatDay } from '../locales/format-day';
import type { TermsText_VersionFragment } from './terms-text.gen';
import { useWording } from './use-wording';

/** One version of a legal document, to read and to keep. */
export function TermsText({ version }: { version: TermsText_VersionFragment }) {
  const { t, i18n } = useLingui();
  const { nameOf, textOf } = useWording();
  const { reference, document, frenchText } = version;
  const date = formatDay(version.publishedAt);
  const edition = t`Version ${reference}, published on ${date}`;

  function download() {
    const name = nameOf(document);
    const file = `# ${name}\n\n${edition}\n\n${textOf(version)}\n`;
    saveFile(`${name} ${reference}.md`, file, 'text/markdown');
  }

  return (
    <Stack gap={3}>
      <Inline justify="between">
        <Text size="sm" tone="neutral">
          {edition}
        </Text>
        <Button variant="quiet" icon="download" onPress={download}>
          <Trans>Download</Trans>
        </Button>
      </Inline>
      {i18n.locale === 'fr-FR' && !frenchText && (
        <Banner tone="info">
          <Trans>This version exists only in English.</Trans>
        </Banner>
      )}
      <Markdown>{textOf(version)}</Markdown>
    </Stack>
  );
}
