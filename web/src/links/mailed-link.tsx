import { skipToken, useQuery } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { failureOf } from '../errors/failure';
import { MailedLinkDocument } from './mailed-link.gen';
import type { Purpose } from './purposes';
import { MisplacedLink, VoidLink, type Defect } from './void-link';

export interface OpenLink {
  token: string;
  email: string | null;
  organizationName: string | null;
  /** Takes the mutation that uses the link, in case it finds that the link has become void. */
  redeem: <Result>(mutation: Promise<Result>) => Promise<Result>;
}

interface Props {
  token: string | undefined;
  purpose: Purpose;
  children: (link: OpenLink) => ReactNode;
}

/** Reads a link without using it, because mail scanners open links too. */
export function MailedLink({ token, purpose, children }: Props) {
  const result = useQuery(
    MailedLinkDocument,
    token ? { variables: { token }, fetchPolicy: 'no-cache' } : skipToken,
  );
  const [lateDefect, setLateDefect] = useState<Defect>();

  if (!token) return <VoidLink purpose={purpose} defect="ABSENT" />;
  const defect = lateDefect ?? defectOf(result.error);
  if (defect) return <VoidLink purpose={purpose} defect={defect} />;

  return (
    <Loaded result={result} value={result.data?.mailedLink} skeleton="lines">
      {(link) => {
        if (link.purpose !== purpose) return <MisplacedLink purpose={link.purpose} token={token} />;
        const redeem: OpenLink['redeem'] = (mutation) =>
          mutation.catch((error: unknown) => {
            // Without an address of the link's own, the one that is taken was typed in the form.
            const isTaken = link.email !== null && isEmailTaken(error);
            setLateDefect(isTaken ? 'EMAIL_TAKEN' : defectOf(error));
            throw error;
          });
        return children({ ...link, token, redeem });
      }}
    </Loaded>
  );
}

function defectOf(error: unknown) {
  const { code } = failureOf(error);
  return code === 'LINK_NOT_FOUND' || code === 'LINK_EXPIRED' ? code : undefined;
}

const isEmailTaken = (error: unknown) =>
  failureOf(error).fields.some(({ code }) => code === 'EMAIL_TAKEN');
