import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Banner, Button, Card, Inline, Markdown, Stack, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { describeFailure } from '../errors/describe-failure';
import { ProgramTermsAcceptDocument } from './terms-card.gen';

interface Props {
  program: {
    id: string;
    viewerActions: string[];
    content: { terms: string | null; termsDigest: string | null } | null;
  };
  /** Fetches the program again. */
  onChanged: () => Promise<unknown>;
}

/** Shows a program's terms while the viewer has yet to accept them. */
export function TermsCard({ program: { id, viewerActions, content }, onChanged }: Props) {
  const { t } = useLingui();
  const [error, setError] = useState<string>();
  const [send, { loading }] = useMutation(ProgramTermsAcceptDocument);
  const { terms, termsDigest } = content ?? {};
  if (!viewerActions.includes('ACCEPT_TERMS') || !terms || !termsDigest) return null;

  const accept = () => {
    setError(undefined);
    send({ variables: { id, termsDigest } })
      // After a refusal too: the terms may have changed while they were being read.
      .finally(() => void onChanged())
      .catch((failure: unknown) => setError(describeFailure(failure)));
  };

  return (
    <Card title={t`Accept the program’s terms`}>
      <Stack>
        <Markdown>{terms}</Markdown>
        {error && <Banner tone="danger">{error}</Banner>}
        <Inline justify="between" gap={3}>
          <Text tone="neutral">{t`You see the scope and can report once you accept. The team sees when you did.`}</Text>
          <Button
            variant="primary"
            isPending={loading}
            onPress={accept}
          >{t`Accept the terms`}</Button>
        </Inline>
      </Stack>
    </Card>
  );
}
